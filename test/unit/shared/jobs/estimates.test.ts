import { describe, expect, test } from 'vitest';
import {
  findRuns,
  mergeEstimates,
  seemsEndless,
  usualDuration,
  withInterruption,
  withRun,
} from '../../../../shared/jobs/estimates.ts';
import {
  isKnownToBeLong,
  longAfter,
  overdueAfter,
  parseAfter,
  RUN_AFTER_MS,
} from '../../../../shared/jobs/timing.ts';

const afterRuns = (...times) => times.reduce((all, ms) => withRun(all, 'make', ms), []);

describe('an estimate', () => {
  test('is the median of the last five passes', () => {
    const runs = findRuns(afterRuns(1, 1, 500, 90, 100, 8, 7), 'make');
    expect(runs.runsMs).toEqual([7, 8, 100, 90, 500]);
    expect(usualDuration(runs)).toBe(90);
    expect(usualDuration(findRuns(afterRuns(1), 'other'))).toBeNull();
  });

  test('takes two Ctrl+Cs and no pass for a server', () => {
    const once = withInterruption([], 'make');
    const twice = withInterruption(once, 'make');
    expect(twice).toEqual([{ hash: 'make', runsMs: [], interruptions: 2 }]);
    expect([undefined, once[0], twice[0]].map(seemsEndless)).toEqual([false, false, true]);
    const passed = withRun(twice, 'make', 5);
    expect(withInterruption(passed, 'make')).toEqual([{ hash: 'make', runsMs: [5] }]);
  });

  test('is kept for 500 commands, of which the oldest short one goes first', () => {
    const long = Array.from({ length: 497 }, (_, i) => ({ hash: `${i}`, runsMs: [5, 10_000] }));
    const newest = [{ hash: 'newer', runsMs: [5] }];
    const oldest = [
      { hash: 'older', runsMs: [5] },
      ...long,
      { hash: 'newer', runsMs: [99] },
      { hash: 'server', runsMs: [], interruptions: 2 },
      { hash: 'oldest', runsMs: [10_000] },
    ];
    expect(mergeEstimates(newest, oldest)).toEqual([...newest, ...long, ...oldest.slice(-2)]);
  });
});

describe('a job', () => {
  test.each([
    [null, undefined, 10_000],
    [null, RUN_AFTER_MS, 2000],
    [10_000, undefined, 1000],
    [60_000, 500, 500],
    [3000, undefined, 10_000],
    [9500, undefined, 10_500],
  ])('that usually takes %s ms, given %s for a new one, is long after %i', (usual, unknown, ms) => {
    expect(longAfter(usual, unknown)).toBe(ms);
  });

  test('is known to be long from ten seconds, and overdue after a twentieth more or a second', () => {
    expect([null, 9999, 10_000].map(isKnownToBeLong)).toEqual([false, false, true]);
    expect([5000, 100_000].map(overdueAfter)).toEqual([6000, 105_000]);
  });

  test.each([
    ['15', 15_000],
    ['2.', 2000],
    ['.25', 250],
    ['10.5', 10_500],
    ...['', undefined, '-1', '5s', '1234567', 'x.5', '1.x'].map((text) => [text, undefined]),
  ])('may be told to be long after %j seconds, which is %s ms', (text, ms) => {
    expect(parseAfter(text)).toBe(ms);
  });
});
