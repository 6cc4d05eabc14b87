import fc from 'fast-check';
import { expect, test } from 'vitest';
import { squaresOfPegs, score } from '../../../../shared/rules/score.ts';
import { anyGame } from '../../../support/boards.ts';

const short = ({ black, white }) => `${black}/${white}`;

test.each([
  ['ABBC', '4/0', '4/0'],
  ['ABCD', '2/1', '2/1'],
  ['BBDD', '1/0', '1/1'],
  ['BCAB', '0/4', '0/4'],
  ['CCBE', '1/2', '1/1'],
  ['DEFF', '0/0', '0/0'],
])(
  'WBMind’s manual: %s against ABBC is printed as %s and is %s by the standard rule',
  (guess, printed, standard) => {
    expect(short(score('ABBC', guess, '1994'))).toBe(printed);
    expect(short(score('ABBC', guess, 'standard'))).toBe(standard);
  },
);

test.each([
  ['3477', '2131', '0/1'],
  ['3477', '3999', '1/0'],
  ['3477', '3388', '1/0'],
  ['1122', '1234', '1/1'],
  ['1234', '1122', '1/1'],
  ['1111', '1234', '1/0'],
  ['1234', '1111', '1/0'],
])('MasterBrain’s manual, and repeats: %s guessed as %s is %s', (code, guess, clue) => {
  expect(short(score(code, guess, 'standard'))).toBe(clue);
});

test('standard clues are symmetric, and never all black but for one white', () => {
  fc.assert(
    fc.property(anyGame, ({ board, code, guesses: [guess] }) => {
      const clue = score(code, guess, 'standard');
      expect(score(guess, code, 'standard')).toEqual(clue);
      expect(clue.black === board.positions).toBe(code === guess);
      expect(clue).not.toEqual({ black: board.positions - 1, white: 1 });
    }),
  );
});

test('1994 clues follow their definition on every board', () => {
  fc.assert(
    fc.property(anyGame, ({ code, guesses: [guess] }) => {
      const blacks = [...guess].filter((letter, i) => code[i] === letter);
      const whites = [...guess].filter(
        (letter) => code.includes(letter) && !blacks.includes(letter),
      );
      expect(score(code, guess, '1994')).toEqual({ black: blacks.length, white: whites.length });
    }),
  );
});

test('each square is traced to a peg', () => {
  expect(squaresOfPegs('ABBC', 'CCBE', 'standard')).toEqual(['white', 'blank', 'black', 'blank']);
  expect(squaresOfPegs('ABBC', 'CCBE', '1994')).toEqual(['white', 'white', 'black', 'blank']);
});
