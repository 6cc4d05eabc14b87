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
      if (black < positions - 1 || white === 0) clues.push(clueId({ black, white }));
    }
  }
  return clues;
}

export function pack(board: Board, code: Code): Packed {
  return [...code].reduce((packed, symbol) => (packed << 4) | alphabet(board).indexOf(symbol), 0);
}

export function symbolsOf({ positions }: Board, code: Packed): number[] {
  return Array.from({ length: positions }, (_, i) => (code >> (4 * (positions - 1 - i))) & 15);
}

export function unpack(board: Board, code: Packed): Code {
  return parseCode(
    board,
    symbolsOf(board, code)
      .map((symbol) => alphabet(board)[symbol])
      .join(''),
  );
}

/** One pair at a time; kernel.ts scores a guess against a whole set. */
export function clueOf({ positions, clues }: Board, code: Packed, guess: Packed): ClueId {
  let black = 0;
  let blackSymbols = 0;
  // How many of each symbol the code has outside its black positions, three bits each.
  let spare = 0;
  for (let shift = 0; shift < 4 * positions; shift += 4) {
    const symbol = (code >> shift) & 15;
    if (symbol === ((guess >> shift) & 15)) {
      black++;
      blackSymbols |= 1 << symbol;
    } else spare += 1 << (3 * symbol);
  }
  const standard = clues === 'standard';
  let white = 0;
  for (let shift = 0; shift < 4 * positions; shift += 4) {
    const symbol = (guess >> shift) & 15;
    if (symbol === ((code >> shift) & 15) || !((spare >> (3 * symbol)) & 7)) continue;
    if (standard) spare -= 1 << (3 * symbol);
    if (standard || !((blackSymbols >> symbol) & 1)) white++;
  }
  return black * 8 + white;
}

export function everyCode(board: Board): Int32Array {
  const codes = new Int32Array(countCodes(board));
  let count = 0;
  const extend = (prefix: Packed, left: number, used: number): void => {
    for (let symbol = 0; symbol < board.symbols; symbol++) {
      if (!board.repeats && (used >> symbol) & 1) continue;
      if (left === 1) codes[count++] = (prefix << 4) | symbol;
      else extend((prefix << 4) | symbol, left - 1, used | (1 << symbol));
    }
  };
  extend(0, board.positions, 0);
  return codes;
}

export function narrow(board: Board, codes: Int32Array, { guess, clue }: Row): Int32Array {
  const [packed, wanted] = [pack(board, guess), clueId(clue)];
  const kept = new Int32Array(codes.length);
  let count = 0;
  for (let i = 0; i < codes.length; i++) {
    if (clueOf(board, codes[i]!, packed) === wanted) kept[count++] = codes[i]!;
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
  const next = Array<number>(win + 1).fill(0);
  for (let i = 0; i < codes.length; i++) next[(clues[i] = clueOf(board, codes[i]!, guess))]!++;

  const sorted = new Int32Array(codes.length);
  const parts: Part[] = [];
  for (let clue = 0, start = 0; clue <= win; clue++) {
    const size = next[clue]!;
    if (size > 0 && clue < win) parts.push({ clue, codes: sorted.subarray(start, start + size) });
    next[clue] = start;
    start += size;
  }
  for (let i = 0; i < codes.length; i++) sorted[next[clues[i]!]!++] = codes[i]!;
  return parts;
}
