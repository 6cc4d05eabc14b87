import { expect, test } from 'vitest';
import { parseClue } from '../../../../shared/notation/clue.ts';
import { parseRow } from '../../../../shared/rules/row-text.ts';
import { rowsOf } from '../../../../shared/rules/game.ts';
import { squaresOfPegs } from '../../../../shared/rules/score.ts';
import { isPossibleClue, smallestConflict } from '../../../../shared/solver/conflict.ts';
import { suggest } from '../../../../shared/solver/hint.ts';
import { reviewRow } from '../../../../shared/solver/review.ts';
import { chanceSentence, skillOf, suggestionSentence } from '../../../../shared/words/coaching.ts';
import { keyGuessOf, traceSentence, verdictOn } from '../../../../shared/words/review.ts';
import { translate } from '../../../../shared/words/translate.ts';
import { boardOf } from '../../../support/boards.ts';

const WBMIND = boardOf('wbmind');
const rows = (text) => text.split(' ').map((row) => parseRow(WBMIND, row));
const verdictText = (row) => verdictOn(row).map(translate).join(' ');
const suggestionText = (suggestion) => translate(suggestionSentence(suggestion));

test('a good probe is praised and explained; a wasted row is named', () => {
  const earlier = rows('AABC=3/0 AABD=3/0');
  const probe = suggest(WBMIND, earlier);
  expect(suggestionText(probe)).toMatch(/can’t be it, but splits them best/);
  const judge = (guess) =>
    verdictText(
      reviewRow(WBMIND, earlier, rowsOf({ board: WBMIND, code: 'AABF', moves: [guess] })[0]),
    );
  expect(judge(probe.guess)).toMatch('A perfect probe');
  expect(judge('CCCC')).toMatch(`${probe.guess} saves 1.0 guesses`);
});

test('a small cost goes unmentioned, and the worst fault leads', () => {
  const review = (board, code, ...moves) => {
    const played = rowsOf({ board, code, moves });
    return played.map((row, i) => reviewRow(board, played.slice(0, i), row));
  };
  const [opening] = review(WBMIND, 'FFFF', 'ABCD');
  expect(opening.cost).toBeGreaterThan(0.01);
  expect(verdictText(opening)).toMatch(/^A good guess\./);

  const lucky = review(WBMIND, 'AAAA', 'AAAA');
  expect(lucky[0].cost).toBeGreaterThan(0.1);
  expect(verdictText(lucky[0])).toMatch(/^Cracked it\./);
  const wasted = keyGuessOf(review(WBMIND, 'CFBC', 'AABC', 'AAAA', 'CFBC'), 'won');
  expect(wasted.index).toBe(1);
  expect(translate(wasted.reason)).toMatch(
    /^AAAA could leave \d+ codes; \w+ leaves at most \d+\.$/,
  );

  const risked = review(boardOf('wbmind', { tries: 4, repeats: false }), 'CDAB', 'CDBF', 'CDAB');
  expect(verdictText(risked[1])).toMatch('CDAB gave up a win that ABCF made certain.');
  expect(keyGuessOf(risked, 'won').index).toBe(1);
  expect(skillOf(risked)).toBeLessThan(100);
});

test('no chance is rounded to a figure that misleads', () => {
  expect([0, 1 / 2059, 0.015, 0.5, 0.996, 1].map(chanceSentence).map(translate)).toEqual([
    '0%',
    '1 in 2,059',
    '1 in 67',
    '50%',
    'over 99%',
    '100%',
  ]);
});

test.each([
  ['EEEE', 'none of these is in it'],
  ['AEEE', 'black for peg 1'],
  ['BAEE', 'white for pegs 1 and 2'],
  ['ABDE', 'black for pegs 1 and 2; white for peg 3'],
  ['ACDB', 'black for peg 1; white for pegs 2, 3 and 4'],
])('the squares of %s are traced to its pegs', (guess, trace) => {
  const squares = squaresOfPegs('ABCD', guess, 'standard');
  expect(translate(traceSentence('ABCD', squares))).toBe(`Against ABCD: ${trace}.`);
});

test('clues are read in every spelling', () => {
  const spellings =
    '1/2|1,2|1b2w|2W1B|BWW|wbw|1A2B|2B1A|1B2C|1-2|(1,2)|(1, 2)|1 2|BWW.|⬛⬜⬜➖|⬛️⬜️⬜️|１Ａ２Ｂ|１／２';
  for (const text of spellings.split('|'))
    expect([text, parseClue(text)]).toEqual([text, { black: 1, white: 2 }]);
  for (const text of ['0', '-', '....', '➖➖➖➖', '0A0B'])
    expect(parseClue(text)).toEqual({ black: 0, white: 0 });
  expect([parseClue('2B'), parseClue('2B', true)]).toEqual([
    { black: 2, white: 0 },
    { black: 0, white: 2 },
  ]);
  expect(() => parseClue('21')).toThrow('“21” is not a clue');
});

test('impossible clues and the smallest conflict are found', () => {
  expect(
    rows('ABCD=3/1 AAAA=0/1 ABCD=3/2 ABCD=2/2').map((row) => !isPossibleClue(WBMIND, row)),
  ).toEqual([true, true, true, false]);
  expect(smallestConflict(WBMIND, rows('EEFF=0/0 AAAA=0/0 CCDD=1/0 AABB=3/0'))).toEqual([1, 3]);
  expect(smallestConflict(WBMIND, rows('AABB=0/0 CCDD=0/0 EEFF=0/0'))).toEqual([0, 1, 2]);
  expect(smallestConflict(WBMIND, rows('AABB=0/0'))).toEqual([]);
});

test('an estimate promises no win that it has not seen', () => {
  const suggestion = suggest(boardOf('5x8', { tries: 5 }), []);
  expect(suggestion.winChance).toBeNull();
  expect(suggestionText(suggestion)).toMatch(/\(estimate\).*tries are short/);
});
