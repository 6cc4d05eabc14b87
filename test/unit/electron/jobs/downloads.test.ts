// Real files and a real watcher, with the browser's steps taken one at a time.
import { appendFileSync, mkdirSync, renameSync, rmSync, watch, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Downloads } from '../../../../electron/jobs/downloads.ts';
import { removeFolder, scratchFolder } from '../../../support/folders.ts';

function summarise({ label, download, end }) {
  return `${label}, ${download.bytes} bytes, ${end?.how ?? 'running'}`;
}

function followFolder() {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval', 'performance'] });
  const folder = scratchFolder();
  const jobs = new Map();
  const downloads = new Downloads((news) => jobs.set(news.id, news));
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
    marks += 1;
    const mark = `mark ${marks}`;
    await new Promise((heard) => {
      const watcher = watch(folder, (_, name) => {
        if (name !== mark) return;
        watcher.close();
        heard();
      });
      writeFileSync(at(mark), '');
    });
    vi.advanceTimersByTime(pause);
  }
  return {
    downloads,
    jobs: () => [...jobs.values()].map(summarise),
    latestNews: () => [...jobs.values()].at(-1),
    makeFolder: (name) => step(() => mkdirSync(at(name)), 0),
    write: (name, text, pause = 0) => step(() => appendFileSync(at(name), text), pause),
    rename: (from, to, pause = 0) => step(() => renameSync(at(from), at(to)), pause),
    remove: (name, pause = 0) => step(() => rmSync(at(name), { recursive: true }), pause),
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

test('one that pauses and goes on is not interrupted', async () => {
  const { jobs, write } = followFolder();
  await write('film.bin.part', 'abc', 15_000);
  await write('film.bin.part', 'def', 15_000);
  expect(jobs()).toEqual(['film.bin, 6 bytes, running']);
});

test('the rate is that of the last few seconds', async () => {
  const { latestNews, write } = followFolder();
  await write('film.bin.part', 'x'.repeat(5000), 500);
  for (let step = 0; step < 10; step++) await write('film.bin.part', 'x'.repeat(100), 500);
  expect(latestNews()).toMatchObject({
    elapsedMs: 5500,
    download: { bytes: 6000, perSecond: 200 },
  });
});

test('Safari’s folder is one download, which ends as the file that was in it', async () => {
  const { jobs, makeFolder, write, rename, remove } = followFolder();
  await makeFolder('film.bin.download');
  await write('film.bin.download/film.bin', 'abc', 500);
  expect(jobs()).toEqual(['film.bin, 3 bytes, running']);
  await rename('film.bin.download/film.bin', 'film.bin');
  await remove('film.bin.download', 500);
  expect(jobs()).toEqual(['film.bin, 3 bytes, finished']);
});

test('once switched off, it follows what has begun and nothing new', async () => {
  const { downloads, jobs, write, rename } = followFolder();
  await write('old.part', 'abc', 500);
  downloads.follow(undefined);
  await write('new.part', 'abc');
  await rename('old.part', 'old', 500);
  expect(jobs()).toEqual(['old, 3 bytes, finished']);
});
