import fc from 'fast-check';
import { expect, test } from 'vitest';
import { WBMIND } from '../../../../shared/rules/board.ts';
import { codeAt, countCodes, indexOfCode, parseCode } from '../../../../shared/rules/code.ts';
import { formatGameId, parseGameId } from '../../../../shared/rules/game-id.ts';
import { allCodes, anyGame, boardOf, idOf } from '../../../support/boards.ts';

const anyPuzzle = anyGame.map(({ board, code }) => ({ board, code }));

test('every index is a different legal code, so a uniform index is a uniform code', () => {
  for (const board of [WBMIND, boardOf('bulls-and-cows'), boardOf('6x6', { repeats: false })]) {
    const codes = allCodes(board);
    expect(new Set(codes.map((code) => parseCode(board, code))).size).toBe(countCodes(board));
    expect(codes.map((code) => indexOfCode(board, code))).toEqual([...codes.keys()]);
  }
  expect(countCodes(boardOf('bulls-and-cows'))).toBe(5040);
  expect(codeAt(boardOf('6x10'), 999_999)).toBe('JJJJJJ');
});

test('IDs that have been given out keep their meaning', () => {
  expect([
    idOf('ABBC'),
    idOf('3477', 'masterbrain'),
    idOf('9876', 'bulls-and-cows'),
    idOf('JJJJJJ', '6x10', { tries: 15, clues: '1994' }),
    idOf('AAA', '3x2', { tries: 4 }),
  ]).toEqual(['V2NF-J2GJ', 'P6VC-FY47', '18WY-XN3G', 'MBFW-3FMG', 'M0JH-NAAG']);
});

test('an ID holds any board and code, through case, spaces, dashes and look-alikes', () => {
  fc.assert(
    fc.property(anyPuzzle, (puzzle) => {
      const id = formatGameId(puzzle);
      const slips = [
        id,
        id.toLowerCase(),
        id.replace('-', ''),
        ` ${[...id].join(' ')}\n`,
        id.replace('-', '–'),
        id.replaceAll('0', 'O').replaceAll('1', 'I'),
        id.replaceAll('1', 'l'),
      ];
      for (const typed of slips) expect(parseGameId(typed)).toEqual(puzzle);
    }),
  );
});

test('any one wrong character, and any two swapped, are caught', () => {
  fc.assert(
    fc.property(anyPuzzle, (puzzle) => {
      const id = [...formatGameId(puzzle).replace('-', '')];
      const typos = id.flatMap((own, i) => [
        ...[...'0123456789ABCDEFGHJKMNPQRSTVWXYZ'].map((other) => id.with(i, other)),
        ...id.map((other, j) => id.with(i, other).with(j, own)),
      ]);
      for (const typo of typos.map((characters) => characters.join(''))) {
        if (typo !== id.join('')) expect(() => parseGameId(typo)).toThrow('typo');
      }
    }),
    { numRuns: 4 },
  );
});

test('neighbouring codes have unrelated IDs', () => {
  const ids = allCodes(WBMIND)
    .slice(0, 200)
    .map((code) => idOf(code).replace('-', ''));
  for (let i = 0; i < 8; i++) expect(new Set(ids.map((id) => id[i])).size).toBeGreaterThan(25);
});

test('an ID is found in a message, and a bad one is explained', () => {
  expect(
    parseGameId(`A well-made game, 2026-12-25 4/10\n⬛⬜\nsidemind play ${idOf('ABBC')}!`).code,
  ).toBe('ABBC');
  expect(() => parseGameId('ABC')).toThrow('has 8 letters and digits; this has 3');
  expect(() => parseGameId('ABCD-EFG!')).toThrow('never contains “!”');
});

test.each([
  '"V2NFJ2GJ"',
  'V2NFJ2GJ.',
  'Game ID: V2NF J2GJ',
  '(v2nf - j2gj)',
  'Play this V2NF J2GJ!',
  '“Ｖ２ＮＦ-Ｊ２ＧＪ”',
])('%s is an ID', (pasted) => {
  expect(parseGameId(pasted).code).toBe('ABBC');
  expect(() => parseGameId(pasted.replace(/[GgＧ](?=[JjＪ])/, 'H'))).toThrow('typo');
});

test('codes are read loosely and refused with a cause', () => {
  expect(parseCode(WBMIND, 'a, b b,c')).toBe('ABBC');
  expect(() => parseCode(WBMIND, 'ABC')).toThrow('has 3 symbols; this board takes 4');
  expect(() => parseCode(WBMIND, 'ABCG')).toThrow('“G” is not on this board, which uses A–F');
  expect(() => parseCode(boardOf('bulls-and-cows'), '1231')).toThrow('1 is there twice');
});
