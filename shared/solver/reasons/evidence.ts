// Brute force: the codes that the notes allow, and which rows each of them fits.
import { alphabet, type Board } from '../../rules/board.ts';
import type { Notes, Range } from '../../rules/notes.ts';
import type { Row } from '../../rules/score.ts';
import { clueId, clueOf, pack, type Packed } from '../packed.ts';
import { sum } from './knowledge.ts';

/** A summary of some codes: for each position a bit a symbol, then for each symbol a bit a count. */
const WORDS = 16;
const FIRST_COUNT = 6;

/** The copies of each symbol, three bits each. */
export function copiesOf(code: Packed, positions: number): number {
  let tally = 0;
  for (let i = 0; i < positions; i++) tally += 1 << (3 * ((code >> (4 * i)) & 15));
  return tally;
}

function summarise(board: Board, code: Packed, into: Int32Array, at: number): void {
  const { positions, symbols } = board;
  const tally = copiesOf(code, positions);
  for (let i = 0; i < positions; i++)
    into[at + i]! |= 1 << ((code >> (4 * (positions - 1 - i))) & 15);
  for (let s = 0; s < symbols; s++) into[at + FIRST_COUNT + s]! |= 1 << ((tally >> (3 * s)) & 7);
}

function notesIn(board: Board, summary: Int32Array): Notes {
  const symbols = [...alphabet(board)];
  const rangeOf = (bits: number): Range => [31 - Math.clz32(bits & -bits), 31 - Math.clz32(bits)];
  return {
    positions: Array.from({ length: board.positions }, (_, i) =>
      symbols.filter((_symbol, s) => (summary[i]! >> s) & 1).join(''),
    ),
    counts: Object.fromEntries(
      symbols.map((symbol, s) => [symbol, rangeOf(summary[FIRST_COUNT + s]!)]),
    ),
  };
}

/** All that holds for every one of these codes. */
export function notesFrom(board: Board, codes: Int32Array): Notes {
  const summary = new Int32Array(WORDS);
  for (let i = 0; i < codes.length; i++) summarise(board, codes[i]!, summary, 0);
  return notesIn(board, summary);
}

function codesAllowed(board: Board, { positions, counts }: Notes): Int32Array {
  const symbols = [...alphabet(board)];
  const choices = positions.map((allowed) => [...allowed].map((symbol) => symbols.indexOf(symbol)));
  // For each symbol, the copies that the code still needs, and those that it still has room for.
  const wanted = symbols.map((symbol) => counts[symbol]![0]);
  const room = symbols.map((symbol) => counts[symbol]![1]);
  const codes = new Int32Array(choices.reduce((size, { length }) => size * length, 1));
  let size = 0;
  const extend = (prefix: Packed, position: number, owed: number): void => {
    if (owed > board.positions - position) return;
    if (position === board.positions) {
      codes[size] = prefix;
      size++;
      return;
    }
    for (const s of choices[position]!) {
      if (room[s] === 0) continue;
      const stillOwed = wanted[s]! > 0 ? owed - 1 : owed;
      room[s]!--;
      wanted[s]!--;
      extend((prefix << 4) | s, position + 1, stillOwed);
      room[s]!++;
      wanted[s]!++;
    }
  };
  extend(0, 0, sum(wanted));
  return codes.subarray(0, size);
}

/** A set of rows is a number, with a bit for each. */
export const rowsIn = (set: number): number[] =>
  [...Array(32 - Math.clz32(set)).keys()].filter((row) => (set >> row) & 1);

export class Evidence {
  readonly #board: Board;
  readonly #codes: Int32Array;
  /** For each code, the set of rows that it fits. */
  readonly #fits: Uint16Array;
  /** For each set of rows, a summary of the codes that fit them all. */
  readonly #summaries: Int32Array;
  /** The sets of rows, by their size. */
  readonly #sets: number[][];

  constructor(board: Board, rows: readonly Row[], notes: Notes) {
    const codes = codesAllowed(board, notes);
    const fits = new Uint16Array(codes.length);
    for (const [index, { guess, clue }] of rows.entries()) {
      const packed = pack(board, guess);
      const wanted = clueId(clue);
      for (let i = 0; i < codes.length; i++)
        if (clueOf(board, codes[i]!, packed) === wanted) fits[i]! |= 1 << index;
    }
    const summaries = new Int32Array(WORDS << rows.length);
    for (let i = 0; i < codes.length; i++) summarise(board, codes[i]!, summaries, fits[i]! * WORDS);
    // A code that fits a set of rows fits each part of it.
    for (let bit = WORDS; bit < summaries.length; bit *= 2)
      for (let i = 0; i < summaries.length; i++) if (i & bit) summaries[i ^ bit]! |= summaries[i]!;
    const sets = Array.from({ length: rows.length + 1 }, (): number[] => []);
    for (let set = 0; set < 2 ** rows.length; set++)
      sets[set.toString(2).replaceAll('0', '').length]!.push(set);
    this.#board = board;
    this.#codes = codes;
    this.#fits = fits;
    this.#summaries = summaries;
    this.#sets = sets;
  }

  setsOf(size: number): readonly number[] {
    return this.#sets[size] ?? [];
  }

  notesAfter(set: number): Notes {
    return notesIn(this.#board, this.#summaries.subarray(set * WORDS, (set + 1) * WORDS));
  }

  codesFitting(set: number): Int32Array {
    const kept = new Int32Array(this.#codes.length);
    let size = 0;
    for (let i = 0; i < kept.length; i++)
      if ((this.#fits[i]! & set) === set) {
        kept[size] = this.#codes[i]!;
        size++;
      }
    return kept.subarray(0, size);
  }
}
