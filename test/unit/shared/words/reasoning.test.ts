import { expect, test } from 'vitest';
import { givenRows } from '../../../../shared/rules/puzzle-id.ts';
import { prove } from '../../../../shared/solver/proofs/proof.ts';
import { makePuzzle } from '../../../../shared/solver/puzzles.ts';
import { litBy, reasoningOf } from '../../../../shared/words/reasoning.ts';
import { seeded } from '../../../support/random.ts';

test('a whole step ends in a conclusion, lights its rows, and shows no impossible count', () => {
  const { below } = seeded('whole steps');
  for (let round = 0; round < 8; round++) {
    const puzzle = makePuzzle(7, below);
    const rows = givenRows(puzzle);
    for (const step of prove(puzzle.board, rows)) {
      const { lines } = reasoningOf(puzzle.board, rows, step, 1);
      expect(lines.at(-1).facts).not.toEqual([]);
      const lit = litBy(lines);
      expect(new Set(lit.rows)).toEqual(new Set(step.rows));
      expect(lit.supposed !== undefined).toBe(step.technique === 'suppose');
      const ranges = Object.values(lit.supposed?.counts ?? {});
      expect(ranges.filter(([least, most]) => least > most)).toEqual([]);
    }
  }
});
