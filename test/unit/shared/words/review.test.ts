import { expect, test } from 'vitest';
import { sentence } from '../../../../shared/base/sentence.ts';
import { rowsOf } from '../../../../shared/rules/game.ts';
import { compareGuesses, reviewRow } from '../../../../shared/solver/review.ts';
import { comparisonSentence, keyGuessOf, verdictOn } from '../../../../shared/words/review.ts';
import { translate } from '../../../../shared/words/translate.ts';
import { allCodes, boardOf } from '../../../support/boards.ts';

const WBMIND = boardOf('wbmind');
const verdictText = (row) => verdictOn(row).map(translate).join(' ');

/** Judges the last of the moves. */
function judge(code, moves, board = WBMIND) {
  const rows = rowsOf({ board, code, moves });
  return reviewRow(board, rows.slice(0, -1), rows.at(-1));
}

function lead(rows, status = 'won') {
  const { heading, reason } = keyGuessOf(rows, status);
  return `${translate(heading)} ${translate(reason)}`;
}

const opening = judge('AEEF', ['AABB']);
const second = judge('AEEF', ['AABB', 'CCDD']);

function withChances(chance, bestChance) {
  return {
    ...second,
    played: { ...second.played, winChance: chance },
    better: { ...second.better, winChance: bestChance },
  };
}

test('a game in which nothing mattered was well played', () => {
  expect(lead([opening, second])).toBe(
    'Well played. Row 2 told you most: CCDD took 256 codes down to 32.',
  );
  expect(lead([opening, second], 'gave-up')).toMatch(/^Well played, as far as it went\./);
  expect(keyGuessOf([], 'gave-up')).toBeUndefined();
});

test('a quarter of a guess matters, and near counts are not given as the reason', () => {
  expect(lead([opening, { ...second, cost: 0.249 }])).toMatch(/^Well played/);
  expect(lead([opening, { ...second, cost: 0.25 }])).toBe(
    'Row 2 mattered most. ACCD could have been the code; CCDD could not, by row 1.',
  );
});

test.each([
  [0.58, 0.6, false],
  [0.54, 0.6, true],
  [0.999, 1, true],
  [0, 0.01, true],
  [0, 0, false],
])('a chance of %s in place of %s matters: %s', (chance, bestChance, matters) => {
  expect(lead([withChances(chance, bestChance)]).includes('mattered most')).toBe(matters);
});

test('a ruled-out guess names the row that it contradicts, and how', () => {
  expect(verdictText(second)).toMatch(
    'Row 1 had ruled out CCDD. With that code, row 1 would get 0 black, 0 white, not 1 black, 0 white.',
  );
  expect(verdictText(judge('AEEF', ['AABB', 'CCDD', 'ACCC']))).toMatch(
    'Row 2 had ruled out ACCC. With that code, row 2 would get 1 black, 1 white, not 0 black, 0 white.',
  );
});

test.each(['standard', '1994'])('with %s clues, no ruled-out guess goes unexplained', (clues) => {
  const board = boardOf('3x4', { clues, tries: 4 });
  for (const earlier of [['AAB'], ['AAB', 'BCC'], ['AAA', 'AAB', 'ABA']]) {
    for (const guess of allCodes(board)) {
      const row = judge('DCD', [...earlier, guess], board);
      const text = verdictText(row);
      const reasons = text.match(/had ruled out|probe/g) ?? [];
      expect(reasons, text).toHaveLength(row.played.possible ? 0 : 1);
    }
  }
});

test('a ruled-out last try is no probe, and matters however little it cost', () => {
  const wasted = { ...second, cost: 0.001, isLastTry: true };
  expect(verdictText(wasted)).toMatch(/^Row 1 had ruled out CCDD\./);
  expect(verdictText(wasted)).not.toMatch(/probe|good|Best/);
  expect(lead([wasted], 'lost')).toMatch('It was your last try, and CCDD could not be the code.');
});

test.each([
  ['ACCD', 'AAAA', 'ACCD is better than your earlier AAAA. It saves 0.8 guesses on average.'],
  ['ACCC', 'ACCD', 'ACCC is worse than your earlier ACCD. It adds 0.2 guesses on average.'],
  ['AAAA', 'CCDD', 'AAAA is worse than your earlier CCDD. Row 1 had ruled it out.'],
  ['EEFF', 'CCDD', 'EEFF is about as good as your earlier CCDD.'],
  ['CCDD', 'CCDD', 'You played CCDD last time too.'],
])('%s is compared with %s', (fresh, old, text) => {
  const earlier = rowsOf({ board: WBMIND, code: 'AEEF', moves: ['AABB'] });
  expect(translate(comparisonSentence(compareGuesses(WBMIND, earlier, fresh, old)))).toBe(text);
});

test('the chance to win comes before the cost, and a result before the reason', () => {
  const safe = { ...withChances(1, 1), guess: 'ACCD', cost: 0.5 };
  const risky = withChances(0.9, 1);
  expect(translate(comparisonSentence({ fresh: safe, old: risky }))).toBe(
    'ACCD is better than your earlier CCDD. It gave you more chance to win.',
  );
  const result = sentence('end-won-practice', { guesses: 2 });
  expect(translate(comparisonSentence({ fresh: risky, old: safe }, result))).toBe(
    'Cracked in 2, in practice. CCDD is worse than your earlier ACCD.',
  );
});

test('every comparison fits the message area, with the longest codes', () => {
  const sorts = [
    second,
    withChances(0.5, 1),
    { ...second, cost: 1.5 },
    { ...second, cost: 1.5, ruledOutBy: undefined },
  ];
  for (const fresh of sorts) {
    for (const old of sorts) {
      const both = { fresh: { ...fresh, guess: 'ABCDEF' }, old: { ...old, guess: 'FEDCBA' } };
      expect(translate(comparisonSentence(both)).length).toBeLessThanOrEqual(76);
    }
  }
});
