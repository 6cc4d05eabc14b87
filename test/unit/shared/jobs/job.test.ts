import { expect, test } from 'vitest';
import {
  endOfStatus,
  isFailure,
  needsPlayer,
  newlyUnseen,
  shortFolder,
} from '../../../../shared/jobs/job.ts';

test.each([
  [0, { how: 'passed' }, false],
  [2, { how: 'failed' }, true],
  [130, { how: 'interrupted', isCtrlC: true }, false],
  [137, { how: 'interrupted' }, true],
  [139, { how: 'failed' }, true],
])('the status %i means %j, and is a failure: %s', (exitCode, end, isBad) => {
  expect(endOfStatus(exitCode)).toEqual({ ...end, exitCode });
  expect(isFailure({ end: endOfStatus(exitCode) })).toBe(isBad);
});

test('of the ends with no status, only a lost job is a failure', () => {
  const ends = [null, { how: 'finished' }, { how: 'stopped' }, { how: 'lost' }];
  expect(ends.map((end) => isFailure({ end }))).toEqual([false, false, false, true]);
});

test('a folder is shown by its last part, or two if that is another folder’s too', () => {
  const folders = ['/src/web/api', 'C:\\app\\api', '/src/docs', '/src/docs'];
  const jobs = folders.map((folder) => ({ folder }));
  expect(jobs.map((job) => shortFolder(job, jobs))).toEqual(['web/api', 'app/api', 'docs', 'docs']);
});

test('an unseen question or failure needs the player, and a pass does not', () => {
  const jobs = [{ asking: true }, { end: { how: 'failed' } }, { end: { how: 'passed' } }];
  expect(jobs.map((job) => needsPlayer({ ...job, isUnseen: true }))).toEqual([true, true, false]);
  expect(jobs.some((job) => needsPlayer({ ...job, isUnseen: false }))).toBe(false);
});

test('a result is new once, even if it follows a question at once', () => {
  const job = (id, isUnseen, asking = false) => ({ id, isUnseen, asking });
  const before = [job('old', true), job('asked', true, true), job('ran', false)];
  const now = [job('old', true), job('asked', true), job('ran', true), job('runs', false)];
  expect(newlyUnseen(before, now).map(({ id }) => id)).toEqual(['asked', 'ran']);
});
