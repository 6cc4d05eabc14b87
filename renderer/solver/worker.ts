// The solver runs here, so that the board never waits for it.
import { smallestConflict } from '../../shared/solver/conflict.ts';
import { countsAfter, suggest } from '../../shared/solver/hint.ts';
import { lastNews, nextStep } from '../../shared/solver/proofs/next-step.ts';
import { prove } from '../../shared/solver/proofs/proof.ts';
import { survey } from '../../shared/solver/proofs/truth.ts';
import { compareGuesses, reviewRow } from '../../shared/solver/review.ts';

const tasks = {
  survey,
  nextStep,
  lastNews,
  prove,
  suggest,
  countsAfter,
  reviewRow,
  compareGuesses,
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
