// A finished game against best play. docs/coach.md gives the formulas.
import type { Board } from '../rules/board.ts';
import type { Code } from '../rules/code.ts';
import { type Row, rowRulingOut } from '../rules/score.ts';
import { advise, costOfGuess, outcomesOf } from './advise.ts';
import { guessesIn, LOSS, lossesIn } from './costs.ts';
import { clueId, pack, type Packed, split, unpack } from './packed.ts';
import { positionAfter } from './position.ts';

/** How a guess divides the codes. */
interface Prospect {
  /** Whether the guess may be the code. */
  readonly possible: boolean;
  /** How many different clues it can get. */
  readonly groups: number;
  /** The most codes that a clue to it leaves. */
  readonly worst: number;
  /** With best play afterwards. 1 where the solver is not sure. */
  readonly winChance: number;
}

export interface ReviewedRow {
  readonly guess: Code;
  readonly won: boolean;
  readonly played: Prospect;
  readonly better: Prospect;
  /** How many codes were left before this row, and after it. */
  readonly before: number;
  readonly after: number;
  /** How many more guesses this one takes than the best, on average. */
  readonly cost: number;
  readonly best: Code;
  /** The guesses that best play would need from here, on average. */
  readonly par: number;
  /** Guesses that the clue saved, against the average clue to the same guess. */
  readonly luck: number;
  /** The earlier row that showed this guess could not be the code. */
  readonly ruledOutBy: number | undefined;
  readonly exact: boolean;
}

/** Judges a row from the position that the earlier rows left. */
export function reviewRow(board: Board, earlier: readonly Row[], row: Row): ReviewedRow {
  const position = positionAfter(board, earlier);
  const best = advise(board, earlier, position);
  const guess = pack(board, row.guess);
  const outcomes = outcomesOf(board, position, guess, best.width);
  const before = position.codes.length;
  const perCode = (cost: number, size = before): number => guessesIn(cost) / size;

  const expected = outcomes.reduce((sum, { cost }) => sum + perCode(cost), 0);
  // `outcomes` leaves out the winning clue, after which one code is left and costs nothing more.
  const actual = outcomes.find(({ clue }) => clue === clueId(row.clue)) ?? { size: 1, cost: 0 };
  const prospect = (candidate: Packed, cost: number): Prospect => {
    const sizes = split(board, position.codes, candidate).map(({ codes }) => codes.length);
    const possible = position.codes.includes(candidate);
    const winChance = best.exact ? 1 - lossesIn(cost) / before : 1;
    return {
      possible,
      groups: sizes.length + Number(possible),
      worst: Math.max(1, ...sizes),
      winChance,
    };
  };
  const cost = guess === best.guess ? best.cost : costOfGuess(position, outcomes);
  // Winning comes first, so no saving in guesses makes up for a lost code.
  const extraLosses = Math.max(0, lossesIn(cost) - lossesIn(best.cost));
  const risk = best.exact ? extraLosses * LOSS : 0;
  return {
    guess: row.guess,
    won: row.clue.black === board.positions,
    played: prospect(guess, cost),
    better: prospect(best.guess, best.cost),
    before,
    after: actual.size,
    cost: Math.max(perCode(risk), perCode(cost) - perCode(best.cost)),
    best: unpack(board, best.guess),
    par: perCode(best.cost),
    luck: expected - perCode(actual.cost, actual.size),
    ruledOutBy: rowRulingOut(row.guess, earlier, board.clues),
    exact: best.exact,
  };
}
