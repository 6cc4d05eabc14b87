import type { Board } from '../rules/board.ts';
import type { Code } from '../rules/code.ts';
import type { Row } from '../rules/score.ts';
import { advise, type OnWork } from './advise.ts';
import { bookLine } from './books.ts';
import { LOSS, lossesIn } from './costs.ts';
import { everyCode, narrow, split, unpack } from './packed.ts';
import { positionAfter } from './position.ts';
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
  const position = positionAfter(board, rows);
  const { codes } = position;
  if (codes.length === 0) return undefined;
  const { guess, cost: searched, exact, width } = advise(board, rows, position, onWork);
  const book = exact ? undefined : bookLine(board, rows);
  const cost = book ? summarise(book).total : searched;
  const triesLeft = Math.max(0, board.tries - rows.length);
  const chance = book || width > 0 ? 1 - lossesIn(cost) / codes.length : null;
  const won = rows.some(({ clue }) => clue.black === board.positions);
  return {
    remaining: codes.length,
    guess: unpack(board, guess),
    possible: codes.includes(guess),
    exact,
    expected: won || triesLeft === 0 ? 0 : (cost % LOSS) / codes.length,
    winChance: won || triesLeft > 0 ? chance : 0,
    triesLeft,
    worst: Math.max(0, ...split(board, codes, guess).map((part) => part.codes.length)),
  };
}

/** How many codes are left after each row. */
export function countsAfter(board: Board, rows: readonly Row[]): number[] {
  let codes = everyCode(board);
  return rows.map((row) => (codes = narrow(board, codes, row)).length);
}
