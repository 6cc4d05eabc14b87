// Whole strategies, for `sidemind strategy` and for the books: the strategies that come with Sidemind.
import { type Board, LIMITS } from '../rules/board.ts';
import { type Code, countCodes } from '../rules/code.ts';
import { type OnWork, widestSearchWithin } from './advise.ts';
import { bookTree } from './books.ts';
import { heuristic } from './heuristics.ts';
import { pack, type Packed } from './packed.ts';
import type { Situation } from './situation.ts';
import { Search } from './search.ts';
import { buildTree, type Tree } from './tree.ts';

export const METHODS = ['best', 'knuth', 'most-parts'] as const;
export type Method = (typeof METHODS)[number];

/** The largest board for which a whole strategy is practical. */
export const MOST_CODES = 32_768;
/** How many times the search may score a guess against a code. */
const STRATEGY_WORK = 8e9;
const PLENTY_OF_TRIES = 4 * LIMITS.tries.max;

/** A tree covers every code, so where the tries have run out it carries on as if they had not. */
function searchTree(board: Board, search: Search, first?: Packed): Tree {
  const choose = (situation: Situation): Packed => {
    const tries = situation.tries > 0 ? situation.tries : PLENTY_OF_TRIES;
    return search.solve({ ...situation, tries }).guess!;
  };
  return buildTree(board, choose, first);
}

export function strategy(board: Board, method: Method, opening?: Code, onWork?: OnWork): Tree {
  const first = opening && pack(board, opening);
  if (method !== 'best') {
    const choose = heuristic(board, method);
    const chooseAndReport = (situation: Situation): Packed => {
      onWork?.(situation.codes.length * countCodes(board));
      return choose(situation);
    };
    return buildTree(board, chooseAndReport, first);
  }
  const book = bookTree(board);
  if (book && (first === undefined || first === book.guess)) return book;
  const grow = (search: Search): Tree => searchTree(board, search, first);
  const searched = widestSearchWithin(board, STRATEGY_WORK, grow, onWork);
  // If even the narrowest search runs out of work, it is run again with no limit.
  const narrowestWidth = 1;
  return searched?.result ?? grow(new Search(board, narrowestWidth, onWork));
}
