// The solver's own form of codes and clues: small integers, in typed arrays.
import { alphabet, type Board } from '../rules/board.ts';
import { type Code, countCodes, parseCode } from '../rules/code.ts';
import type { Clue, Row } from '../rules/score.ts';

/** Four bits a symbol, the first position highest, so numeric order is alphabetical order. */
export type Packed = number;
/** black * 8 + white. */
export type ClueId = number;

export const clueId = ({ black, white }: Clue): ClueId => black * 8 + white;
export const clueFrom = (id: ClueId): Clue => ({ black: id >> 3, white: id & 7 });
export const winningClue = ({ positions }: Board): ClueId => positions * 8;

/** Every clue short of a win. */
export function openClues({ positions }: Board): ClueId[] {
  const clues = [];
  for (let black = 0; black < positions; black++) {
    for (let white = 0; black + white <= positions; white++) {
      // With all but one black, the last peg has nowhere else to be, so it cannot be white.
      if (black < positions - 1 || white === 0) clues.push(clueId({ black, white }));
    }
  }
  return clues;
}

export function pack(board: Board, code: Code): Packed {
  const symbols = alphabet(board);
  let packed = 0;
  for (const symbol of code) packed = (packed << 4) | symbols.indexOf(symbol);
  return packed;
}

/** The code's symbols from left to right, each as its index in the alphabet. */
export function symbolsOf({ positions }: Board, code: Packed): number[] {
  return Array.from({ length: positions }, (_, i) => (code >> (4 * (positions - 1 - i))) & 15);
}

export function unpack(board: Board, code: Packed): Code {
  const symbols = symbolsOf(board, code).map((index) => alphabet(board)[index]);
  return parseCode(board, symbols.join(''));
}

/** Scores one guess against one code. kernel.ts does the same for whole sets. */
export function clueOf({ positions, clues }: Board, code: Packed, guess: Packed): ClueId {
  let black = 0;
  // A bit for each symbol that has earned a black.
  let blackSymbols = 0;
  // How many of each symbol the code has outside its black positions, three bits each.
  let spare = 0;
  for (let shift = 0; shift < 4 * positions; shift += 4) {
    const symbol = (code >> shift) & 15;
    if (symbol === ((guess >> shift) & 15)) {
      black++;
      blackSymbols |= 1 << symbol;
    } else {
      spare += 1 << (3 * symbol);
    }
  }
  const standard = clues === 'standard';
  let white = 0;
  for (let shift = 0; shift < 4 * positions; shift += 4) {
    const symbol = (guess >> shift) & 15;
    const isBlack = symbol === ((code >> shift) & 15);
    const spareCopies = (spare >> (3 * symbol)) & 7;
    if (isBlack || spareCopies === 0) continue;
    if (standard) {
      spare -= 1 << (3 * symbol);
      white++;
    } else if ((blackSymbols & (1 << symbol)) === 0) {
      // With 1994 clues each misplaced peg is white, unless its symbol has earned a black.
      white++;
    }
  }
  return black * 8 + white;
}

/** All the board's codes, in order. */
export function everyCode(board: Board): Int32Array {
  const codes = new Int32Array(countCodes(board));
  let count = 0;
  // `left` positions are still to fill, and `used` has a bit for each symbol in the prefix.
  const extend = (prefix: Packed, left: number, used: number): void => {
    for (let symbol = 0; symbol < board.symbols; symbol++) {
      if (!board.repeats && (used >> symbol) & 1) continue;
      const longer = (prefix << 4) | symbol;
      if (left > 1) {
        extend(longer, left - 1, used | (1 << symbol));
      } else {
        codes[count] = longer;
        count++;
      }
    }
  };
  extend(0, board.positions, 0);
  return codes;
}

/** Those of the codes that would have given this row its clue. */
export function narrow(board: Board, codes: Int32Array, { guess, clue }: Row): Int32Array {
  const packed = pack(board, guess);
  const wanted = clueId(clue);
  const kept = new Int32Array(codes.length);
  let count = 0;
  for (let i = 0; i < codes.length; i++) {
    if (clueOf(board, codes[i]!, packed) !== wanted) continue;
    kept[count] = codes[i]!;
    count++;
  }
  return kept.slice(0, count);
}

/** The codes that would have given every one of these clues. */
export function codesLeft(board: Board, rows: readonly Row[]): Int32Array {
  return rows.reduce((codes, row) => narrow(board, codes, row), everyCode(board));
}

/** The codes that give one clue. */
export interface Part {
  readonly clue: ClueId;
  readonly codes: Int32Array;
}

/** Sorts the codes by their clue, in order of clue, leaving out the guess itself. */
export function split(board: Board, codes: Int32Array, guess: Packed): Part[] {
  const win = winningClue(board);
  const clues = new Uint8Array(codes.length);
  const sizes = Array<number>(win + 1).fill(0);
  for (let i = 0; i < codes.length; i++) {
    const clue = clueOf(board, codes[i]!, guess);
    clues[i] = clue;
    sizes[clue]!++;
  }

  // A counting sort: each part is a stretch of one array, which is filled in afterwards.
  const sorted = new Int32Array(codes.length);
  const nextFree = Array<number>(win + 1).fill(0);
  const parts: Part[] = [];
  let start = 0;
  for (let clue = 0; clue <= win; clue++) {
    const size = sizes[clue]!;
    if (size > 0 && clue < win) parts.push({ clue, codes: sorted.subarray(start, start + size) });
    nextFree[clue] = start;
    start += size;
  }
  for (let i = 0; i < codes.length; i++) {
    const clue = clues[i]!;
    sorted[nextFree[clue]!] = codes[i]!;
    nextFree[clue]!++;
  }
  return parts;
}
