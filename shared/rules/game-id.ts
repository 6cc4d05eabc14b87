// A game ID means the same game for ever, so no number in this file may change.
// docs/formats.md describes the format.
import { attempt, InputError } from '../base/input-error.ts';
import { quote } from '../base/text.ts';
import { type Board, boardProblem } from './board.ts';
import { type Code, codeAt, countCodes, indexOfCode } from './code.ts';

export interface Puzzle {
  readonly board: Board;
  readonly code: Code;
}

const DIGITS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const LENGTH = 8;
const LONGEST_MESSAGE = 10_000;
const HIGH = 2 ** 17;
const LOW = 2 ** 18;

/** Each round undoes itself, so the same rounds backwards unscramble. */
function scramble(value: number, rounds: readonly number[]): number {
  let high = Math.floor(value / LOW);
  let low = value % LOW;
  for (const round of rounds) {
    const noise = (half: number): number => {
      const mixed = Math.imul(half + round * 0x9e37, 0x85ebca6b);
      return Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35) >>> 12;
    };
    if (round % 2) high ^= noise(low) % HIGH;
    else low ^= noise(high) % LOW;
  }
  return high * LOW + low;
}

/** A weighted sum in GF(32): it catches any one wrong digit and any two swapped ones. */
function checkDigit(digits: readonly number[]): number {
  return digits.reduce((sum, digit) => {
    const doubled = (sum ^ digit) << 1;
    return doubled & 32 ? doubled ^ 37 : doubled;
  }, 0);
}

function pack({ board, code }: Puzzle): number {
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

function unpack(packed: number): Puzzle | undefined {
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
  if (boardProblem(board) || rest >= countCodes(board)) return undefined;
  return { board, code: codeAt(board, rest) };
}

export function formatGameId(puzzle: Puzzle): string {
  const body = scramble(pack(puzzle), [1, 2, 3, 4]).toString(32);
  const digits = [...body.padStart(LENGTH - 1, '0')].map((digit) => parseInt(digit, 32));
  const text = [...digits, checkDigit(digits)].map((digit) => DIGITS[digit]).join('');
  return `${text.slice(0, 4)}-${text.slice(4)}`;
}

function parseBareId(text: string): Puzzle {
  const characters = [...text.replace(/[\s\p{Pd}\p{Cf}]/gu, '').toUpperCase()];
  if (characters.length !== LENGTH) {
    throw new InputError(
      `A game ID has ${LENGTH} letters and digits; this has ${characters.length}.`,
    );
  }
  const digits = characters.map((character) => {
    const digit = DIGITS.indexOf(character.replace('O', '0').replace(/[IİL]/, '1'));
    if (digit < 0) throw new InputError(`A game ID never contains ${quote(character)}.`);
    return digit;
  });
  const check = digits.pop();
  const body = digits.reduce((sum, digit) => sum * 32 + digit);
  const puzzle = check === checkDigit(digits) && unpack(scramble(body, [4, 3, 2, 1]));
  if (!puzzle) throw new InputError('That game ID has a typo: it fails its check.');
  return puzzle;
}

/** Reads an ID on its own, or finds one in a shared message. */
export function parseGameId(typed: string): Puzzle {
  const text = typed.slice(0, LONGEST_MESSAGE).normalize('NFKC');
  // Text that is nothing but an ID may have its dashes and spaces anywhere.
  const bare = attempt(() => parseBareId(text));
  if (!(bare instanceof InputError)) return bare;
  const halves = /(?<![a-z\d]\p{Pd}?)(?=([a-z\d]{4}[\s\p{Pd}]{0,3}[a-z\d]{4})(?![a-z\d]))/giu;
  const mentions = [...text.matchAll(halves)].map((match) => match[1] ?? '');
  // Any two short words look like an ID, so a dash is the better sign of one.
  const dashed = mentions.filter((mention) => /\p{Pd}/u.test(mention));
  const readings = [...dashed, ...mentions.toReversed()].map((mention) =>
    attempt(() => parseBareId(mention)),
  );
  const found =
    readings.find((reading) => !(reading instanceof InputError)) ??
    readings[Math.max(0, dashed.length - 1)] ??
    bare;
  if (found instanceof InputError) throw found;
  return found;
}
