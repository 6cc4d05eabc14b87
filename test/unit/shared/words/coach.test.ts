import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseClue, parseRow } from '../../../../shared/rules/clue-text.ts';
import { rowsOf } from '../../../../shared/rules/game.ts';
import { rowRulingOut } from '../../../../shared/rules/score.ts';
import { isPossibleClue, smallestConflict } from '../../../../shared/solver/conflict.ts';
import { deductions } from '../../../../shared/solver/deduce.ts';
import { suggest, survey } from '../../../../shared/solver/hint.ts';
import { codesLeft } from '../../../../shared/solver/packed.ts';
import { reviewRow } from '../../../../shared/solver/review.ts';
import {
  describeDeduction,
  describeSuggestion,
  describeSurvey,
  luckOf,
  skillOf,
  verdictOn,
} from '../../../../shared/words/coaching.ts';
import { allCodes, anyGame, boardOf } from '../../../support/boards.ts';

const WBMIND = boardOf('wbmind');
const rows = (text) => text.split(' ').map((row) => parseRow(WBMIND, row));

/** Reviews a strategy against each code. Games share their first rows, so answers are reused. */
function reviewAll(board, codes, choose) {
  const known = new Map();
  const once = (key, work) =>
    known.get(JSON.stringify(key)) ??
    known.set(JSON.stringify(key), work()).get(JSON.stringify(key));
  return codes.map((code) => {
    const [moves, judged] = [[], []];
    while (moves.at(-1) !== code && moves.length < board.tries) {
      const earlier = rowsOf({ board, code, moves });
      moves.push(once(['guess', earlier], () => choose(earlier)));
      const played = rowsOf({ board, code, moves });
      judged.push(once(played, () => reviewRow(board, earlier, played.at(-1))));
    }
    return judged;
  });
}

const mean = (values) => values.reduce((a, b) => a + b) / values.length;

test('best play has full skill whatever the code, and its luck averages out', () => {
  const games = reviewAll(WBMIND, allCodes(WBMIND), (earlier) => suggest(WBMIND, earlier).guess);
  expect(new Set(games.map(skillOf))).toEqual(new Set([100]));
  expect(mean(games.map(luckOf))).toBeCloseTo(0, 9);
  // Par, less luck, is the length of the game.
  for (const game of games) expect(5625 / 1296 - luckOf(game)).toBeCloseTo(game.length, 9);
});

test('best play has full skill where it is an estimate too', () => {
  const board = boardOf('masterbrain');
  expect(
    reviewAll(board, ['3477', '9990'], (earlier) => suggest(board, earlier).guess).map(skillOf),
  ).toEqual([100, 100]);
});

test('weak play loses skill, and its luck still averages out', () => {
  const board = boardOf('3x5', { tries: 4, clues: '1994' });
  const codes = allCodes(board);
  const games = reviewAll(board, codes, (earlier) =>
    codes.find((code) => rowRulingOut(code, earlier, '1994') === undefined),
  );
  expect(Math.max(...games.map(skillOf))).toBeLessThan(95);
  expect(mean(games.map(luckOf))).toBeCloseTo(0, 9);
});

test('a good probe is praised and explained; a wasted row is named', () => {
  const earlier = rows('AABC=3/0 AABD=3/0');
  const probe = suggest(WBMIND, earlier);
  expect(describeSuggestion(probe)).toMatch(/can’t be it, but splits them best/);
  const judge = (guess) =>
    verdictOn(
      reviewRow(WBMIND, earlier, rowsOf({ board: WBMIND, code: 'AABF', moves: [guess] })[0]),
    );
  expect(judge(probe.guess)).toMatch('A perfect probe');
  expect(judge('CCCC')).toMatch(`Row 1 ruled it out. ${probe.guess} saves 1.00 guesses`);
});

test('every deduction is true of the real code', () => {
  const holds = (fact, code) => {
    const [, position, not, symbols] = /^Position (\d) is (not )?(.*)\./.exec(fact) ?? [];
    if (position) return symbols.split(/, | or /).includes(code[position - 1]) !== Boolean(not);
    if (fact.startsWith('There is no'))
      return fact
        .slice(12, -1)
        .split(/, | or /)
        .every((symbol) => !code.includes(symbol));
    if (fact.includes('at least one')) return code.includes(fact.at(-2));
    return (
      code.split(fact[0]).length - 1 <=
      ['', 'once.', 'twice.', 'three', 'four', 'five'].indexOf(fact.split(' ')[4])
    );
  };
  fc.assert(
    fc.property(
      anyGame.filter(({ board }) => board.positions < 6),
      ({ board, code, guesses }) => {
        const facts = deductions(
          board,
          codesLeft(board, rowsOf({ board, code, moves: guesses.slice(0, 3) })),
        ).map(describeDeduction);
        expect(facts.length > 0 || !board.repeats).toBe(true);
        expect(facts.filter((fact) => !holds(fact, code))).toEqual([]);
      },
    ),
  );
  const bulls = boardOf('bulls-and-cows');
  expect(describeDeduction(survey(bulls, [parseRow(bulls, '0123=1/1')]).deduction)).toBe(
    'The code has exactly 2 of 0, 1, 2 and 3.',
  );
  expect(describeSurvey(survey(WBMIND, rows('DDDD=0/0')))).toMatch(
    '625 codes are left. There is no D.',
  );
});

test('the deductions are those worked out by hand', () => {
  // Two blacks from AABB with no A: both Bs are in place, and the rest is anything else.
  expect(
    deductions(WBMIND, codesLeft(WBMIND, rows('AAAA=0/0 AABB=2/0')))
      .map(describeDeduction)
      .slice(0, 4),
  ).toEqual(['Position 3 is B.', 'Position 4 is B.', 'There is no A.', 'There is at least one B.']);
});

test('clues are read in every spelling', () => {
  for (const text of ['2/1', '2,1', '2b1w', '1W2B', 'BBW', 'wbb'])
    expect(parseClue(text)).toEqual({ black: 2, white: 1 });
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
  expect(describeSuggestion(suggestion)).toMatch(/\(estimate\).*tries are short/);
});
