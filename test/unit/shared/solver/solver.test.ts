import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { assembleKernel } from '../../../../build/solver/assemble.ts';
import { rowsOf } from '../../../../shared/rules/game.ts';
import { rowRulingOut, score } from '../../../../shared/rules/score.ts';
import { advise } from '../../../../shared/solver/advise.ts';
import { rowsAgainst } from '../../../../shared/solver/conflict.ts';
import { LOSS } from '../../../../shared/solver/costs.ts';
import kernelBytes from '../../../../shared/solver/generated/kernel.json';
import {
  FIRST_PART,
  Kernel,
  LARGEST,
  NEXT_PART,
  PARTS,
  WINS,
} from '../../../../shared/solver/kernel.ts';
import { clueId, clueOf, openClues, pack, unpack } from '../../../../shared/solver/packed.ts';
import { situationAfter } from '../../../../shared/solver/situation.ts';
import { Search } from '../../../../shared/solver/search.ts';
import { allCodes, anyBoard, anyCode, anyGame, boardOf } from '../../../support/boards.ts';

describe('the kernel', () => {
  test('is built from its source', async () => expect(kernelBytes).toEqual(await assembleKernel()));

  test('counts what the plain scorer counts, on any board and under both rules', () => {
    const sets = anyBoard.chain((board) => {
      const some = (maxLength) =>
        fc.uniqueArray(anyCode(board), { minLength: 1, maxLength, size: 'max' });
      return fc.tuple(fc.constant(board), some(600), some(20));
    });
    fc.assert(
      fc.property(sets, ([board, codes, others]) => {
        const guesses = [...others, codes[0]];
        const packed = (list) => Int32Array.from(list, (code) => pack(board, code));
        const found = [];
        const kernel = new Kernel(board);
        kernel.scan(packed(codes), packed(guesses), (_guess, place) => {
          found.push(
            [
              LARGEST,
              PARTS,
              WINS,
              ...openClues(board).map((_, i) => FIRST_PART + i * NEXT_PART),
            ].map((offset) => kernel.results[place + offset]),
          );
        });
        const expected = guesses.map((guess) => {
          const clues = codes.map((code) => clueId(score(code, guess, board.clues)));
          expect(codes.map((code) => clueOf(board, pack(board, code), pack(board, guess)))).toEqual(
            clues,
          );
          const sizes = [8 * board.positions, ...openClues(board)].map(
            (id) => clues.filter((clue) => clue === id).length,
          );
          return [Math.max(...sizes), new Set(clues).size, ...sizes];
        });
        expect(found).toEqual(expected);
      }),
      { numRuns: 100 },
    );
  });
});

/** Tries every guess, with no symmetry and no bounds. */
function bruteForce(board, codes, tries, guesses = allCodes(board), known = new Map()) {
  if (tries === 0) return codes.length * LOSS;
  if (codes.length === 1) return 1;
  const key = `${tries} ${codes.join()}`;
  if (known.has(key)) return known.get(key);
  const costs = guesses.map((guess) => {
    const parts = [];
    for (const code of codes) {
      if (code === guess) continue;
      const clue = clueId(score(code, guess, board.clues));
      parts[clue] ??= [];
      parts[clue].push(code);
    }
    if (parts.some((part) => part.length === codes.length)) return Infinity;
    return parts.reduce(
      (sum, part) => sum + bruteForce(board, part, tries - 1, guesses, known),
      codes.length,
    );
  });
  const best = Math.min(...costs);
  known.set(key, best);
  return best;
}

describe('advice', () => {
  test('an exact answer is what brute force finds, also when tries are short', () => {
    const small = anyGame.filter(({ board }) => board.symbols ** board.positions <= 256);
    fc.assert(
      fc.property(small, fc.integer({ min: 1, max: 4 }), ({ board, code, guesses }, tries) => {
        const rows = rowsOf({ board, code, moves: guesses.slice(0, 2) });
        const position = { ...situationAfter(board, rows), tries };
        fc.pre(position.codes.length > 2 && position.codes.length < 20);
        const codes = [...position.codes].map((left) => unpack(board, left));
        expect(new Search(board, Infinity).solve(position).cost).toBe(
          bruteForce(board, codes, tries),
        );
      }),
      { numRuns: 60 },
    );
  });

  // Ville, arXiv:1305.1010.
  test.each([
    ['3x2', 18],
    ['3x3', 73],
    ['3x4', 206],
    ['4x4', 905],
  ])('best play on %s takes the published %i guesses', (name, total) => {
    const board = boardOf(name);
    expect(new Search(board, Infinity).solve(situationAfter(board, [])).cost).toBe(total);
    if (total < 100) expect(bruteForce(board, allCodes(board), 5)).toBe(total);
  });

  test('on 4x6 it is exact after a poor start', () => {
    const board = boardOf('wbmind');
    const rows = rowsOf({ board, code: 'BADC', moves: ['ABCD'] });
    const position = situationAfter(board, rows);
    const derangements = [...position.codes].map((code) => unpack(board, code));
    expect(derangements).toHaveLength(9);
    expect(advise(board, rows, position)).toMatchObject({
      exact: true,
      cost: bruteForce(board, derangements, 4),
    });
  });
});

test('a draft contradicts a row exactly when no completion of it fits the clue', () => {
  const small = anyGame.filter(({ board }) => board.symbols ** board.positions <= 1300);
  fc.assert(
    fc.property(small, fc.nat(63), ({ board, code, guesses: [typed, ...moves] }, filled) => {
      const draft = [...typed].map((symbol, i) => ((filled >> i) & 1 ? symbol : null));
      const completions = allCodes(board).filter((each) =>
        draft.every((symbol, i) => !symbol || symbol === each[i]),
      );
      const rows = rowsOf({ board, code, moves });
      const against = rows.flatMap((row, i) =>
        completions.every((each) => rowRulingOut(each, [row], board.clues) === 0) ? i : [],
      );
      expect(rowsAgainst(board, rows, draft)).toEqual(against);
    }),
  );
});
