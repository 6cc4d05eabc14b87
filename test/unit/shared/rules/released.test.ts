// Other programs may import shared/rules, so what it has exported stays.
import { expect, test } from 'vitest';
import { boardTitle, describeBoard, WBMIND } from '../../../../shared/rules/board.ts';
import { codeProblem, repeatProblem, symbolProblem } from '../../../../shared/rules/code.ts';
import { describeResult, RowError } from '../../../../shared/rules/game.ts';
import { describeRow } from '../../../../shared/rules/score.ts';
import released from '../../../fixtures/eb5084b/rules-exports.json' with { type: 'json' };

const modules = import.meta.glob('../../../../shared/rules/*.ts', { eager: true });

test.for(Object.entries(released))('%s keeps its exports', ([file, names]) => {
  const module = modules[`../../../../shared/rules/${file}`];
  expect(Object.keys(module)).toEqual(expect.arrayContaining(names));
});

test('the functions that gave English text still do', () => {
  const custom = { ...WBMIND, positions: 5, repeats: false, clues: '1994' };
  expect(boardTitle(WBMIND)).toBe('WBMind');
  expect(describeBoard(custom)).toBe('Custom 5×6 A–F, 10 tries, no repeats, 1994 clues');
  expect(symbolProblem(WBMIND, 'G')).toBe('“G” is not on this board, which uses A–F.');
  expect(repeatProblem(custom, 'AA')).toBe('A is there twice, and this board allows no repeats.');
  expect(codeProblem(WBMIND, 'A')).toBe('“A” has 1 symbol; this board takes 4.');
  expect(codeProblem(WBMIND, 'AAAA')).toBeUndefined();
  expect(describeResult('won', 3)).toBe('Cracked in 3');
  expect(describeRow({ guess: 'ABCD', clue: { black: 2, white: 1 } }, 1)).toBe(
    'Guess 2: ABCD, 2 black, 1 white',
  );
  expect(new RowError('No.', 2)).toMatchObject({ message: 'No.', row: 2 });
});
