import { EventEmitter } from 'node:events';
import { onTestFinished, vi } from 'vitest';
import { JobList } from '../../../../electron/jobs/job-list.ts';
import { removeFolder, scratchFolder } from '../../../support/folders.ts';

export const PASSED = { how: 'passed', exitCode: 0 };
export const FAILED = { how: 'failed', exitCode: 1 };
export const STOPPED = { how: 'stopped' };
export const CTRL_C = { how: 'interrupted', exitCode: 130, isCtrlC: true };
export const AN_HOUR = 3_600_000;

export const wait = (ms) => vi.advanceTimersByTime(ms);

/** A real list on a fake clock, and a way to run jobs in it as the command would. */
export function listOnFakeClock(isUnwanted?) {
  vi.useFakeTimers();
  const home = scratchFolder();
  onTestFinished(() => {
    vi.useRealTimers();
    removeFolder(home);
  });
  const list = new JobList(isUnwanted);

  let started = 0;
  function start(label, details = {}) {
    started += 1;
    const connection = new EventEmitter();
    const news = {
      id: `job ${started}`,
      source: 'command',
      label,
      elapsedMs: 0,
      longAfterMs: 0,
      ...details,
    };
    const beganAt = performance.now() - news.elapsedMs;
    list.receive(news, connection);
    return {
      id: news.id,
      disconnect: () => connection.emit('close'),
      end(end) {
        list.receive({ ...news, elapsedMs: performance.now() - beganAt, end }, connection);
        connection.emit('close');
      },
    };
  }
  return { list, start, home };
}
