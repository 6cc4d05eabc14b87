import { describe, expect, test } from 'vitest';
import { lastWeek } from '../../../../shared/history/days.ts';
import {
  dailyPuzzleStreak,
  levelReachedBy,
  levelThatFits,
  puzzlesDueBack,
  rungOf,
} from '../../../../shared/history/ladder.ts';
import { tallyPuzzles } from '../../../../shared/history/puzzle-figures.ts';
import { parsePuzzleId, shuffled } from '../../../../shared/rules/puzzle-id.ts';
import { march, solved } from '../../../support/records.ts';

const solves = (...levels) => levels.map((level, i) => solved(i, march(1, i), { level }));

describe('the level', () => {
  test.each([
    ['a solve goes up', 3, { level: 3 }, 4],
    ['a solve below changes nothing', 3, { level: 1 }, 3],
    ['an assisted solve changes nothing', 3, { level: 3, assisted: true }, 3],
    ['a miss goes down', 3, { level: 3, outcome: 'missed' }, 2],
    ['giving up below goes down', 3, { level: 2, outcome: 'gave-up' }, 2],
    ['a miss above changes nothing', 3, { level: 4, outcome: 'missed' }, 3],
  ])('in the results of Sidemind 1.0, %s', (_name, from, changes, to) => {
    const old = [{ level: from - 1 }, changes].map((each, i) =>
      solved(i, march(1, i), { ...each, techniques: undefined }),
    );
    expect(rungOf(old)).toEqual({ level: to, bestLevel: Math.max(from, to), marks: 0 });
  });

  test('starts again with no marks, and keeps all three at the top', () => {
    expect(rungOf(solves(1, 1, 1))).toEqual({ level: 2, bestLevel: 2, marks: 0 });
    expect(rungOf(solves(11, 11, 11, 12, 12, 12, 12))).toMatchObject({ level: 12, marks: 3 });
  });

  test('is reached by the third solve, and by no other', () => {
    const results = solves(1, 1, 1, 2);
    const reached = ['attempt 1', 'attempt 2', 'attempt 3', 'unknown'].map((id) =>
      levelReachedBy(results, id),
    );
    expect(reached).toEqual([undefined, 2, undefined, undefined]);
    const old = solved(0, march(1), { techniques: undefined });
    expect(levelReachedBy([old], old.id)).toBe(2);
  });
});

describe('the daily puzzle’s streak', () => {
  const dailies = (...days) =>
    days.map((day) => solved(day, march(day), { daily: march(day).slice(0, 10) }));

  test.each([
    [[1, 2, 3], 3, { current: 3, best: 3 }],
    [[3, 1, 2], 4, { current: 3, best: 3 }],
    [[1, 2, 3], 5, { current: 0, best: 3 }],
    [[1, 2, 4], 4, { current: 1, best: 2 }],
    [[], 4, { current: 0, best: 0 }],
  ])('after the days %j is, on day %i, %j', (days, today, streak) => {
    expect(dailyPuzzleStreak(dailies(...days), march(today))).toEqual(streak);
  });
});

describe('a missed puzzle', () => {
  const miss = solved(1, march(1), { outcome: 'missed' });
  const disguiseOf = ({ puzzle }) => shuffled(parsePuzzleId(puzzle)).id;

  test('is due back on the third day, unlike one that was solved', () => {
    const results = [miss, solved(2, march(1)), solved(3, march(4))];
    expect(puzzlesDueBack(results, march(3))).toEqual([]);
    expect(puzzlesDueBack(results, march(4))).toEqual([disguiseOf(miss)]);
  });

  test('waits a day if another has come back today', () => {
    const other = solved(2, march(1), { outcome: 'gave-up' });
    const results = [miss, other, solved(3, march(4), { puzzle: disguiseOf(miss) })];
    expect(puzzlesDueBack(results, march(4))).toEqual([]);
    expect(puzzlesDueBack(results, march(5))).toEqual([disguiseOf(other)]);
  });
});

describe('the level that fits a wait', () => {
  const timed = (...seconds) =>
    seconds.map((each, i) => solved(i, march(1, i), { activeMs: each * 1000 }));

  test('goes by our estimate until the player has a time', () => {
    expect(levelThatFits([], 19_999)).toBeUndefined();
    expect(levelThatFits(timed(0), 19_999)).toBeUndefined();
    expect(levelThatFits([], 20_000)).toBe(1);
    expect(levelThatFits(timed(1, 1, 1), 35_000)).toBe(2);
  });

  test('goes by the median of the last five times', () => {
    const results = timed(1, 1, 1, 12, 10, 3, 2, 11);
    expect(levelThatFits(results, 9999)).toBeUndefined();
    expect(levelThatFits(results, 10_000)).toBe(1);
  });
});

test('each attempt at a puzzle is counted under one heading, and by its techniques', () => {
  const results = [
    solved(1, march(1), { techniques: ['empty-row'] }),
    solved(2, march(2), { outcome: 'missed', techniques: ['empty-row'] }),
    solved(3, march(3), { outcome: 'gave-up' }),
    solved(4, march(4), { assisted: true }),
    solved(1, march(5), { id: 'again' }),
  ];
  const { figures, replays } = tallyPuzzles(results);
  const headings = { solved: 1, missed: 1, gaveUp: 1, assisted: 1, replayed: 1 };
  expect(figures).toMatchObject({ played: 5, ...headings, activeMs: 45_000 });
  expect(figures.techniques[0]).toEqual({ technique: 'empty-row', met: 2, unaided: 1 });
  expect([...replays]).toEqual(['again']);
});

test('the last week ends today, and tells a win from any other ending', () => {
  const dailies = [
    { started: march(1), won: true },
    { started: march(3, 23), won: false },
    { started: march(8), won: true },
  ];
  const outcomes = ['none', 'played', 'none', 'none', 'none', 'none', 'won'];
  expect(lastWeek(dailies, march(8))).toEqual(
    outcomes.map((outcome, i) => ({ date: `2026-03-0${i + 2}`, outcome })),
  );
});
