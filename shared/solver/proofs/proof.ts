// A whole proof: the steps from some notes to all that the rows show. docs/coach.md has the method.
import type { Board } from '../../rules/board.ts';
import { type Fact, factsBeyond, isOut, type Notes } from '../../rules/notes.ts';
import type { Row } from '../../rules/score.ts';
import { codesLeft } from '../packed.ts';
import { clueRowsOf } from './clues.ts';
import type { Deduction } from './deduction.ts';
import { Grid } from './grid.ts';
import type { Path } from './paths.ts';
import { type Limits, planFor } from './plan.ts';
import { shortestPath } from './search.ts';
import { type StepTechnique, type Technique, TECHNIQUES } from './techniques.ts';
import { notesFrom, surveyOf } from './truth.ts';

/**
 * With more Supposes than this, it is no longer a proof that a person would follow. `mayGoDeep` lets
 * a Suppose use harder techniques where the plain ones find no contradiction.
 */
const WHOLE_PROOF: Limits = { mostSupposes: 10, mayGoDeep: true };

/** One deduction from the rows, and then whatever that leaves no choice about. */
export interface Step {
  readonly technique: StepTechnique;
  readonly rows: readonly number[];
  readonly deductions: readonly Deduction[];
  readonly before: Notes;
  readonly after: Notes;
}

/** An elimination follows from the notes alone, with no row, so it joins the step that led to it. */
export function stepsOf(start: Grid, deductions: Path['deductions']): Step[] {
  const steps: Step[] = [];
  let grid = start;
  for (const deduction of deductions) {
    const before = grid.toNotes();
    grid = grid.with(deduction.facts);
    const after = grid.toNotes();
    const { technique, rows } = deduction;
    const earlier = technique === 'elimination' ? steps.pop() : undefined;
    if (earlier) steps.push({ ...earlier, deductions: [...earlier.deductions, deduction], after });
    else steps.push({ technique, rows, deductions: [deduction], before, after });
  }
  return steps;
}

/** A limit such as "at most three As" is true, but is not worth saying for its own sake. */
export function isWorthSaying(fact: Fact): boolean {
  return fact.type !== 'most' || isOut(fact);
}

/** The rows must fit at least one code. */
export function prove(board: Board, rows: readonly Row[]): Step[] {
  const codes = codesLeft(board, rows);
  const truth = Grid.from(board, notesFrom(board, codes));
  const start = Grid.from(board);
  const clueRows = clueRowsOf(board, rows);
  const plan = planFor(start, clueRows, truth, WHOLE_PROOF);
  const { grid, deductions } = shortestPath(start, clueRows, plan);
  if (grid.reaches(truth)) return stepsOf(start, deductions);

  // The techniques fell short, so the last step gets the rest by trying every code.
  const cases: Deduction = {
    technique: 'cases',
    rows: [...rows.keys()],
    reason: { pattern: 'cases', codes: surveyOf(board, codes).codes },
    facts: factsBeyond(grid.toNotes(), truth.toNotes()).filter(isWorthSaying),
  };
  return stepsOf(start, [...deductions, cases]);
}

/** The named techniques that a proof uses, easiest first. */
export function techniquesIn(board: Board, rows: readonly Row[]): Technique[] {
  const used = new Set(prove(board, rows).map((step) => step.technique));
  return TECHNIQUES.filter((technique) => used.has(technique));
}
