import { expect, test } from 'vitest';
import { announce } from '../../../../renderer/shell/announcements.ts';

const viewOf = (id, length) => ({ game: { id, rows: Array.from({ length }) } });

test.for([
  [0, 'New game'],
  [1, 'Game with 1 row played'],
  [2, 'Game with 2 rows played'],
])('another game with %i rows is announced as "%s"', ([rows, words]) => {
  expect(announce(viewOf('before', 0), viewOf('after', rows))).toBe(words);
});
