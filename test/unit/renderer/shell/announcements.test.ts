import { expect, test } from 'vitest';
import { announce } from '../../../../renderer/shell/announcements.ts';
import { idOf } from '../../../support/boards.ts';
import { player, textOf } from '../../../support/world.ts';

const gameOf = (id, length) => ({ id, rows: Array.from({ length }) });

test.for([
  [0, 'New game'],
  [1, 'Game with 1 row played'],
  [2, 'Game with 2 rows played'],
])('another game with %i rows is announced as "%s"', ([rows, words]) => {
  expect(textOf(announce(gameOf('before', 0), gameOf('after', rows), false))).toBe(words);
});

test.for([
  [{ type: 'type', symbol: 'F' }, 'F in position 4'],
  [{ type: 'erase' }, 'Nothing in position 4'],
  [{ type: 'move-cursor', by: -1 }, 'Position 3, B'],
  [{ type: 'hold' }, 'Position 4 held'],
  [{ type: 'clear-row' }, 'empty empty empty empty'],
  [{ type: 'cross', symbol: 'E' }, 'E crossed off'],
  [{ type: 'use-tool', tool: 'strike', symbol: 'E', position: 0 }, 'Position 1 is anything but E'],
  [{ type: 'submit' }, 'Guess 1: ABBC, 4 black, 0 white. Cracked in 1, unaided.'],
])('%j is heard as "%s"', ([move, words]) => {
  const you = player().start(idOf('ABBC')).type('ABBC');
  const before = you.view;
  expect(textOf(announce(before, you.play(move).view, true))).toBe(words);
});
