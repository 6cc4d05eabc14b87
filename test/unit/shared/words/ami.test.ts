import fc from 'fast-check';
import { expect, test } from 'vitest';
import { amiRemarks } from '../../../../shared/words/ami.ts';
import { rowsOf } from '../../../../shared/rules/game.ts';
import { anyGame, boardOf } from '../../../support/boards.ts';

test('she speaks after every try, never repeats herself, and never takes a remark back', () => {
  fc.assert(
    fc.property(anyGame, fc.string(), ({ board, code, guesses }, seed) => {
      const rows = rowsOf({ board, code, moves: guesses.filter((guess) => guess !== code) });
      const remarks = amiRemarks(board, rows, seed);
      expect(new Set(remarks.filter(Boolean)).size).toBe(rows.length);
      expect(amiRemarks(board, rows.slice(0, -1), seed)).toEqual(remarks.slice(0, -1));
    }),
  );
});

test('fifteen identical clues get fifteen different remarks', () => {
  const rows = Array(15).fill({ guess: 'AAAA', clue: { black: 0, white: 0 } });
  expect(new Set(amiRemarks(boardOf('wbmind', { tries: 15 }), rows, '').filter(Boolean)).size).toBe(
    15,
  );
});

test.each([
  [['3477'], /First try/],
  [['0000'], /single square|empty box|Nothing at all/],
  [['3999', '3388'], /That clue again|Same answer/],
  [['7734'], /wrong chair|Everything is white/],
  [['0', '1', '2', '3', '4', '5', '6'], /One try left|Last try/],
  [['0', '1', '2', '3', '4', '5', '6', '8'], /Out of tries|got away/],
  [['0', '1', '2', '3', '4', '5', '6', '3477'], /very last try|nothing to spare/],
])('after %j she says something true', (guesses, expected) => {
  const board = boardOf('masterbrain');
  const rows = rowsOf({ board, code: '3477', moves: guesses.map((guess) => guess.padEnd(4, '0')) });
  for (const seed of 'abcdef') expect(amiRemarks(board, rows, seed).at(-1)).toMatch(expected);
});
