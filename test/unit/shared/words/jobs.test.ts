import { expect, test } from 'vitest';
import { inEnglish } from '../../../../shared/base/catalogue.ts';
import {
  describeJob,
  newsDuringPlay,
  jobLabelAndState,
  jobState,
} from '../../../../shared/words/jobs.ts';

const job = (changes) => ({
  label: 'make',
  elapsedMs: 251_600,
  usualMs: null,
  end: null,
  ...changes,
});

test.each([
  [{}, '4:11'],
  [{ usualMs: 249_700 }, '4:11 of about 4:10'],
  [{ usualMs: 200_000 }, '4:11, overdue (3:20)'],
  [{ elapsedMs: 3000, usualMs: 2000 }, '0:03 of about 0:02'],
  [{ download: { bytes: 0, perSecond: 0 } }, '0 kB, 0 kB/s, 4:11'],
  [{ download: { bytes: 1_440_000, perSecond: 700_400 } }, '1.4 MB, 700 kB/s, 4:11'],
  [{ download: { bytes: 2e9, perSecond: 123_400_000 } }, '2.0 GB, 123 MB/s, 4:11'],
  [{ end: { how: 'passed', exitCode: 0 } }, 'passed in 4:12'],
  [{ end: { how: 'failed', exitCode: 2 } }, 'failed (exit 2) in 4:12'],
  [{ end: { how: 'failed', exitCode: 3221225477 } }, 'failed (exit 3221225477) in 4:12'],
  [{ end: { how: 'interrupted' } }, 'interrupted after 4:12'],
  [{ end: { how: 'stopped' } }, 'stopped after 4:12'],
  [{ end: { how: 'finished' } }, 'finished in 4:12'],
  [{ end: { how: 'lost' } }, 'lost after 4:12'],
])('%j reads "%s", with or without its label', (changes, words) => {
  expect(describeJob(job(changes))).toBe(words);
  expect(inEnglish(jobState(job(changes)))).toBe(words);
  expect(inEnglish(jobLabelAndState(job(changes)))).toBe(`make ${words}`);
});

test.each([
  [{ how: 'passed' }, 'Your job passed in 4:12.'],
  [{ how: 'failed', exitCode: 2 }, 'Your job failed (exit 2) in 4:12.'],
  [{ how: 'interrupted' }, 'Your job was interrupted after 4:12.'],
  [{ how: 'finished' }, 'Your job finished in 4:12.'],
  [{ how: 'lost' }, 'Your job was lost after 4:12.'],
])('during play, %j is told as "%s"', (end, words) => {
  expect(inEnglish(newsDuringPlay({ end, elapsedMs: 251_600 }))).toBe(
    `${words} Escape goes back to work.`,
  );
});
