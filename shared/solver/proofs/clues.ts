// A row, taken apart once so that the patterns can ask about it quickly.
import { alphabet, type Board } from '../../rules/board.ts';
import type { Row } from '../../rules/score.ts';
import type { Grid } from './grid.ts';

/** The pegs of a row that have one symbol. */
export interface Group {
  readonly symbol: string;
  /** The symbol's index in the alphabet. */
  readonly index: number;
  readonly positions: readonly number[];
}

export interface ClueRow {
  /** Its place among the rows, as a list of one, which is how a deduction names its rows. */
  readonly rows: readonly [number];
  readonly guess: string;
  readonly indexes: readonly number[];
  readonly groups: readonly Group[];
  readonly black: number;
  readonly white: number;
  readonly squares: number;
}

export function clueRowsOf(board: Board, rows: readonly Row[]): ClueRow[] {
  const symbols = alphabet(board);
  return rows.map(({ guess, clue }, number) => {
    const pegs = [...guess];
    const groups = [...new Set(pegs)].map((symbol) => ({
      symbol,
      index: symbols.indexOf(symbol),
      positions: [...pegs.keys()].filter((position) => pegs[position] === symbol),
    }));
    const indexes = pegs.map((symbol) => symbols.indexOf(symbol));
    return { rows: [number], guess, indexes, groups, ...clue, squares: clue.black + clue.white };
  });
}

/** The positions in which a row's peg is known to be right. */
export function sureBlacks(grid: Grid, { indexes }: ClueRow): number[] {
  const positions: number[] = [];
  for (let i = 0; i < indexes.length; i++) if (grid.isSettled(indexes[i]!, i)) positions.push(i);
  return positions;
}

/** The positions in which a row's peg may be right. */
export function possibleBlacks(grid: Grid, { indexes }: ClueRow): number[] {
  const positions: number[] = [];
  for (let i = 0; i < indexes.length; i++) if (grid.allows(indexes[i]!, i)) positions.push(i);
  return positions;
}

/** How many squares a group is sure to earn. */
export function leastEarned(grid: Grid, { index, positions }: Group): number {
  return Math.min(positions.length, grid.least[index]!);
}

/** How many squares a group could earn. */
export function mostEarned(grid: Grid, { index, positions }: Group): number {
  return Math.min(positions.length, grid.most[index]!);
}

/** A row's pegs that are sure to earn a square. */
export function sureEarners(grid: Grid, { groups }: ClueRow): string {
  let pegs = '';
  for (const group of groups) pegs += group.symbol.repeat(leastEarned(grid, group));
  return pegs;
}

/** A row's pegs that could earn a square. */
export function possibleEarners(grid: Grid, { groups }: ClueRow): string {
  let pegs = '';
  for (const group of groups) pegs += group.symbol.repeat(mostEarned(grid, group));
  return pegs;
}
