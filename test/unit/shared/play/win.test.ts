import { expect, test } from 'vitest';
import { streakStatusOf } from '../../../../shared/history/streak-status.ts';
import { tallyOf } from '../../../../shared/history/tally.ts';
import { dealPuzzle, openDailyPuzzle } from '../../../../shared/play/ladder.ts';
import { idOf } from '../../../support/boards.ts';
import { player, textOf } from '../../../support/world.ts';

function shown({ view: { win } }) {
  return [win.rank, textOf(win.heading), ...win.badges.map(({ label }) => textOf(label))];
}

const solve = (you) => you.guess(you.session.current.game.code);

test('a first win, a streak, each record, a replay and an assisted win all differ', () => {
  const you = player();
  const games = [];
  you.world.streakOf = (game) => streakStatusOf(tallyOf({ games, skipped: 0 }), game, you.time);
  const win = (guesses, activeMs, changes = {}) => {
    you.time = `2026-05-17T12:0${games.length}:00.000+00:00`;
    you.start(idOf(guesses.at(-1))).guess(...guesses);
    Object.assign(you.session.current.game, changes);
    games.push({ ...you.session.current.game, activeMs });
    return shown(you);
  };
  expect(win(['AAAA', 'ABCD'], 50)).toEqual(['unaided', 'Cracked in 2', 'Unaided']);
  expect(win(['AAAA', 'ABCE'], 60)).toEqual(['unaided', 'Cracked in 2', 'Unaided', '2 in a row']);
  expect(win(['AAAA', 'ABCF'], 40)).toEqual([
    'milestone',
    'Cracked in 2',
    'Fastest yet',
    '3 in a row',
  ]);
  expect(win(['BBBB'], 70)).toEqual(['milestone', 'Cracked in 1', 'Fewest yet', '4 in a row']);
  expect(textOf(you.view.result)).toMatch('That is your fewest guesses yet.');
  expect(win(['BBBB'], 1)).toEqual(['plain', 'Cracked in 1', 'Replay']);
  expect(win(['CCCC'], 1, { assisted: true })).toEqual(['plain', 'Cracked in 1', 'Assisted']);
});

test('only the solve that leads up is a new level', () => {
  const you = player();
  const wins = [1, 2, 3, 4].map((minute) => {
    you.time = `2026-05-17T12:0${minute}:00.000+00:00`;
    you.session = dealPuzzle(you.session, 1, you.world).session;
    expect(you.view.win).toBeUndefined();
    return [...shown(solve(you)), you.view.win.marks];
  });
  expect(wins).toEqual([
    ['unaided', 'Solved', 'Unaided', 1],
    ['unaided', 'Solved', 'Unaided', 2],
    ['milestone', 'Up to level 2!', 'Unaided', undefined],
    ['unaided', 'Solved', 'Unaided', undefined],
  ]);
});

test('a daily says when the next comes, until it has come', () => {
  const you = player();
  you.session = openDailyPuzzle(you.session, you.world).session;
  expect(textOf(solve(you).view.win.footnote)).toBe('The next daily comes at midnight.');
  expect(textOf(you.view.result)).toMatch('midnight');
  you.time = '2026-05-18T00:01:00.000+00:00';
  expect(you.view.win.footnote).toBeUndefined();
});
