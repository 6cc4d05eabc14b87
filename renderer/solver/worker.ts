// The solver runs here, so that the board never waits for it.
import { smallestConflict } from '../../shared/solver/conflict.ts';
import { countsAfter, suggest, type Suggestion } from '../../shared/solver/hint.ts';
import { lastNews, type NextStep, nextStep } from '../../shared/solver/proofs/next-step.ts';
import { prove } from '../../shared/solver/proofs/proof.ts';
import { survey } from '../../shared/solver/proofs/truth.ts';
import { compareGuesses, reviewRow } from '../../shared/solver/review.ts';

type StepOrGuess =
  | Exclude<NextStep, { type: 'nothing' }>
  | { readonly type: 'guess'; readonly best: Suggestion; readonly remaining: number };

function stepOrGuess(...[board, rows, notes]: Parameters<typeof nextStep>): StepOrGuess {
  const next = nextStep(board, rows, notes);
  if (next.type !== 'nothing') return next;
  // The hidden code fits every clue, so there is always a guess to suggest.
  return { type: 'guess', best: suggest(board, rows)!, remaining: next.remaining };
}

const tasks = {
  survey,
  stepOrGuess,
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
