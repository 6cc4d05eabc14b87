import { expect, test } from 'vitest';
import { list, paragraph, sentence, verbatim } from '../../../../shared/base/sentence.ts';
import { spoken } from '../../../../shared/words/spelling.ts';

test.for([
  [sentence('advice-best', { guess: 'AEE' }), 'A E E is best.'],
  [paragraph([sentence('survey-one-code', { code: '3477' })]), 'Only 3 4 7 7 fits.'],
  [sentence('survey-codes', { count: 2, codes: 'AB BA' }), '2 fit: A B, B A'],
  [sentence('survey-codes', { count: 2, codes: list(['AB', 'BA'], 'and') }), '2 fit: A B and B A'],
  [sentence('statistics-daily-streak-value', { current: 12, best: 34 }), '12 (best 34)'],
  [sentence('reasons-now-possible', { codes: 'AB · C' }), 'Now possible: A B, C'],
  [verbatim('BAD 1994'), 'BAD 1994'],
])('codes are spelled, and nothing else is: %#', ([words, heard]) => {
  expect(spoken(words)).toBe(heard);
});
