import { describe, expect, test } from 'vitest';
import { addLeftOut, describeLeftOut } from '../../../../shared/history/left-out.ts';
import { RecordSet } from '../../../../shared/history/record-set.ts';
import { inOrder } from '../../../../shared/history/records.ts';
import { statistics } from '../../../../shared/history/statistics.ts';
import { streakStatusOf } from '../../../../shared/history/streak-status.ts';
import { comesLast, tallyOf } from '../../../../shared/history/tally.ts';
import { combineRecords } from '../../../../shared/rules/records.ts';
import { boardOf } from '../../../support/boards.ts';
import { givenUp, lost, march, won } from '../../../support/records.ts';
import { textOf } from '../../../support/world.ts';

const tally = (games) => tallyOf({ games, skipped: 0 });
const figures = (games, now = march(9)) => statistics({ games, skipped: 0 }, now);
const daily = (id, day, changes = {}) => won(id, 3, march(day), { origin: 'daily', ...changes });

describe('the figures', () => {
  test('add up every game’s time, and take the fastest only from a win that was timed', () => {
    const games = [
      won('a', 3, march(1), { activeMs: 0 }),
      won('b', 3, march(2), { activeMs: 7000 }),
      lost('c', march(3), { activeMs: 1000 }),
    ];
    expect(figures(games)).toMatchObject({ activeMs: 8000, won: 2, lost: 1 });
    expect(figures(games).boards[0].fastestMs).toBe(7000);
  });

  test('list the most played board first, and equals in a fixed order', () => {
    const on = (name, id) => won(id, 3, march(id), { board: boardOf(name) });
    const games = [on('wbmind-8', 1), on('wbmind-7', 2), on('wbmind-9', 3), on('wbmind-9', 4)];
    expect(figures(games).boards.map(({ board }) => board.symbols)).toEqual([9, 7, 8]);
  });

  test('keep the last twenty games, newest first', () => {
    const games = Array.from({ length: 21 }, (_, i) => won(`game ${i + 1}`, 2, march(i + 1)));
    const { recent, dailyStreak } = figures([...games, daily('daily', 22)], march(22)).boards[0];
    expect(recent).toHaveLength(20);
    expect(recent.slice(0, 2)).toMatchObject([
      { id: 'daily', date: '2026-03-22', daily: true, assisted: false, replayed: false },
      { id: 'game 21', daily: false, code: 'ABCD' },
    ]);
    expect(dailyStreak).toEqual({ current: 1, best: 1 });
  });

  test('put dailies in the order of their dates, whenever they were finished', () => {
    const games = [daily('a', 1, { finished: march(3, 20) }), daily('b', 2), daily('c', 3)];
    expect(figures(games, march(3)).boards[0].dailyStreak).toEqual({ current: 3, best: 3 });
  });

  test('count games by their end, then their start, then their ID', () => {
    const ended = (id, start, end) => won(id, 2, march(start), { finished: march(end) });
    const games = [ended('a', 1, 6), ended('d', 2, 5), ended('c', 3, 5), ended('b', 3, 5)];
    expect(inOrder(games).map(({ id }) => id)).toEqual(['d', 'b', 'c', 'a']);
  });
});

test.each([
  ['random', 'random', 0, false],
  ['id', 'random', 0, false],
  ['random', 'id', 9, true],
  ['random', 'daily', 0, false],
  ['daily', 'daily', 0, true],
  ['daily', 'daily', 1, false],
  ['id', 'daily', 2, true],
  ['id', 'daily', 3, false],
])(
  'a code that came as %s, and as %s %i days on, is a replay: %s',
  (first, then, days, isReplay) => {
    const games = [
      won('a', 3, march(1, 1), { origin: first }),
      won('b', 3, march(1 + days), { origin: then }),
    ];
    expect(figures(games).replayed).toBe(Number(isReplay));
  },
);

describe('beside a game', () => {
  const first = won('first', 4, march(1), { activeMs: 50_000 });
  const statusAfter = (...games) => streakStatusOf(tally(games), games.at(-1), march(2));

  test.each([
    ['fewer guesses', won('b', 3, march(2)), 'guesses'],
    ['less time', won('b', 5, march(2), { activeMs: 9000 }), 'time'],
    ['as many guesses in more time', won('b', 4, march(2)), undefined],
    ['more guesses in more time', won('b', 5, march(2)), undefined],
  ])('a second win with %s is told which record it has broken, if any', (_name, game, record) => {
    expect(statusAfter(first, game)).toEqual({ streak: 2, replayed: false, record });
  });

  test.each([
    ['assisted', won('c', 4, march(3), { assisted: true, activeMs: 50_000 })],
    ['given up', givenUp('c', march(3), { activeMs: 50_000 })],
    ['a replay', won('c', 4, march(3), { origin: 'id', activeMs: 50_000 })],
  ])('a game that is %s breaks no record', (_name, game) => {
    expect(statusAfter(first, won('b', 5, march(2)), game).record).toBeUndefined();
  });

  test('a first win breaks no record', () => {
    expect(statusAfter(first).record).toBeUndefined();
  });

  test('a daily game has the daily streak', () => {
    expect(statusAfter(first, daily('b', 2)).streak).toBe(1);
  });

  test('one that is not recorded yet has the streak so far, and knows if it is a replay', () => {
    const again = won('b', 2, march(2), { origin: 'id' });
    expect(streakStatusOf(tally([]), again, march(2))).toEqual({ streak: 0, replayed: false });
    expect(streakStatusOf(tally([first]), again, march(2))).toEqual({ streak: 1, replayed: true });
  });
});

test.each([
  ['later', won('c', 2, march(5), { finished: march(6) }), true],
  ['on another board', won('c', 2, march(1), { board: boardOf('wbmind-7') }), true],
  ['begun as the last ended', won('c', 2, march(4), { finished: march(5) }), true],
  ['begun before the last ended', won('c', 2, march(3), { finished: march(5) }), false],
  ['ended with the last', won('c', 2, march(4)), false],
  ['a copy of the last', won('b', 2, march(5), { finished: march(6) }), false],
])('a game that is %s is or is not simply added to the figures', (_name, game, isLast) => {
  const games = [won('a', 2, march(1)), won('b', 2, march(2), { finished: march(4) })];
  expect(comesLast(tally(games), game)).toBe(isLast);
});

describe('a set of records', () => {
  const loss = lost('a', march(1));
  const win = won('a', 3, march(2));

  test('takes each copy once', () => {
    const set = new RecordSet(combineRecords);
    const isNew = [loss, { ...loss }, win, { ...win }, loss].map((game) => set.add(game));
    expect(isNew).toEqual([true, false, true, false, false]);
    expect(set.values()).toEqual([{ ...win, assisted: true }]);
    expect(set.get('b')).toBeUndefined();
  });

  test('says what a merge has added, and what it has changed', () => {
    const kept = won('b', 3, march(1));
    const set = new RecordSet(combineRecords, [loss, kept]);
    const fresh = [win, won('c', 3, march(3)), won('b', 3, march(4))];
    expect(set.merge([loss, ...fresh, fresh[1]])).toEqual({ fresh, added: 1, updated: 1 });
    expect(set.get('b')).toEqual(kept);
    expect(set.merge(fresh)).toEqual({ fresh: [], added: 0, updated: 0 });
  });
});

test('lines that are left out are added up, and told of by their cause', () => {
  expect(addLeftOut({ skipped: 5, newer: 2 }, { skipped: 3, newer: 1 })).toEqual({
    skipped: 8,
    newer: 3,
  });
  expect(addLeftOut({ skipped: 1 }, { skipped: 1 })).toEqual({ skipped: 2, newer: 0 });
  const told = (leftOut) => describeLeftOut(leftOut).map(textOf);
  expect(told({ skipped: 0 })).toEqual([]);
  expect(told({ skipped: 2, newer: 2 })).toEqual([expect.stringMatching(/2 .*newer/)]);
  expect(told({ skipped: 5, newer: 2 })).toEqual([
    expect.stringMatching(/3 .*read/),
    expect.stringMatching(/2 .*newer/),
  ]);
});
