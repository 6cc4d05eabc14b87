import { expect, test } from 'vitest';
import { givenRows } from '../../../../shared/rules/puzzle-id.ts';
import { rowRulingOut } from '../../../../shared/rules/score.ts';
import { codesLeft } from '../../../../shared/solver/packed.ts';
import { LEVELS } from '../../../../shared/solver/levels.ts';
import { prove } from '../../../../shared/solver/proofs/proof.ts';
import { tierOf } from '../../../../shared/solver/proofs/techniques.ts';
import { anyPuzzle, makePuzzle, parseAnyId } from '../../../../shared/solver/puzzles.ts';
import { linesOf } from '../../../../shared/words/proofs.ts';
import { allCodes } from '../../../support/boards.ts';
import { seeded } from '../../../support/random.ts';
import { textOf } from '../../../support/world.ts';

const stepsOf = (puzzle) => prove(puzzle.board, givenRows(puzzle));
/** The message area sets anything longer in smaller type. */
const TWO_LINES = 84;

test.for(LEVELS.map(({ technique }, index) => [index + 1, technique]))(
  'level %i has one answer, no spare row, and a short proof whose hardest technique is %s',
  ([level, technique]) => {
    const { below } = seeded(`level ${level}`);
    for (let round = 0; round < 5; round++) {
      const puzzle = makePuzzle(level, below);
      const { board, code } = puzzle;
      const rows = givenRows(puzzle);
      const fitting = allCodes(board).filter(
        (each) => rowRulingOut(each, rows, 'standard') === undefined,
      );
      expect(fitting).toEqual([code]);
      for (const spare of rows.keys()) {
        expect(codesLeft(board, rows.toSpliced(spare, 1)).length).toBeGreaterThan(1);
      }
      expect(parseAnyId(`Try this: ${puzzle.id.toLowerCase()}!`)).toEqual(puzzle);

      const steps = stepsOf(puzzle);
      expect(steps.at(-1).after.positions.join('')).toBe(code);
      expect(steps.length).toBeLessThanOrEqual(12);
      expect(Math.max(...steps.map((step) => tierOf(step.technique)))).toBe(tierOf(technique));
      const lines = steps.flatMap((step) => linesOf(board, rows, step));
      const hints = lines.filter(({ isAside }) => !isAside).map((line) => textOf(line.sentence));
      expect(hints.filter((text) => text.length > TWO_LINES)).toEqual([]);
    }
  },
);

test('nearly all puzzles of 4x6 are proved without trying every code', () => {
  const { below } = seeded('named');
  const proofs = Array.from({ length: 200 }, () => stepsOf(anyPuzzle(4, below)));
  const withCases = proofs.filter((steps) => steps.some(({ technique }) => technique === 'cases'));
  expect(withCases.length).toBeLessThanOrEqual(4);
});
