// The deductions that can be made from a grid, short of a Suppose, and ways to make many at once.
import type { ClueRow } from './clues.ts';
import { type Deduction, Findings, isSameDeduction } from './deduction.ts';
import { eliminations } from './elimination.ts';
import type { Grid } from './grid.ts';
import { countBlacks, countSquares, emptyRow, noWhites } from './one-row.ts';
import { addRows, compareRows, oneOf } from './several-rows.ts';
import { type Technique, tierOf } from './techniques.ts';

type Finder = (grid: Grid, rows: readonly ClueRow[], found: Findings) => void;

function eachRow(find: (grid: Grid, row: ClueRow, found: Findings) => void): Finder {
  return (grid, rows, found) => {
    for (const row of rows) find(grid, row, found);
  };
}

/**
 * In the order of `TECHNIQUES`, so a tier is an index here. With 1994 clues a white does not stand
 * for one peg of the code, so only some techniques still hold.
 */
const FINDERS: readonly { technique: Technique; find: Finder; holdsIn1994?: true }[] = [
  { technique: 'empty-row', find: eachRow(emptyRow), holdsIn1994: true },
  { technique: 'count-blacks', find: eachRow(countBlacks), holdsIn1994: true },
  { technique: 'count-squares', find: eachRow(countSquares) },
  { technique: 'no-whites', find: eachRow(noWhites) },
  { technique: 'add-rows', find: addRows },
  { technique: 'one-of', find: oneOf },
  { technique: 'compare-rows', find: compareRows, holdsIn1994: true },
];

/** Every deduction that uses rows, and no technique harder than `hardest`. */
export function deductionsFrom(
  grid: Grid,
  rows: readonly ClueRow[],
  hardest: Technique,
): Deduction[] {
  const found = new Findings(grid);
  for (const { technique, find, holdsIn1994 } of FINDERS) {
    if (holdsIn1994 || grid.board.clues === 'standard') find(grid, rows, found);
    if (technique === hardest) break;
  }
  return found.all;
}

/** Some deductions, in order, and the grid that they lead to. */
export interface Path {
  readonly grid: Grid;
  readonly deductions: readonly Deduction[];
}

export function extend({ grid, deductions }: Path, deduction: Deduction): Path {
  return { grid: grid.with(deduction.facts), deductions: [...deductions, deduction] };
}

/** Adds all that follows from the notes alone. */
export function eliminate(start: Path): Path {
  let path = start;
  for (let [next] = eliminations(path.grid); next; [next] = eliminations(path.grid)) {
    path = extend(path, next);
  }
  return path;
}

/** All that these techniques can find, without regard for how. */
export function saturate(start: Grid, rows: readonly ClueRow[], hardest: Technique): Grid {
  let grid = start;
  for (;;) {
    const deductions = [...eliminations(grid), ...deductionsFrom(grid, rows, hardest)];
    if (deductions.length === 0) return grid;
    grid = grid.with(deductions.flatMap(({ facts }) => facts));
  }
}

/** The same deduction as `earlier`, made from this grid, if it can be. */
export function remake(
  grid: Grid,
  rows: readonly ClueRow[],
  earlier: Deduction,
): Deduction | undefined {
  const { technique } = earlier;
  if (technique === 'elimination')
    return eliminations(grid).find((deduction) => isSameDeduction(deduction, earlier));
  const found = new Findings(grid);
  const involved = rows.filter((row) => earlier.rows.includes(row.rows[0]));
  FINDERS[tierOf(technique)]?.find(grid, involved, found);
  return found.all.find((deduction) => isSameDeduction(deduction, earlier));
}

/**
 * Leaves out each deduction that the end can be reached without. The rest are made again, since
 * with less known, their reasons and facts may differ.
 */
export function trim(
  start: Grid,
  path: Path,
  isDone: (grid: Grid) => boolean,
  makeAgain: (grid: Grid, earlier: Deduction) => Deduction | undefined,
): Path {
  const replay = (deductions: readonly Deduction[]): Path => {
    let replayed: Path = { grid: start, deductions: [] };
    for (const earlier of deductions) {
      if (isDone(replayed.grid)) break;
      const again = makeAgain(replayed.grid, earlier);
      if (again) replayed = extend(replayed, again);
    }
    return replayed;
  };

  let best = path;
  for (let index = best.deductions.length - 1; index >= 0; index--) {
    // A replay can drop several deductions at once, which leaves the index past the end.
    if (index >= best.deductions.length) continue;
    const shorter = replay(best.deductions.toSpliced(index, 1));
    if (isDone(shorter.grid)) best = shorter;
  }
  return best;
}
