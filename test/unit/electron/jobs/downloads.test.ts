// Real files and a real watcher, with the browser's steps taken one at a time.
import { appendFileSync, renameSync, rmSync, watch, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Downloads } from '../../../../electron/jobs/downloads.ts';
import { removeFolder, scratchFolder } from '../../../support/folders.ts';

function followFolder() {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval', 'performance'] });
  const folder = scratchFolder();
  const jobs = new Map();
  const downloads = new Downloads(({ id, label, download, end }) =>
    jobs.set(id, `${label}, ${download.bytes} bytes, ${end?.how ?? 'running'}`),
  );
  downloads.follow(folder);
  onTestFinished(() => {
    downloads.follow(undefined);
    vi.useRealTimers();
    removeFolder(folder);
  });

  const at = (name) => join(folder, name);
  let marks = 0;
  /** Events come in order, so once a later mark is heard of, the step has been too. */
  async function step(action, pause) {
    action();
    const mark = `mark ${marks++}`;
    await new Promise((heard) => {
      const watcher = watch(folder, (_, name) => name === mark && heard(watcher.close()));
      writeFileSync(at(mark), '');
    });
    vi.advanceTimersByTime(pause);
  }
  return {
    jobs: () => [...jobs.values()],
    write: (name, text, pause = 0) => step(() => appendFileSync(at(name), text), pause),
    rename: (from, to, pause = 0) => step(() => renameSync(at(from), at(to)), pause),
    remove: (name, pause = 0) => step(() => rmSync(at(name)), pause),
  };
}

test.for([0, 500])('Chromium’s empty stand-ins are no jobs, %i ms apart', async (pause) => {
  const { jobs, write, rename } = followFolder();
  const names = ['.temporary', 'Unconfirmed 1.crdownload', 'film.bin.crdownload', 'film.bin'];
  await write(names[0], 'abc');
  for (const i of [1, 2, 3]) {
    await write(names[i], '', pause);
    await rename(names[i - 1], names[i], 500);
    expect(jobs()).toEqual([
      [
        'Unconfirmed 1, 3 bytes, running',
        'film.bin, 3 bytes, running',
        'film.bin, 3 bytes, finished',
      ][i - 1],
    ]);
  }
  expect(vi.getTimerCount()).toBe(0);
});

test('a download is a job from its first byte, however late that comes', async () => {
  const { jobs, write } = followFolder();
  await write('film.bin.part', '', 16_000);
  expect([jobs(), vi.getTimerCount()]).toEqual([[], 0]);
  await write('film.bin.part', 'abc', 500);
  expect(jobs()).toEqual(['film.bin, 3 bytes, running']);
});

test('one that vanishes or stops growing is interrupted, and polling ends', async () => {
  const { jobs, write, remove } = followFolder();
  await write('gone.part', 'abc');
  await write('stuck.part', 'abcd', 500);
  await remove('gone.part', 15_000);
  expect(jobs()).toEqual(['gone, 3 bytes, interrupted', 'stuck, 4 bytes, running']);
  vi.advanceTimersByTime(500);
  expect([jobs()[1], vi.getTimerCount()]).toEqual(['stuck, 4 bytes, interrupted', 0]);
});
