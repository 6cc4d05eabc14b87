// What follows from one row and the notes.
import { is, isNot, least, most } from '../../rules/notes.ts';
import {
  type ClueRow,
  leastEarned,
  mostEarned,
  possibleBlacks,
  possibleEarners,
  sureBlacks,
  sureEarners,
} from './clues.ts';
import type { Findings } from './deduction.ts';
import type { Grid } from './grid.ts';

export function emptyRow(_grid: Grid, row: ClueRow, found: Findings): void {
  if (row.squares > 0) return;
  const facts = row.groups.map(({ symbol }) => most(symbol, 0));
  found.add('empty-row', row.rows, { pattern: 'no-squares' }, facts);
}

export function countBlacks(grid: Grid, row: ClueRow, found: Findings): void {
  const { rows, guess, black, squares } = row;
  const sure = sureBlacks(grid, row);
  const possible = possibleBlacks(grid, row);
  if (squares === 0 || sure.length === possible.length) return;

  if (sure.length === black) {
    const others = possible.filter((position) => !sure.includes(position));
    const facts = others.map((position) => isNot(guess[position]!, position));
    if (black === 0) found.add('count-blacks', rows, { pattern: 'no-blacks' }, facts);
    else found.add('count-blacks', rows, { pattern: 'blacks-found', positions: sure }, facts);
  } else if (possible.length === black) {
    const facts = possible.map((position) => is(guess[position]!, position));
    found.add('count-blacks', rows, { pattern: 'blacks-needed', positions: possible }, facts);
  }
}

/** With two symbols left, whatever is not one of them is the other. */
function countWithTwoSymbols(grid: Grid, row: ClueRow, found: Findings): void {
  const left = [...grid.symbols].filter((_, index) => grid.most[index]! > 0);
  if (left.length !== 2) return;
  const { positions } = grid.board;
  const inRow = (symbol: string): number =>
    row.groups.find((group) => group.symbol === symbol)?.positions.length ?? 0;

  for (const symbol of left) {
    const other = left.find((each) => each !== symbol)!;
    const count = grid.least[grid.symbols.indexOf(symbol)]! + 1;
    let limit = Infinity;
    for (let copies = count; copies <= positions; copies++) {
      const earned = Math.min(copies, inRow(symbol)) + Math.min(positions - copies, inRow(other));
      limit = Math.min(limit, earned);
    }
    if (limit <= row.squares || count > inRow(symbol)) continue;
    const reason = { pattern: 'too-many-squares', symbol, count, limit } as const;
    found.add('count-squares', row.rows, reason, [most(symbol, count - 1)]);
  }
}

export function countSquares(grid: Grid, row: ClueRow, found: Findings): void {
  const { rows, groups, squares } = row;
  const sure = sureEarners(grid, row);
  const possible = possibleEarners(grid, row);
  if (squares === 0 || sure.length === possible.length) return;

  if (sure.length === squares) {
    const spare = groups.filter((group) => leastEarned(grid, group) < group.positions.length);
    const facts = spare.map((group) => most(group.symbol, leastEarned(grid, group)));
    found.add('count-squares', rows, { pattern: 'squares-found', pegs: sure }, facts);
    return;
  }
  if (possible.length === squares) {
    const facts = groups.map((group) => least(group.symbol, mostEarned(grid, group)));
    found.add('count-squares', rows, { pattern: 'squares-needed', pegs: possible }, facts);
    return;
  }

  for (const group of groups) {
    const { symbol } = group;
    const needed = squares - (possible.length - mostEarned(grid, group));
    if (needed > leastEarned(grid, group)) {
      const limit = squares - 1;
      const reason = { pattern: 'too-few-squares', symbol, count: needed - 1, limit } as const;
      found.add('count-squares', rows, reason, [least(symbol, needed)]);
    }
    const room = squares - (sure.length - leastEarned(grid, group));
    if (room < mostEarned(grid, group)) {
      const limit = squares + 1;
      const reason = { pattern: 'too-many-squares', symbol, count: room + 1, limit } as const;
      found.add('count-squares', rows, reason, [most(symbol, room)]);
    }
  }
  countWithTwoSymbols(grid, row, found);
}

/** In a row with no whites, every peg that scores is black. */
export function noWhites(grid: Grid, row: ClueRow, found: Findings): void {
  if (row.white > 0 || row.black === 0) return;
  const { rows } = row;
  let out = '';
  let placed = '';
  const placings = [];

  for (const group of row.groups) {
    const { symbol, index, positions } = group;
    const limit = grid.most[index]!;
    if (limit === 0) continue;
    const mayBeBlack = positions.filter((position) => grid.allows(index, position));
    const count = mayBeBlack.length;

    if (count === 0) {
      out += symbol;
    } else if (leastEarned(grid, group) === count) {
      const open = mayBeBlack.filter((position) => !grid.isSettled(index, position));
      if (open.length > 0) placed += symbol.repeat(count);
      placings.push(...open.map((position) => is(symbol, position)));
    }
    if (count > 0 && count < positions.length) {
      found.add('no-whites', rows, { pattern: 'spare-copy', symbol, count }, [most(symbol, count)]);
    }
    if (count > 0 && limit <= positions.length && grid.placesFor(index) > count) {
      const elsewhere = [...row.indexes.keys()].filter((position) => !positions.includes(position));
      const facts = elsewhere.map((position) => isNot(symbol, position));
      found.add('no-whites', rows, { pattern: 'nowhere-else', symbol, count: limit }, facts);
    }
  }

  const outs = [...out].map((symbol) => most(symbol, 0));
  found.add('no-whites', rows, { pattern: 'cannot-be-white', pegs: out }, outs);
  found.add('no-whites', rows, { pattern: 'must-be-black', pegs: placed }, placings);
}
