// The solver runs here, so that the board never waits for it.
import { smallestConflict } from '../../shared/solver/conflict.ts';
import { countsAfter, suggest, survey } from '../../shared/solver/hint.ts';
import { reviewRow } from '../../shared/solver/review.ts';

const tasks = { survey, suggest, countsAfter, reviewRow, smallestConflict };
export type Tasks = typeof tasks;

export interface Question {
  readonly task: keyof Tasks;
  readonly args: unknown[];
}

self.addEventListener('message', ({ data: { task, args } }: MessageEvent<Question>) => {
  self.postMessage(Reflect.apply(tasks[task], undefined, args));
});
