// The best guess in a situation: fewest guesses on average while certain to win within the tries
// left, or failing that the best chance of winning.
import type { Board } from '../rules/board.ts';
import type { Row } from '../rules/score.ts';
import { bookLine } from './books.ts';
import { typicalCost } from './costs.ts';
import { openClues, type Packed, split } from './packed.ts';
import { type Situation, successors } from './situation.ts';
import { likeliestGuess } from './sampling.ts';
import { type Result, Search } from './search.ts';
import { summarise } from './tree.ts';

/**
 * Work is counted in guesses scored against a code. Work limits a search, and time does not, so the
 * same situation always gets the same answer.
 */
const HINT_WORK = 120e6;
/** Past this, not even the narrowest search fits in that work. */
const MOST_CODES_SEARCHED = 3000;

/** Told of the work as it is done, to show progress. */
export type OnWork = (work: number) => void;

export interface Advice {
  readonly guess: Packed;
  /** The guesses still to play, summed over the codes. costs.ts has the detail. */
  readonly cost: number;
  /** If false, the guess and its cost are estimates. */
  readonly exact: boolean;
  /** How many guesses the search tried in each situation; 0 if it looked only one step ahead. */
  readonly width: number;
}

/** Small enough to search in full, whatever the work. */
function isSearchedInFull(board: Board): boolean {
  return board.positions === 4 && board.symbols === 6 && board.clues === 'standard';
}

class OutOfWork extends Error {}

interface Finished<T> {
  readonly result: T;
  readonly width: number;
  readonly exact: boolean;
}

/** Does a job with ever wider searches, and returns the last to finish within the work allowed. */
export function widestSearchWithin<T>(
  board: Board,
  allowed: number,
  job: (search: Search) => T,
  onWork?: OnWork,
): Finished<T> | undefined {
  let left = isSearchedInFull(board) ? Infinity : allowed;
  const spend = (work: number): void => {
    onWork?.(work);
    left -= work;
    if (left < 0) throw new OutOfWork();
  };
  let last: Finished<T> | undefined;
  let width = isSearchedInFull(board) ? Infinity : 1;
  try {
    while (!last?.exact) {
      const search = new Search(board, width, spend);
      last = { result: job(search), width, exact: search.exact };
      width *= 3;
    }
  } catch (error) {
    if (!(error instanceof OutOfWork)) throw error;
  }
  return last;
}

/** What each clue to a guess would go on to cost, judged by a search of the given width. */
export function outcomesOf(
  board: Board,
  situation: Situation,
  guess: Packed,
  width: number,
  onWork?: OnWork,
): { clue: number; size: number; cost: number }[] {
  const search = new Search(board, width, onWork);
  const after = successors(board, situation, guess);
  const branches = openClues(board).length;
  const costOf = (codes: Int32Array): number => {
    if (width === 0) return typicalCost(codes.length, situation.tries - 1, branches);
    return search.solve(after(codes)).cost;
  };
  const parts = split(board, situation.codes, guess);
  return parts.map(({ clue, codes }) => ({ clue, size: codes.length, cost: costOf(codes) }));
}

/** Every code pays for the guess itself, and then for what follows its clue. */
export function costOfGuess({ codes }: Situation, outcomes: readonly { cost: number }[]): number {
  return outcomes.reduce((sum, { cost }) => sum + cost, codes.length);
}

/** `situation` is the one after `rows`, and has at least one code. */
export function advise(
  board: Board,
  rows: readonly Row[],
  situation: Situation,
  onWork?: OnWork,
): Advice {
  // A book is a strategy that was worked out beforehand, and ships with the app.
  const book = bookLine(board, rows);
  if (book && isSearchedInFull(board) && board.repeats) {
    return { guess: book.guess, cost: summarise(book).total, exact: true, width: Infinity };
  }

  const solve = (search: Search): Result => search.solve(situation);
  const isSearchable = situation.codes.length <= MOST_CODES_SEARCHED;
  const searched = isSearchable ? widestSearchWithin(board, HINT_WORK, solve, onWork) : undefined;
  // A book comes from a far wider search than there is time for here, so only an exact answer beats it.
  if (searched?.result.guess !== undefined && (searched.exact || !book)) {
    const { result, exact, width } = searched;
    return { guess: searched.result.guess, cost: result.cost, exact, width };
  }

  const guess = book?.guess ?? likeliestGuess(board, situation);
  const width = searched?.width ?? 0;
  const outcomes = outcomesOf(board, situation, guess, width, onWork);
  return { guess, cost: costOfGuess(situation, outcomes), exact: false, width };
}
