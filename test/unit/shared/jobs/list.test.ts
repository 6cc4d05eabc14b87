// The reducer alone. electron/jobs/job-list.test.ts adds the clock and the connections.
import { describe, expect, test } from 'vitest';
import {
  ageOf,
  inOrder,
  isLong,
  isUnseen,
  nextDeadline,
  nextListings,
  resultsRetired,
} from '../../../../shared/jobs/list.ts';

const PASSED = { how: 'passed', exitCode: 0 };
const FAILED = { how: 'failed', exitCode: 2 };
const STOPPED = { how: 'stopped' };
const CTRL_C = { how: 'interrupted', isCtrlC: true };

const news = (id, changes = {}) => ({
  id,
  source: 'command',
  label: id,
  elapsedMs: 0,
  longAfterMs: 10_000,
  ...changes,
});
const reported = (id, changes?) => ({ type: 'reported', news: news(id, changes) });
const listing = (changes, isSeen?) => ({ news: news('make', changes), heardAt: 1000, isSeen });

/** The list after these events, which all come at time zero. */
const after = (...events) => events.reduce((list, event) => nextListings(list, event, 0), []);
const idsOf = (listings) => listings.map((each) => each.news.id);
const seenOf = (listings) => idsOf(listings.filter(({ isSeen }) => isSeen));

test.each([
  ['running', {}, 10_000],
  ['asking', { isAsking: true }, 4000],
  ['ended', { end: PASSED }, 4000],
])('only a running job’s clock goes on: %s', (_name, changes, ageMs) => {
  const job = listing({ elapsedMs: 4000, ...changes });
  expect(ageOf(job, 7000)).toBe(ageMs);
  expect(isLong(job, 7000)).toBe(ageMs === 10_000);
});

test.each([
  ['a running job', {}, 0, false],
  ['a question', { isAsking: true }, 1e6, true],
  ['a pass', { end: PASSED }, 4999, true],
  ['an old pass', { end: PASSED }, 5000, false],
  ['an old failure', { end: FAILED }, 1e6, true],
  ['a Ctrl+C', { end: CTRL_C }, 0, false],
  ['a quick typed command', { source: 'hook', end: FAILED }, 0, false],
  ['a long typed command', { source: 'hook', elapsedMs: 10_000, end: PASSED }, 0, true],
  ['a quick download', { source: 'download', end: PASSED }, 0, true],
])('whether %s is news', (_name, changes, sinceMs, isNews) => {
  expect(isUnseen(listing(changes), 1000 + sinceMs)).toBe(isNews);
  expect(isUnseen(listing(changes, true), 1000 + sinceMs)).toBe(false);
});

describe('news', () => {
  test('of a start or an end brings a job to the front, and of progress does not', () => {
    const two = [reported('a'), reported('b')];
    const progressed = after(...two, reported('a', { elapsedMs: 5 }));
    expect(progressed.map((each) => each.news)).toEqual([news('b'), news('a', { elapsedMs: 5 })]);
    expect(idsOf(after(...two, reported('a', { end: PASSED })))).toEqual(['a', 'b']);
    const resumed = after(reported('a', { end: STOPPED }), reported('b'), reported('a'));
    expect(idsOf(resumed)).toEqual(['a', 'b']);
  });

  test('of a rerun replaces the same command’s results, but no job that may go on', () => {
    const earlier = [
      reported('failed', { hashes: ['x', 'y'], end: FAILED }),
      reported('stopped', { hashes: ['x'], end: STOPPED }),
      reported('running', { hashes: ['z'] }),
      reported('other', { hashes: ['w'], end: FAILED }),
      reported('unhashed', { end: FAILED }),
    ];
    const listings = earlier.map((event) => ({ news: event.news, heardAt: 0 }));
    const rerun = nextListings(listings, reported('rerun', { hashes: ['x', 'z'] }), 0);
    expect(idsOf(rerun)).toEqual(['rerun', 'stopped', 'running', 'other', 'unhashed']);
    expect(nextListings(listings, reported('new'), 0)).toHaveLength(6);
  });

  test('of a quick typed command is listed only if it ends a listed job or replaces a result', () => {
    const quick = { source: 'hook', hashes: ['x'], end: PASSED };
    expect(after(reported('ls', quick))).toEqual([]);
    expect(idsOf(after(reported('ls', { ...quick, elapsedMs: 10_000 })))).toEqual(['ls']);
    const ended = after(reported('ls', { source: 'hook' }), reported('ls', quick));
    expect(ended).toMatchObject([{ news: { end: PASSED } }]);
    const failed = reported('old', { hashes: ['x'], end: FAILED });
    expect(idsOf(after(failed, reported('ls', quick)))).toEqual(['ls']);
  });

  test('beyond 200 results pushes out the oldest, and never a running job', () => {
    const results = Array.from({ length: 201 }, (_, i) => reported(`${i}`, { end: FAILED }));
    const ids = idsOf(after(reported('running'), ...results));
    expect([ids.length, ...ids.slice(-2)]).toEqual([201, '1', 'running']);
  });
});

test('a job is lost when the connection that brought its latest news closes', () => {
  const start = reported('a', { elapsedMs: 1000 });
  const closed = { type: 'disconnected', news: start.news };
  expect(nextListings(after(reported('b'), start), closed, 500)[0].news).toEqual(
    news('a', { elapsedMs: 1500, end: { how: 'lost' } }),
  );
  const reconnected = after(start, reported('a'));
  expect(nextListings(reconnected, closed, 500)).toEqual(reconnected);
});

describe('the player', () => {
  const jobs = [
    reported('asking', { isAsking: true }),
    reported('passed', { end: PASSED }),
    reported('failed', { end: FAILED }),
  ];

  test('dismisses or sees one result or all, but no running job', () => {
    expect(idsOf(after(...jobs, { type: 'dismissed', id: 'failed' }))).toEqual([
      'passed',
      'asking',
    ]);
    expect(idsOf(after(...jobs, { type: 'dismissed' }))).toEqual(['asking']);
    expect(seenOf(after(...jobs, { type: 'seen', id: 'failed' }))).toEqual(['failed']);
    expect(seenOf(after(...jobs, { type: 'seen' }))).toEqual(['failed', 'passed']);
  });

  test('has seen a result for good once at its terminal, and a question only while there', () => {
    const there = { type: 'attended', ids: ['asking', 'failed'] };
    expect(seenOf(after(...jobs, there))).toEqual(['failed', 'asking']);
    expect(seenOf(after(...jobs, there, { type: 'attended', ids: [] }))).toEqual(['failed']);
  });

  test('finds a dismissed result among the day’s earlier ones, but no withdrawn job', () => {
    const before = after(...jobs);
    const retiredBy = (event) =>
      idsOf(resultsRetired(before, nextListings(before, event, 0), event));
    expect(retiredBy({ type: 'dismissed', id: 'failed' })).toEqual(['failed']);
    expect(retiredBy({ type: 'withdrawn', id: 'failed' })).toEqual([]);
    expect(idsOf(after(...jobs, { type: 'withdrawn', id: 'asking' }))).toEqual([
      'failed',
      'passed',
    ]);
  });
});

describe('time', () => {
  const jobs = [
    reported('asking', { isAsking: true }),
    reported('failed', { end: FAILED }),
    reported('passed', { end: PASSED }),
    reported('running'),
  ];

  test('puts a question first, then a failure, a new pass and a running job', () => {
    expect(idsOf(inOrder(after(...jobs), 4999))).toEqual(['asking', 'failed', 'passed', 'running']);
    expect(idsOf(inOrder(after(...jobs), 5000))).toEqual(['asking', 'failed', 'running', 'passed']);
    const seen = after(...jobs, { type: 'attended', ids: ['asking', 'failed'] });
    expect(idsOf(inOrder(seen, 5000))).toEqual(['running', 'asking', 'passed', 'failed']);
  });

  test('takes a pass off the list after thirty seconds, and nothing else', () => {
    const all = after(...jobs, reported('stopped', { end: STOPPED }));
    const leftAt = (now) => idsOf(nextListings(all, { type: 'time-passed' }, now));
    expect(leftAt(29_999)).toContain('passed');
    expect(leftAt(30_000)).toEqual(['stopped', 'running', 'failed', 'asking']);
  });

  test.each([
    [{ elapsedMs: 4000 }, 1000, 7000],
    [{ elapsedMs: 4000 }, 7000, Infinity],
    [{ isAsking: true }, 1000, Infinity],
    [{ end: PASSED }, 1000, 6000],
    [{ end: PASSED, isAsking: true }, 6000, 31_000],
    [{ end: FAILED }, 6000, Infinity],
  ])('next changes the job %j, as seen at %i, at %d', (changes, now, deadline) => {
    expect(nextDeadline([listing(changes), listing({ isAsking: true })], now)).toBe(deadline);
  });
});
