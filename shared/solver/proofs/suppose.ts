// Suppose: assume one thing, take at most two plain steps, and find a row that breaks.
import { type Fact, is, isNot, least, most } from '../../rules/notes.ts';
import { breakIn } from './breaks.ts';
import type { ClueRow } from './clues.ts';
import { type Deduction, opposite } from './deduction.ts';
import { eliminations } from './elimination.ts';
import type { Grid } from './grid.ts';
import { extend, deductionsFrom, type Path } from './paths.ts';
import type { Technique } from './techniques.ts';

/** How far a Suppose may go before something breaks. */
export interface Reach {
  readonly steps: number;
  /** The hardest technique that a step may use. */
  readonly hardest: Technique;
  /** How many eliminations it may make besides. Any more count as steps. */
  readonly freeEliminations: number;
}

/** Shortest first. */
export const PLAIN_REACHES: readonly Reach[] = [0, 1, 2].map((steps) => ({
  steps,
  hardest: 'no-whites',
  freeEliminations: 0,
}));

/** For when no plain reach finds a break. No puzzle that is dealt needs it. */
export const DEEP_REACH: Reach = { steps: 2, hardest: 'compare-rows', freeEliminations: 2 };

/** The things that could be supposed, and that `truth` shows to be false. */
export function falseSuppositions(grid: Grid, truth: Grid): Fact[] {
  const facts: Fact[] = [];
  for (const [index, symbol] of [...grid.symbols].entries()) {
    const known = grid.least[index]!;
    facts.push(least(symbol, known + 1), most(symbol, known));
    for (let position = 0; position < grid.board.positions; position++) {
      facts.push(is(symbol, position), isNot(symbol, position));
    }
  }
  return facts.filter((fact) => truth.knows(opposite(fact)) && !grid.knows(opposite(fact)));
}

function pathToBreak(path: Path, rows: readonly ClueRow[], reach: Reach): Path | undefined {
  if (breakIn(path.grid, rows)) return path;
  const { steps, hardest, freeEliminations } = reach;
  const tryEach = (deductions: readonly Deduction[], left: Reach): Path | undefined => {
    for (const deduction of deductions) {
      const found = pathToBreak(extend(path, deduction), rows, left);
      if (found) return found;
    }
    return undefined;
  };

  const afterStep = { ...reach, steps: steps - 1 };
  const byRow =
    steps > 0 ? tryEach(deductionsFrom(path.grid, rows, hardest), afterStep) : undefined;
  if (byRow || steps + freeEliminations === 0) return byRow;
  const afterFree = { ...reach, freeEliminations: freeEliminations - 1 };
  return tryEach(eliminations(path.grid), freeEliminations > 0 ? afterFree : afterStep);
}

/** The shortest way to show that `supposed` is false, if there is one within these reaches. */
export function refute(
  grid: Grid,
  rows: readonly ClueRow[],
  supposed: Fact,
  reaches: readonly Reach[],
): Deduction | undefined {
  if (grid.knows(opposite(supposed))) return undefined;
  const start = { grid: grid.with([supposed]), deductions: [] };
  for (const reach of reaches) {
    const path = pathToBreak(start, rows, reach);
    if (!path) continue;
    const broken = breakIn(path.grid, rows)!;
    const used = path.deductions.flatMap((step) => step.rows);
    if ('row' in broken) used.push(broken.row);
    return {
      technique: 'suppose',
      rows: [...new Set(used)].sort((a, b) => a - b),
      reason: { pattern: 'suppose', supposed, steps: path.deductions, broken },
      facts: [opposite(supposed)],
    };
  }
  return undefined;
}
