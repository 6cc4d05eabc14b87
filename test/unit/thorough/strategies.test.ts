// Whole strategies against their known totals, and whole games on the largest boards.
import { describe, expect, test } from 'vitest';
import { rowsOf } from '../../../shared/rules/game.ts';
import { score } from '../../../shared/rules/score.ts';
import { bookTree } from '../../../shared/solver/books.ts';
import { suggest } from '../../../shared/solver/hint.ts';
import { unpack } from '../../../shared/solver/packed.ts';
import { situationAfter } from '../../../shared/solver/situation.ts';
import { Search } from '../../../shared/solver/search.ts';
import { strategy } from '../../../shared/solver/strategy.ts';
import { summarise, treeJson } from '../../../shared/solver/tree.ts';
import { allCodes, boardOf } from '../../support/boards.ts';

/** Plays every code through a tree with the game's own scorer. */
function replay(board, tree) {
  const root = treeJson(board, tree);
  const lengths = allCodes(board).map((code) => {
    let length = 1;
    for (let node = root; node.guess !== code; length++) {
      const { black, white } = score(code, node.guess, board.clues);
      node = node.next[`${black}/${white}`];
    }
    return length;
  });
  return { total: lengths.reduce((a, b) => a + b), max: Math.max(...lengths) };
}

describe('strategies', () => {
  test.each([
    ['4x6', 'knuth', undefined, '5801 5 AABB'],
    ['4x7', 'knuth', undefined, '11613 6 ABCD'],
    ['4x8', 'knuth', undefined, '21230 6 ABCD'],
    ['4x9', 'knuth', undefined, '36120 7 ABCD'],
    ['4x10', 'knuth', undefined, '58103 7 ABCD'],
    ['5x8', 'knuth', 'AABBC', '183775 7 AABBC'],
    ['4x6', 'most-parts', undefined, '5668 6 AABC'],
    ['4x7', 'most-parts', undefined, '11388 6 AABC'],
    ['4x8', 'most-parts', undefined, '20896 7 AABC'],
    ['4x9', 'most-parts', undefined, '35802 7 AABC'],
    ['4x10', 'most-parts', undefined, '58011 8 AABC'],
    ['4x8', 'most-parts', 'ABCD', '20838 7 ABCD'],
    ['4x9', 'most-parts', 'ABCD', '35429 7 ABCD'],
    ['4x10', 'most-parts', 'ABCD', '57320 8 ABCD'],
    ['5x8', 'most-parts', 'AABBC', '181834 8 AABBC'],
  ])('%s by %s, opening %s, gives the known %s', (name, method, first, known) => {
    const tree = strategy(boardOf(name), method, first);
    const { total, max } = summarise(tree);
    expect(`${total} ${max} ${unpack(boardOf(name), tree.guess)}`).toBe(known);
  });

  test.each([
    ['wbmind', 5625],
    ['wbmind-7', 11228],
    ['wbmind-8', 20471],
    ['wbmind-9', 34700],
    ['wbmind-10', 55750],
    ['masterbrain', 55750],
    ['bulls-and-cows', 26274],
  ])('the book for %s finds every code in time, in at most %i guesses', (name, goal) => {
    const board = boardOf(name);
    const played = replay(board, bookTree(board));
    expect(played.total).toBeLessThanOrEqual(goal);
    expect(played.max).toBeLessThanOrEqual(board.tries);
    expect(summarise(bookTree(board))).toMatchObject(played);
  });

  test('without a book it searches: five tries cost 4x6 one guess more', () => {
    const board = boardOf('4x6', { tries: 5 });
    expect(replay(board, strategy(board, 'best'))).toEqual({ total: 5626, max: 5 });
    expect(
      new Search(boardOf('4x6'), Infinity).solve(situationAfter(boardOf('4x6'), [])).cost,
    ).toBe(5625);
  });
});

test.each([
  ['6x10', {}, 'JAJCBH'],
  ['6x10', { clues: '1994', tries: 15 }, 'JAJCBH'],
  ['6x10', { repeats: false }, 'JAICBH'],
  ['3x2', { tries: 4 }, 'BAB'],
])('on %s %j its guesses find %s, and repeat', (name, changes, code) => {
  const board = boardOf(name, changes);
  const moves = [];
  while (moves.at(-1) !== code && moves.length < board.tries)
    moves.push(suggest(board, rowsOf({ board, code, moves })).guess);
  expect(moves.at(-1)).toBe(code);
  expect(suggest(board, rowsOf({ board, code, moves: moves.slice(0, 1) }))).toMatchObject({
    guess: moves[1],
    exact: name === '3x2',
  });
});
