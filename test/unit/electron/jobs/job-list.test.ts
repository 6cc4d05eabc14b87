import { expect, onTestFinished, test, vi } from 'vitest';
import { JobList } from '../../../../electron/jobs/job-list.ts';
import { removeFolder, scratchFolder } from '../../../support/folders.ts';

test('a quick result gives way to a running job, a pass expires, and a failure stays', () => {
  vi.useFakeTimers();
  const home = scratchFolder();
  onTestFinished(() => (vi.useRealTimers(), removeFolder(home)));
  const list = new JobList(home, (trouble) => expect.fail(trouble));
  const put = (label, end?) => list.put({ id: label, label, elapsedMs: 0, end });
  const labels = () => list.jobs.map(({ label }) => label);
  put('build');
  put('lint', { how: 'failed', exitCode: 1 });
  put('true', { how: 'passed', exitCode: 0 });
  expect(labels()).toEqual(['true', 'lint', 'build']);
  vi.advanceTimersByTime(3000);
  expect(labels()).toEqual(['build', 'true', 'lint']);
  vi.advanceTimersByTime(3_600_000);
  expect(labels()).toEqual(['build', 'lint']);
});
