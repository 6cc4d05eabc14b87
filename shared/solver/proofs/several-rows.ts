// What follows from two or three rows together.
import { type Fact, is, isNot, least, most } from '../../rules/notes.ts';
import { type ClueRow, leastEarned, mostEarned, possibleBlacks, sureEarners } from './clues.ts';
import type { Choice, Copy, Findings } from './deduction.ts';
import type { Grid } from './grid.ts';

/** More than these are too many to hold in one's head. */
const MOST_ROWS_ADDED = 3;
const MOST_COPIES_IN_A_CHOICE = 4;

function addUp(grid: Grid, chosen: readonly ClueRow[], found: Findings): void {
  const inRows = chosen.flatMap(({ groups }) => groups.map(({ symbol }) => symbol));
  let total = 0;
  for (const { squares } of chosen) total += squares;

  let pegs = '';
  const facts: Fact[] = [];
  for (const [index, symbol] of [...grid.symbols].entries()) {
    if (inRows.includes(symbol)) continue;
    pegs += symbol.repeat(grid.least[index]!);
    facts.push(most(symbol, grid.least[index]!));
  }
  // One row that fills the code by itself is plain counting.
  if (total + pegs.length !== grid.board.positions || (chosen.length === 1 && !pegs)) return;
  const sharesOutSymbols = new Set(inRows).size < inRows.length;
  const rows = chosen.map((row) => row.rows[0]);
  found.add('add-rows', rows, { pattern: 'rows-fill-code', pegs, sharesOutSymbols }, facts);
}

/** Rows that share no symbol earn their squares from different pegs of the code. */
export function addRows(grid: Grid, rows: readonly ClueRow[], found: Findings): void {
  const scoring = rows.filter(({ squares }) => squares > 0);
  // For each row, a bit for each of its symbols that may still be in the code.
  const masks = scoring.map(({ groups }) =>
    groups.reduce((mask, { index }) => (grid.most[index]! > 0 ? mask | (1 << index) : mask), 0),
  );
  const extend = (chosen: readonly ClueRow[], used: number, from: number): void => {
    for (let i = from; i < scoring.length; i++) {
      if (masks[i]! & used) continue;
      const more = [...chosen, scoring[i]!];
      addUp(grid, more, found);
      if (more.length < MOST_ROWS_ADDED) extend(more, used | masks[i]!, i + 1);
    }
  };
  extend([], 0, 0);
}

/** The row's pegs that may or may not score, and how many of them must. */
function choiceIn(grid: Grid, row: ClueRow): Choice {
  const copies: Copy[] = [];
  for (const group of row.groups) {
    for (let copy = leastEarned(grid, group) + 1; copy <= mostEarned(grid, group); copy++) {
      copies.push({ symbol: group.symbol, copy });
    }
  }
  const known = sureEarners(grid, row);
  return { copies, count: row.squares - known.length, known };
}

function onlyIn(choice: Choice, other: Choice): Copy[] {
  return choice.copies.filter(
    ({ symbol, copy }) =>
      !other.copies.some((each) => each.symbol === symbol && each.copy === copy),
  );
}

/**
 * One row says "exactly one of B and D", and another "exactly one of B, D and E". What the two
 * choices share counts the same in both, so the rest must make up the difference.
 */
export function oneOf(grid: Grid, rows: readonly ClueRow[], found: Findings): void {
  const open = rows
    .map((row) => ({ row: row.rows[0], choice: choiceIn(grid, row) }))
    .filter(({ choice }) => choice.count > 0 && choice.count < choice.copies.length)
    .filter(({ choice }) => choice.copies.length <= MOST_COPIES_IN_A_CHOICE);

  for (const fewer of open) {
    for (const more of open) {
      const gain = more.choice.count - fewer.choice.count;
      if (fewer === more || gain < 0) continue;
      const gained = onlyIn(more.choice, fewer.choice);
      if (gained.length !== gain) continue;
      const lost = onlyIn(fewer.choice, more.choice);
      const facts = [
        ...gained.map(({ symbol, copy }) => least(symbol, copy)),
        ...lost.map(({ symbol, copy }) => most(symbol, copy - 1)),
      ];
      // The words go from the lower count to the higher, or else from the shorter list.
      const isFewerFirst = gain > 0;
      const first = isFewerFirst ? fewer : more;
      const second = isFewerFirst ? more : fewer;
      const reason = {
        pattern: 'choices',
        choices: [first.choice, second.choice],
        gained,
        lost,
      } as const;
      found.add('one-of', [first.row, second.row], reason, facts);
    }
  }
}

/** Where two rows have the same peg, it is black in both or in neither. */
export function compareRows(grid: Grid, rows: readonly ClueRow[], found: Findings): void {
  for (const first of rows) {
    for (const second of rows) {
      const gain = second.black - first.black;
      if (first === second || gain < 0 || first.black === 0) continue;
      const positions = [...first.indexes.keys()];
      const shared = positions.filter((i) => first.indexes[i] === second.indexes[i]);
      if (shared.length === 0) continue;
      const pair = [first.rows[0], second.rows[0]];
      const apart = positions.filter((position) => !shared.includes(position));
      const mayBeBlack = possibleBlacks(grid, second).filter((i) => apart.includes(i));

      if (gain > 0 && mayBeBlack.length === gain) {
        const facts = mayBeBlack.map((position) => is(second.guess[position]!, position));
        found.add('compare-rows', pair, { pattern: 'extra-blacks', shared, gain }, facts);
      }
      // Rows that differ in one place and tie are both wrong there, since only one could be right.
      if (gain === 0 && (mayBeBlack.length === 0 || apart.length === 1)) {
        const wrong = apart.length === 1 ? [first, second] : [first];
        const facts = wrong.flatMap(({ guess }) => apart.map((i) => isNot(guess[i]!, i)));
        found.add('compare-rows', pair, { pattern: 'equal-blacks', shared, gain }, facts);
      }
    }
  }
}
