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
  const words = [`${positions}x${symbols}`];
  if (!repeats) words.push('no repeats');
  if (clues === '1994') words.push('1994');
  return words.join(' ');
}

/** A book is its guesses end to end, with one hex digit for each symbol. */
function readBook(board: Board, book: string): Tree {
  let offset = 0;
  return buildTree(board, () => {
    const digits = book.slice(offset, offset + board.positions);
    offset += board.positions;
    return parseInt(digits, 16);
  });
}

/** The shipped strategy for a board, if there is one that always wins within its tries. */
export function bookTree(board: Board): Tree | undefined {
  const name = bookName(board);
  const book = (books as Record<string, string>)[name];
  if (!book) return undefined;
  const tree = trees.get(name) ?? readBook(board, book);
  trees.set(name, tree);
  return summarise(tree).max <= board.tries ? tree : undefined;
}

/** The rest of the shipped strategy, for a game that has followed it so far. */
export function bookLine(board: Board, rows: readonly Row[]): Tree | undefined {
  let tree = bookTree(board);
  for (const { guess, clue } of rows) {
    if (tree?.guess !== pack(board, guess)) return undefined;
    tree = tree.next.get(clueId(clue));
  }
  return tree;
}
