import fc from 'fast-check';
import { boardRefusal, parseBoard } from '../../shared/rules/board.ts';
import { codeAt, countCodes } from '../../shared/rules/code.ts';
import { formatGameId } from '../../shared/rules/game-id.ts';

export const anyBoard = fc
  .record({
    positions: fc.integer({ min: 3, max: 6 }),
    symbols: fc.integer({ min: 2, max: 10 }),
    tries: fc.integer({ min: 4, max: 15 }),
    repeats: fc.boolean(),
    clues: fc.constantFrom('standard', '1994'),
    layout: fc.constantFrom('wbmind', 'masterbrain'),
  })
  .map((board) => ({ ...board }))
  .filter((board) => !boardRefusal(board));

export const anyCode = (board) =>
  fc.nat(countCodes(board) - 1).map((index) => codeAt(board, index));

/** A board, its secret and some different guesses. */
export const anyGame = anyBoard.chain((board) =>
  fc.record({
    board: fc.constant(board),
    code: anyCode(board),
    guesses: fc.uniqueArray(anyCode(board), { minLength: 1, maxLength: board.tries, size: 'max' }),
  }),
);

export const allCodes = (board) =>
  Array.from({ length: countCodes(board) }, (_, index) => codeAt(board, index));

export const boardOf = (name, changes = {}) => ({ ...parseBoard(name), ...changes });

export const idOf = (code, name = 'wbmind', changes = {}) =>
  formatGameId({ board: boardOf(name, changes), code });
