// What to tell a player who has taken some notes and asks for a hint.
import type { Board } from '../../rules/board.ts';
import { type Fact, factsBeyond, isOut, knows, type Notes } from '../../rules/notes.ts';
import type { Row } from '../../rules/score.ts';
import { codesLeft } from '../packed.ts';
import { clueRowsOf } from './clues.ts';
import { opposite } from './deduction.ts';
import { Grid } from './grid.ts';
import { plainPlan, planFor } from './plan.ts';
import { isWorthSaying, type Step, stepsOf } from './proof.ts';
import { shortestPath } from './search.ts';
import { notesFrom } from './truth.ts';

export type NextStep = { readonly remaining: number } & (
  | { readonly type: 'nothing' }
  /** A note that the clues do not bear out, or that they even disprove. */
  | { readonly type: 'wrong-note'; readonly note: Fact; readonly isDisproved: boolean }
  | { readonly type: 'step'; readonly step: Step }
);

/** While several codes fit, another guess teaches more than a long argument would. */
const ONE_PLAIN_SUPPOSE = { mostSupposes: 1, mayGoDeep: false };
/** A hint gives only the first step, so it need not plan a long proof to its end. */
const ENOUGH_FOR_A_PUZZLE = { mostSupposes: 2, mayGoDeep: true };

/** The rows must have come from a code. */
export function nextStep(board: Board, rows: readonly Row[], notes: Notes): NextStep {
  const codes = codesLeft(board, rows);
  const remaining = codes.length;
  // The tightest notes that the rows justify.
  const truth = notesFrom(board, codes);

  const unfounded = factsBeyond(truth, notes);
  const isDisproved = (fact: Fact): boolean => knows(truth, opposite(fact));
  // A symbol that is out also narrows every position, so that is the note to blame.
  const note = unfounded.find(isOut) ?? unfounded.find(isDisproved) ?? unfounded[0];
  if (note) return { remaining, type: 'wrong-note', note, isDisproved: isDisproved(note) };

  const start = Grid.from(board, notes);
  const clueRows = clueRowsOf(board, rows);
  let plan = plainPlan(start, clueRows);
  if (remaining === 1 || start.reaches(plan.goal)) {
    const limits = remaining === 1 ? ENOUGH_FOR_A_PUZZLE : ONE_PLAIN_SUPPOSE;
    plan = planFor(start, clueRows, Grid.from(board, truth), limits);
  }
  const [step] = stepsOf(start, shortestPath(start, clueRows, plan).deductions);
  return step ? { remaining, type: 'step', step } : { remaining, type: 'nothing' };
}

/** The most useful things that the last row has shown, all of one sort. */
export function lastNews(board: Board, rows: readonly Row[]): Fact[] {
  const before = notesFrom(board, codesLeft(board, rows.slice(0, -1)));
  const after = notesFrom(board, codesLeft(board, rows));
  const facts = factsBeyond(before, after).filter(isWorthSaying);
  const ofType = (type: Fact['type']): Fact[] => facts.filter((fact) => fact.type === type);
  const sorts = [
    ofType('is').slice(0, 2),
    ofType('most'),
    ofType('least'),
    ofType('is-not').slice(0, 1),
  ];
  return sorts.find((some) => some.length > 0)?.slice(0, 4) ?? [];
}
