// Skill and luck, over every code of a board.
import { expect, test } from 'vitest';
import { rowsOf } from '../../../shared/rules/game.ts';
import { rowRulingOut } from '../../../shared/rules/score.ts';
import { suggest } from '../../../shared/solver/hint.ts';
import { reviewRow } from '../../../shared/solver/review.ts';
import { luckOf, skillOf } from '../../../shared/words/coaching.ts';
import { allCodes, boardOf } from '../../support/boards.ts';

const WBMIND = boardOf('wbmind');

/** Reviews a strategy against each code. Games share their first rows, so answers are reused. */
function reviewAll(board, codes, choose) {
  const known = new Map();
  const once = (key, work) => {
    const text = JSON.stringify(key);
    if (!known.has(text)) known.set(text, work());
    return known.get(text);
  };
  return codes.map((code) => {
    const moves = [];
    const judged = [];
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
