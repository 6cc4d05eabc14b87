// Finds what is plainly impossible in a grid, which is how a Suppose ends.
import {
  type ClueRow,
  leastEarned,
  mostEarned,
  possibleBlacks,
  possibleEarners,
  sureBlacks,
  sureEarners,
} from './clues.ts';
import type { Break } from './deduction.ts';
import { pegsOf } from './elimination.ts';
import { type Grid, sum } from './grid.ts';

type Measure = 'black' | 'white' | 'square';

/** `sure` are the pegs that must earn this sort of square, and `possible` those that could. */
function compare(
  row: ClueRow,
  measure: Measure,
  sure: string,
  possible: string,
): Break | undefined {
  const earned = measure === 'square' ? row.squares : row[measure];
  const [number] = row.rows;
  if (sure.length > earned) {
    return { type: 'too-many', row: number, measure, limit: sure.length, pegs: sure };
  }
  if (possible.length < earned) {
    return { type: 'too-few', row: number, measure, limit: possible.length, pegs: possible };
  }
  return undefined;
}

function wrongBlacks(grid: Grid, row: ClueRow): Break | undefined {
  const pegsAt = (positions: number[]): string => positions.map((i) => row.guess[i]).join('');
  return compare(row, 'black', pegsAt(sureBlacks(grid, row)), pegsAt(possibleBlacks(grid, row)));
}

function wrongSquares(grid: Grid, row: ClueRow): Break | undefined {
  return compare(row, 'square', sureEarners(grid, row), possibleEarners(grid, row));
}

/** A peg that scores, and is not black, is white. */
function wrongWhites(grid: Grid, row: ClueRow): Break | undefined {
  let sure = '';
  let possible = '';
  for (const group of row.groups) {
    const { symbol, index, positions } = group;
    const mayBeBlack = positions.filter((position) => grid.allows(index, position));
    const black = mayBeBlack.filter((position) => grid.isSettled(index, position));
    sure += symbol.repeat(Math.max(0, leastEarned(grid, group) - mayBeBlack.length));
    possible += symbol.repeat(Math.max(0, mostEarned(grid, group) - black.length));
  }
  return compare(row, 'white', sure, possible);
}

function lackOfRoom(grid: Grid): Break | undefined {
  const crowded = grid.least.findIndex((copies, index) => copies > grid.most[index]!);
  if (crowded < 0) return undefined;
  const pegs = grid.symbols[crowded]!.repeat(grid.least[crowded]!);
  return { type: 'no-room', pegs, room: grid.most[crowded]! };
}

function brokenNotes(grid: Grid): Break | undefined {
  for (let position = 0; position < grid.board.positions; position++) {
    if (grid.choicesAt(position) === 0) return { type: 'empty-position', position };
  }
  const crowded = lackOfRoom(grid);
  if (crowded) return crowded;
  if (sum(grid.least) <= grid.board.positions) return undefined;
  return { type: 'too-many-pegs', pegs: pegsOf(grid, grid.least) };
}

/** The break that is easiest to see, if there is one. */
export function breakIn(grid: Grid, rows: readonly ClueRow[]): Break | undefined {
  const isStandard = grid.board.clues === 'standard';
  for (const check of isStandard ? [wrongBlacks, wrongSquares, wrongWhites] : [wrongBlacks]) {
    for (const row of rows) {
      const broken = check(grid, row);
      // If a peg that the code must have has no place left, blaming the row would read like a miscount.
      if (broken?.type === 'too-few') return lackOfRoom(grid) ?? broken;
      if (broken) return broken;
    }
  }
  return brokenNotes(grid);
}
