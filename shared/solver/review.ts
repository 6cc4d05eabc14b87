// A finished game against best play. docs/coach.md gives the formulas.
import type { Board } from '../rules/board.ts';
import type { Code } from '../rules/code.ts';
import { type Clue, type Row, rowRulingOut, score } from '../rules/score.ts';
import { type Advice, advise, costOfGuess, outcomesOf } from './advise.ts';
import { guessesIn, LOSS, lossesIn } from './costs.ts';
import { clueId, pack, type Packed, split, unpack } from './packed.ts';
import { type Situation, situationAfter } from './situation.ts';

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

/** The earlier row that showed a guess could not be the code. */
interface Contradiction {
  /** Counted from zero. */
  readonly row: number;
  /** The clue that the row got. */
  readonly clue: Clue;
  /** The clue that it would have got, had the guess been the code. */
  readonly supposed: Clue;
}

/** How good a guess was, whatever clue it got. */
interface JudgedGuess {
  readonly guess: Code;
  readonly played: Prospect;
  /** How many more guesses this one takes than the best, on average. */
  readonly cost: number;
  readonly ruledOutBy: Contradiction | undefined;
}

export interface ReviewedRow extends JudgedGuess {
  readonly won: boolean;
  readonly isLastTry: boolean;
  readonly better: Prospect;
  /** How many codes were left before this row, and after it. */
  readonly before: number;
  readonly after: number;
  readonly best: Code;
  /** The guesses that best play would need from here, on average. */
  readonly par: number;
  /** Guesses that the clue saved, against the average clue to the same guess. */
  readonly luck: number;
  readonly exact: boolean;
}

/** The point of a game at which a guess is chosen. */
interface Turn {
  readonly board: Board;
  readonly earlier: readonly Row[];
  readonly situation: Situation;
  readonly best: Advice;
}

type Outcomes = ReturnType<typeof outcomesOf>;

function turnAfter(board: Board, earlier: readonly Row[]): Turn {
  const situation = situationAfter(board, earlier);
  return { board, earlier, situation, best: advise(board, earlier, situation) };
}

function outcomesAt({ board, situation, best }: Turn, guess: Code): Outcomes {
  return outcomesOf(board, situation, pack(board, guess), best.width);
}

function prospectOf({ board, situation, best }: Turn, guess: Packed, cost: number): Prospect {
  const sizes = split(board, situation.codes, guess).map(({ codes }) => codes.length);
  const possible = situation.codes.includes(guess);
  return {
    possible,
    groups: sizes.length + Number(possible),
    worst: Math.max(1, ...sizes),
    winChance: best.exact ? 1 - lossesIn(cost) / situation.codes.length : 1,
  };
}

function contradictionOf({ board, earlier }: Turn, guess: Code): Contradiction | undefined {
  const row = rowRulingOut(guess, earlier, board.clues);
  if (row === undefined) return undefined;
  const against = earlier[row]!;
  return { row, clue: against.clue, supposed: score(guess, against.guess, board.clues) };
}

function judgeGuess(turn: Turn, guess: Code, outcomes: Outcomes): JudgedGuess {
  const { board, situation, best } = turn;
  const packed = pack(board, guess);
  const cost = packed === best.guess ? best.cost : costOfGuess(situation, outcomes);
  // Winning comes first, so no saving in guesses makes up for a lost code.
  const extraLosses = Math.max(0, lossesIn(cost) - lossesIn(best.cost));
  const risk = best.exact ? extraLosses * LOSS : 0;
  const extraGuesses = Math.max(guessesIn(risk), guessesIn(cost) - guessesIn(best.cost));
  return {
    guess,
    played: prospectOf(turn, packed, cost),
    cost: extraGuesses / situation.codes.length,
    ruledOutBy: contradictionOf(turn, guess),
  };
}

/** Judges a row from the situation that the earlier rows left. */
export function reviewRow(board: Board, earlier: readonly Row[], row: Row): ReviewedRow {
  const turn = turnAfter(board, earlier);
  const { situation, best } = turn;
  const outcomes = outcomesAt(turn, row.guess);
  const before = situation.codes.length;
  const perCode = (cost: number, size = before): number => guessesIn(cost) / size;

  const expected = outcomes.reduce((sum, { cost }) => sum + perCode(cost), 0);
  // `outcomes` leaves out the winning clue, after which one code is left and costs nothing more.
  const actual = outcomes.find(({ clue }) => clue === clueId(row.clue)) ?? { size: 1, cost: 0 };
  return {
    ...judgeGuess(turn, row.guess, outcomes),
    won: row.clue.black === board.positions,
    isLastTry: situation.tries === 1,
    better: prospectOf(turn, best.guess, best.cost),
    before,
    after: actual.size,
    best: unpack(board, best.guess),
    par: perCode(best.cost),
    luck: expected - perCode(actual.cost, actual.size),
    exact: best.exact,
  };
}

/** Two guesses at the same point of a game: the one played now, and the one that it replaces. */
export interface Comparison {
  readonly fresh: JudgedGuess;
  readonly old: JudgedGuess;
}

export function compareGuesses(
  board: Board,
  earlier: readonly Row[],
  fresh: Code,
  old: Code,
): Comparison {
  const turn = turnAfter(board, earlier);
  const judge = (guess: Code): JudgedGuess => judgeGuess(turn, guess, outcomesAt(turn, guess));
  return { fresh: judge(fresh), old: judge(old) };
}
