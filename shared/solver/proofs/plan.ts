// Works out which techniques some notes and rows need, before the search for the shortest proof.
import type { Fact } from '../../rules/notes.ts';
import type { ClueRow } from './clues.ts';
import { opposite } from './deduction.ts';
import type { Grid } from './grid.ts';
import { saturate } from './paths.ts';
import { DEEP_REACH, falseSuppositions, PLAIN_REACHES, type Reach, refute } from './suppose.ts';
import { type Technique, TECHNIQUES } from './techniques.ts';

/** The hardest technique short of a Suppose. */
const LAST_PLAIN: Technique = 'compare-rows';

export interface Plan {
  /** The hardest technique that is needed. */
  readonly hardest: Technique;
  /** What has to be supposed, in an order that works. */
  readonly suppositions: readonly Fact[];
  /** How far each Suppose may go to find its contradiction. */
  readonly reaches: readonly Reach[];
  /** All that is known once the plan has been carried out. */
  readonly goal: Grid;
}

/** The easiest techniques that find all that can be found without a Suppose. */
export function plainPlan(start: Grid, rows: readonly ClueRow[]): Plan {
  const goal = saturate(start, rows, LAST_PLAIN);
  let grid = start;
  for (const hardest of TECHNIQUES) {
    grid = saturate(grid, rows, hardest);
    if (grid.reaches(goal)) return { hardest, suppositions: [], reaches: [], goal };
  }
  return { hardest: LAST_PLAIN, suppositions: [], reaches: [], goal };
}

interface Supposition {
  readonly supposed: Fact;
  /** Whether it goes beyond two plain steps. */
  readonly isDeep: boolean;
}

/** The supposition whose failure teaches the most. Of those that finish the proof, the shortest. */
function bestSupposition(
  grid: Grid,
  rows: readonly ClueRow[],
  truth: Grid,
  mayGoDeep: boolean,
): Supposition | undefined {
  const candidates = falseSuppositions(grid, truth)
    .map((supposed) => {
      const after = saturate(grid.with([opposite(supposed)]), rows, LAST_PLAIN);
      return { supposed, doubt: after.doubt, finishes: after.reaches(truth) };
    })
    .sort((a, b) => a.doubt - b.doubt);
  const firstRefuted = (among: typeof candidates, reaches: readonly Reach[]): Fact | undefined =>
    among.find(({ supposed }) => refute(grid, rows, supposed, reaches))?.supposed;

  const finishing = candidates.filter(({ finishes }) => finishes);
  const others = candidates.filter(({ finishes }) => !finishes);
  let plain: Fact | undefined;
  for (const reach of PLAIN_REACHES) plain ??= firstRefuted(finishing, [reach]);
  // The longest reach finds whatever the shorter ones do.
  plain ??= firstRefuted(others, PLAIN_REACHES.slice(-1));
  if (plain) return { supposed: plain, isDeep: false };
  const deep = mayGoDeep ? firstRefuted(candidates, [DEEP_REACH]) : undefined;
  return deep && { supposed: deep, isDeep: true };
}

export interface Limits {
  readonly mostSupposes: number;
  /** Whether a Suppose may use `DEEP_REACH`, with its harder techniques, when no plain reach works. */
  readonly mayGoDeep: boolean;
}

/** A plan that gets as near to `truth` as the limits allow. */
export function planFor(start: Grid, rows: readonly ClueRow[], truth: Grid, limits: Limits): Plan {
  const { mostSupposes, mayGoDeep } = limits;
  let reaches = PLAIN_REACHES;
  const plain = plainPlan(start, rows);
  const suppositions: Fact[] = [];
  let { goal } = plain;
  while (!goal.reaches(truth) && suppositions.length < mostSupposes) {
    const best = bestSupposition(goal, rows, truth, mayGoDeep);
    if (!best) break;
    const { supposed, isDeep } = best;
    if (isDeep) reaches = [...PLAIN_REACHES, DEEP_REACH];
    suppositions.push(supposed);
    goal = saturate(goal.with([opposite(supposed)]), rows, LAST_PLAIN);
  }
  return plain.goal.reaches(goal) ? plain : { hardest: 'suppose', suppositions, reaches, goal };
}
