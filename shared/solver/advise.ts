// The best guess in a position: fewest guesses on average while certain to win within the tries
// left, or failing that the best chance of winning.
import type { Board } from '../rules/board.ts';
import type { Row } from '../rules/score.ts';
import { bookLine } from './books.ts';
import { typicalCost } from './costs.ts';
import { openClues, type Packed, split } from './packed.ts';
import { type Position, successors } from './position.ts';
import { likeliestGuess } from './sampling.ts';
import { Search } from './search.ts';
import { summarise } from './tree.ts';

/** In scores. Work, not time, limits a search, so the same position always gets the same answer. */
const HINT_WORK = 120e6;
/** Past this, not even the narrowest search fits in that work. */
const MOST_CODES_SEARCHED = 3000;

export type OnWork = (work: number) => void;

export interface Advice {
  readonly guess: Packed;
  /** See costs.ts. */
  readonly cost: number;
  /** Otherwise the guess and its cost are estimates. */
  readonly exact: boolean;
  /** The width of the search behind it; 0 for a look one step ahead. */
  readonly width: number;
}

/** Small enough to search in full, whatever the work. */
function isSolved(board: Board): boolean {
  return board.positions === 4 && board.symbols === 6 && board.clues === 'standard';
}

class OutOfWork extends Error {}

/** Does a job with ever wider searches, and returns the last to finish within the work allowed. */
export function widest<T>(
  board: Board,
  allowed: number,
  job: (search: Search) => T,
  onWork?: OnWork,
): { result: T; width: number; exact: boolean } | undefined {
  let left = isSolved(board) ? Infinity : allowed;
  const spend = (work: number): void => {
    onWork?.(work);
    if ((left -= work) < 0) throw new OutOfWork();
  };
  let last;
  try {
    for (let width = isSolved(board) ? Infinity : 1; !last?.exact; width *= 3) {
      const search = new Search(board, width, spend);
      last = { result: job(search), width, exact: search.exact };
    }
  } catch (error) {
    if (!(error instanceof OutOfWork)) throw error;
  }
  return last;
}

/** What each clue to a guess would go on to cost, judged by a search of the given width. */
export function outcomesOf(
  board: Board,
  position: Position,
  guess: Packed,
  width: number,
  onWork?: OnWork,
): { clue: number; size: number; cost: number }[] {
  const search = new Search(board, width, onWork);
  const after = successors(board, position, guess);
  const branches = openClues(board).length;
  return split(board, position.codes, guess).map(({ clue, codes }) => ({
    clue,
    size: codes.length,
    cost:
      width > 0
        ? search.solve(after(codes)).cost
        : typicalCost(codes.length, position.tries - 1, branches),
  }));
}

export function costOfGuess({ codes }: Position, outcomes: readonly { cost: number }[]): number {
  return outcomes.reduce((sum, { cost }) => sum + cost, codes.length);
}

/** `position` is the one after `rows`, and has at least one code. */
export function advise(
  board: Board,
  rows: readonly Row[],
  position: Position,
  onWork?: OnWork,
): Advice {
  const book = bookLine(board, rows);
  if (book && isSolved(board) && board.repeats) {
    return { guess: book.guess, cost: summarise(book).total, exact: true, width: Infinity };
  }
  const searchable = position.codes.length <= MOST_CODES_SEARCHED;
  const {
    result,
    width = 0,
    exact = false,
  } = (searchable && widest(board, HINT_WORK, (search) => search.solve(position), onWork)) || {};
  if (result?.guess !== undefined && (exact || !book))
    return { guess: result.guess, cost: result.cost, exact, width };
  // A book comes from a far wider search than there is time for here.
  const guess = book?.guess ?? likeliestGuess(board, position);
  return {
    guess,
    cost: costOfGuess(position, outcomesOf(board, position, guess, width, onWork)),
    exact: false,
    width,
  };
}
