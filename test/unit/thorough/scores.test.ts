import { expect, test } from 'vitest';
import { WBMIND } from '../../../shared/rules/board.ts';
import { score } from '../../../shared/rules/score.ts';
import { allCodes } from '../../support/boards.ts';
import { digitsOf, plainScore } from '../../support/plain-scorer.ts';

test('all 1296 x 1296 pairs agree with a scorer that counts symbols', () => {
  const codes = allCodes(WBMIND).map((text) => ({ text, digits: digitsOf(text) }));
  let agreed = 0;
  for (const code of codes) {
    for (const guess of codes) {
      const { black, white } = score(code.text, guess.text, 'standard');
      if (black * 8 + white === plainScore(code.digits, guess.digits, 6)) agreed++;
    }
  }
  expect(agreed).toBe(1296 * 1296);
});
