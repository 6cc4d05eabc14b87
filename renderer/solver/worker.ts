// The solver runs here, so that the board never waits for it.
import type { Board } from '../../shared/rules/board.ts';
import type { Row } from '../../shared/rules/score.ts';
import { smallestConflict } from '../../shared/solver/conflict.ts';
import { countsAfter, suggest } from '../../shared/solver/hint.ts';
import { chainOf, type Link } from '../../shared/solver/reasons/chain.ts';
import { lastNews, lessonFor, survey } from '../../shared/solver/reasons/lesson.ts';
import { reviewRow } from '../../shared/solver/review.ts';

const wholeChain = (board: Board, rows: readonly Row[]): Link[] => [...chainOf(board, rows)];

const tasks = {
  survey,
  lessonFor,
  lastNews,
  wholeChain,
  suggest,
  countsAfter,
  reviewRow,
  smallestConflict,
};
export type Tasks = typeof tasks;

export interface Question {
  readonly task: keyof Tasks;
  readonly args: unknown[];
}

self.addEventListener('message', ({ data: { task, args } }: MessageEvent<Question>) => {
  self.postMessage(Reflect.apply(tasks[task], undefined, args));
});
