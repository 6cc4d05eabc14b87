// The solver's advice, in the terms that a player is shown.
import type { Board } from '../rules/board.ts';
import type { Code } from '../rules/code.ts';
import type { Row } from '../rules/score.ts';
import { advise, type OnWork } from './advise.ts';
import { bookLine } from './books.ts';
import { LOSS, lossesIn } from './costs.ts';
import { everyCode, narrow, split, unpack } from './packed.ts';
import { situationAfter } from './situation.ts';
import { summarise } from './tree.ts';

/** The best guess. */
export interface Suggestion {
  readonly remaining: number;
  readonly guess: Code;
  /** Whether the guess may be the code. */
  readonly possible: boolean;
  readonly exact: boolean;
  /** Guesses still to play on average, this one included. */
  readonly expected: number;
  /** Null where the solver has not looked as far as the end of the game. */
  readonly winChance: number | null;
  readonly triesLeft: number;
  /** The most codes that any clue to it leaves. */
  readonly worst: number;
}

/** Nothing, if no code fits the rows. */
export function suggest(
  board: Board,
  rows: readonly Row[],
  onWork?: OnWork,
): Suggestion | undefined {
  const situation = situationAfter(board, rows);
  const { codes } = situation;
  if (codes.length === 0) return undefined;
  const advice = advise(board, rows, situation, onWork);
  const { guess, exact } = advice;
  // A book (a shipped strategy) knows its own cost, where the advice has only an estimate.
  const book = exact ? undefined : bookLine(board, rows);
  const cost = book ? summarise(book).total : advice.cost;
  // A width of 0 means that the solver looked only one guess ahead.
  const sawTheEnd = book !== undefined || advice.width > 0;
  const winChance = sawTheEnd ? 1 - lossesIn(cost) / codes.length : null;

  const triesLeft = Math.max(0, board.tries - rows.length);
  const won = rows.some(({ clue }) => clue.black === board.positions);
  const lost = !won && triesLeft === 0;
  const guessesPlayed = cost % LOSS;
  const sizes = split(board, codes, guess).map((part) => part.codes.length);
  return {
    remaining: codes.length,
    guess: unpack(board, guess),
    possible: codes.includes(guess),
    exact,
    expected: won || lost ? 0 : guessesPlayed / codes.length,
    winChance: lost ? 0 : winChance,
    triesLeft,
    worst: Math.max(0, ...sizes),
  };
}

/** How many codes are left after each row. */
export function countsAfter(board: Board, rows: readonly Row[]): number[] {
  let codes = everyCode(board);
  const counts = [];
  for (const row of rows) {
    codes = narrow(board, codes, row);
    counts.push(codes.length);
  }
  return counts;
}
