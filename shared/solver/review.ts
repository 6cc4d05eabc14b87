// A finished game against best play. docs/coach.md gives the formulas.
import type { Board } from '../rules/board.ts';
import type { Code } from '../rules/code.ts';
import { type Row, rowRulingOut } from '../rules/score.ts';
import { advise, costOfGuess, outcomesOf } from './advise.ts';
import { guessesIn } from './costs.ts';
import { clueId, pack, unpack } from './packed.ts';
import { positionAfter } from './position.ts';

export interface ReviewedRow {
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
  // The winning clue is no outcome: nothing is left to play.
  const actual = outcomes.find(({ clue }) => clue === clueId(row.clue)) ?? { size: 1, cost: 0 };
  return {
    before,
    after: actual.size,
    cost:
      guess === best.guess
        ? 0
        : Math.max(0, perCode(costOfGuess(position, outcomes)) - perCode(best.cost)),
    best: unpack(board, best.guess),
    par: perCode(best.cost),
    luck: expected - perCode(actual.cost, actual.size),
    ruledOutBy: rowRulingOut(row.guess, earlier, board.clues),
    exact: best.exact,
  };
}
