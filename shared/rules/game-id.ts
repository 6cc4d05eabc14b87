// A game ID means the same game for ever, so no number in this file may change.
// docs/formats.md describes the format.
import { type Board, boardRefusal } from './board.ts';
import { type Code, codeAt, countCodes, indexOfCode } from './code.ts';
import { findId, formatId } from './id-text.ts';

/** A board and the secret code to find on it. */
export interface HiddenCode {
  readonly board: Board;
  readonly code: Code;
}

const LENGTH = 8;
/** An ID's number has 35 bits, which `scramble` treats as two halves. */
const HIGH_RANGE = 2 ** 17;
const LOW_RANGE = 2 ** 18;

/** A hash of one half, which differs from round to round. The constants only stir the bits. */
function noise(half: number, round: number): number {
  const mixed = Math.imul(half + round * 0x9e37, 0x85ebca6b);
  return Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35) >>> 12;
}

/**
 * Mixes the bits so that an ID does not give its code away. This is a Feistel network: each round
 * undoes itself, so the same rounds in reverse order unscramble.
 */
function scramble(value: number, rounds: readonly number[]): number {
  let high = Math.floor(value / LOW_RANGE);
  let low = value % LOW_RANGE;
  for (const round of rounds) {
    if (round % 2 === 1) high ^= noise(low, round) % HIGH_RANGE;
    else low ^= noise(high, round) % LOW_RANGE;
  }
  return high * LOW_RANGE + low;
}

/** Makes one number of a game. Each field is a digit with its own range, and the code comes above them. */
function pack({ board, code }: HiddenCode): number {
  // Each size is counted from its smallest value. These numbers must stay even if a board's limits change.
  const fields: [value: number, range: number][] = [
    [board.positions - 3, 4],
    [board.symbols - 2, 9],
    [board.tries - 4, 12],
    [Number(board.repeats), 2],
    [Number(board.clues === '1994'), 2],
    [Number(board.layout === 'masterbrain'), 2],
  ];
  return fields.reduceRight((sum, [value, range]) => sum * range + value, indexOfCode(board, code));
}

/** The reverse of `pack`. It takes the fields in the same order, lowest digit first. */
function unpack(packed: number): HiddenCode | undefined {
  let rest = packed;
  const take = (range: number): number => {
    const value = rest % range;
    rest = Math.floor(rest / range);
    return value;
  };
  const board: Board = {
    positions: take(4) + 3,
    symbols: take(9) + 2,
    tries: take(12) + 4,
    repeats: take(2) === 1,
    clues: take(2) ? '1994' : 'standard',
    layout: take(2) ? 'masterbrain' : 'wbmind',
  };
  if (boardRefusal(board) || rest >= countCodes(board)) return undefined;
  return { board, code: codeAt(board, rest) };
}

export function formatGameId(hidden: HiddenCode): string {
  return formatId(scramble(pack(hidden), [1, 2, 3, 4]), LENGTH);
}

/** Reads an ID on its own, or finds one in a shared message. */
export function parseGameId(typed: string): HiddenCode {
  return findId(typed, LENGTH, (body) => unpack(scramble(body, [4, 3, 2, 1])));
}
