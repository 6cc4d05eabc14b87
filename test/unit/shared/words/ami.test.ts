import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rowsOf } from '../../../../shared/rules/game.ts';
import { amiRemarkSentences } from '../../../../shared/words/ami.ts';
import { translate } from '../../../../shared/words/translate.ts';
import { allCodes, anyGame, boardOf } from '../../../support/boards.ts';

const amiRemarks = (board, rows, seed) => amiRemarkSentences(board, rows, seed).map(translate);

test('she speaks after every try, and never takes a remark back', () => {
  fc.assert(
    fc.property(anyGame, fc.string(), ({ board, code, guesses }, seed) => {
      const rows = rowsOf({ board, code, moves: guesses.filter((guess) => guess !== code) });
      const remarks = amiRemarks(board, rows, seed);
      expect(remarks.filter(Boolean).length).toBe(rows.length);
      expect(amiRemarks(board, rows.slice(0, -1), seed)).toEqual(remarks.slice(0, -1));
    }),
  );
});

test('she repeats a remark only when all that fit the clue are used, and then the oldest', () => {
  const rows = Array(10).fill({ guess: 'AAAA', clue: { black: 0, white: 0 } });
  const remarks = amiRemarks(boardOf('wbmind', { tries: 15 }), rows, '');
  expect(new Set(remarks.slice(0, 5)).size).toBe(5);
  expect(remarks.slice(5)).toEqual(remarks.slice(0, 5));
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

const count = (text, symbol) => text.split(symbol).length - 1;
const sorted = (text) => [...'ABCD'].map((symbol) => count(text, symbol)).join();
const inPlace = (code, guess) => [...guess].filter((symbol, i) => symbol === code[i]).length;
/** What each remark tells the player about the code, worked out without the scorer. */
const CLAIMS = [
  [
    /right guests|furniture/,
    (code, guess) => sorted(code) === sorted(guess) && inPlace(code, guess) === 0,
  ],
  [/seating plan/, (code, guess) => sorted(code) === sorted(guess)],
  [/All but one|one peg is wrong|One short/, (code, guess) => inPlace(code, guess) === 3],
  [
    /single square|empty box|Nothing at all/,
    (code, guess) => [...guess].every((symbol) => !code.includes(symbol)),
  ],
  [
    /wrong address|Nothing in place/,
    (code, guess) =>
      inPlace(code, guess) === 0 && [...guess].some((symbol) => code.includes(symbol)),
  ],
  [
    /you have in place/,
    (code, guess) =>
      [...new Set(guess)].reduce(
        (sum, symbol) => sum + Math.min(count(code, symbol), count(guess, symbol)),
        0,
      ) === inPlace(code, guess),
  ],
  [
    /wandering/,
    (code, guess) =>
      inPlace(code, guess) > 0 &&
      [...guess].some((symbol, i) => symbol !== code[i] && code.includes(symbol)),
  ],
];

test.each(['standard', '1994'])('every remark is true of every code, with %s clues', (clues) => {
  const board = boardOf('4x4', { clues });
  const untrue = new Set();
  for (const code of ['AAAA', 'AAAB', 'AABB', 'ABBC', 'ABCD']) {
    for (const guess of allCodes(board)) {
      // The same row again and again uses up every line that its clue allows.
      const rows = rowsOf({ board, code, moves: Array(guess === code ? 1 : 9).fill(guess) });
      for (const remark of amiRemarks(board, rows, '')) {
        const claims = CLAIMS.filter(([words]) => words.test(remark));
        if (claims.some(([, holds]) => !holds(code, guess))) untrue.add(remark);
      }
    }
  }
  expect([...untrue]).toEqual([]);
});
