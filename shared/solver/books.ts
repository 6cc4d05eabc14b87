// Whole strategies for the presets, found by build/solver/generate.ts. A book holds only the
// guesses that `buildTree` asks for, in the order that it asks.
import type { Board } from '../rules/board.ts';
import type { Row } from '../rules/score.ts';
import books from './generated/books.json';
import { clueId, pack } from './packed.ts';
import { buildTree, summarise, type Tree } from './tree.ts';

const trees = new Map<string, Tree>();

/** Letters or digits, and the number of tries, make no difference to a strategy. */
export function bookName({ positions, symbols, repeats, clues }: Board): string {
  return `${positions}x${symbols}${repeats ? '' : ' no repeats'}${clues === '1994' ? ' 1994' : ''}`;
}

/** The shipped strategy for a board, if there is one that always wins within its tries. */
export function bookTree(board: Board): Tree | undefined {
  const name = bookName(board);
  const book = (books as Record<string, string>)[name];
  if (!book) return undefined;
  let read = 0;
  const tree =
    trees.get(name) ??
    buildTree(board, () => parseInt(book.slice(read, (read += board.positions)), 16));
  trees.set(name, tree);
  return summarise(tree).max <= board.tries ? tree : undefined;
}

/** The rest of the shipped strategy, for a game that has followed it so far. */
export function bookLine(board: Board, rows: readonly Row[]): Tree | undefined {
  return rows.reduce(
    (tree, { guess, clue }) =>
      tree?.guess === pack(board, guess) ? tree.next.get(clueId(clue)) : undefined,
    bookTree(board),
  );
}
