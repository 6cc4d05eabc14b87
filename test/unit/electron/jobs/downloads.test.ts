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
  let probes = 0;
  /** Events come in order, so once a later probe is heard of, the step has been too. */
  async function step(action, pause) {
    action();
    probes += 1;
    const probe = `.probe ${probes}`;
    await new Promise((heard) => {
      const watcher = watch(folder, (_, name) => {
        if (name !== probe) return;
        watcher.close();
        heard();
      });
      writeFileSync(at(probe), '');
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
  await write('film.bin.part', '', 121_000);
  expect([jobs(), vi.getTimerCount()]).toEqual([[], 0]);
  await write('film.bin.part', 'abc', 500);
  expect(jobs()).toEqual(['film.bin, 3 bytes, running']);
});

test('one that vanishes or stops growing is interrupted, and polling ends', async () => {
  const { jobs, write, remove } = followFolder();
  await write('gone.part', 'abc');
  await write('stuck.part', 'abcd', 500);
  await remove('gone.part', 120_000);
  expect(jobs()).toEqual(['gone, 3 bytes, interrupted', 'stuck, 4 bytes, running']);
  vi.advanceTimersByTime(500);
  expect([jobs()[1], vi.getTimerCount()]).toEqual(['stuck, 4 bytes, interrupted', 0]);
});

test('one that pauses and goes on is not interrupted', async () => {
  const { jobs, write } = followFolder();
  await write('film.bin.part', 'abc', 20_000);
  expect(jobs()).toEqual(['film.bin, 3 bytes, running']);
  await write('film.bin.part', 'def', 20_000);
  expect(jobs()).toEqual(['film.bin, 6 bytes, running']);
});

test('one that goes on after it seemed given up is the same job, with its whole time', async () => {
  const { jobs, latestNews, write, rename } = followFolder();
  await write('film.bin.part', 'abc', 300_000);
  await write('film.bin.part', 'def', 500);
  await rename('film.bin.part', 'film.bin', 500);
  expect(jobs()).toEqual(['film.bin, 6 bytes, finished']);
  expect(latestNews().elapsedMs).toBe(301_000);
});

test('yt-dlp’s fragments count towards their film, which may be repaired at the end', async () => {
  const { jobs, write, rename, remove } = followFolder();
  await write('clip.mp4.part', '');
  await write('clip.mp4.ytdl', '{}');
  await write('clip.mp4.part-Frag4.part', 'abc', 500);
  expect(jobs()).toEqual(['clip.mp4, 3 bytes, running']);
  await rename('clip.mp4.part-Frag4.part', 'clip.mp4.part-Frag4', 500);
  await write('clip.mp4.part', 'abc');
  await remove('clip.mp4.part-Frag4', 500);
  expect(jobs()).toEqual(['clip.mp4, 3 bytes, running']);
  await rename('clip.mp4.part', 'clip.mp4');
  await write('clip.temp.mp4', 'ab');
  await rename('clip.temp.mp4', 'clip.mp4', 500);
  expect(jobs()).toEqual(['clip.mp4, 2 bytes, finished']);
});

test.for([0, 2000])('picture and sound, %i ms apart, are one download', async (pause) => {
  const { jobs, latestNews, write, rename, remove } = followFolder();
  await write('clip.f137.mp4.part', 'abc', 1000);
  await rename('clip.f137.mp4.part', 'clip.f137.mp4', pause);
  await write('clip.f140.m4a.part', 'de', 500);
  await rename('clip.f140.m4a.part', 'clip.f140.m4a');
  await write('clip.temp.mp4', 'abcd', 10_000);
  expect(jobs()).toEqual(['clip.f140.m4a, 5 bytes, running']);
  await rename('clip.temp.mp4', 'clip.mp4');
  await remove('clip.f137.mp4');
  await remove('clip.f140.m4a', 500);
  expect(jobs()).toEqual(['clip.mp4, 4 bytes, finished']);
  expect(latestNews().elapsedMs).toBe(12_000 + pause);
});

test('a stream that nothing follows is finished, without the time spent waiting', async () => {
  const { latestNews, write, rename } = followFolder();
  await write('clip.f137.mp4.part', 'abc', 500);
  await rename('clip.f137.mp4.part', 'clip.f137.mp4', 6000);
  expect(latestNews()).toMatchObject({ elapsedMs: 500, end: { how: 'finished' } });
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

test.for([
  ['Tool.app', 'Tool.app, 0 bytes, finished'],
  ['.DS_Store', 'tool-1.2.zip, 6 bytes, interrupted'],
])('when Safari’s folder goes and %s has appeared: %s', async ([appeared, outcome]) => {
  const { jobs, makeFolder, write, remove } = followFolder();
  await makeFolder('tool-1.2.zip.download');
  await write('tool-1.2.zip.download/tool-1.2.zip', 'abc', 500);
  await write('unrelated.txt', 'abc');
  await write('tool-1.2.zip.download/tool-1.2.zip', 'def', 500);
  await makeFolder(appeared);
  await remove('tool-1.2.zip.download', 500);
  expect(jobs()).toEqual([outcome]);
});

test('once switched off, it follows what has begun and nothing new', async () => {
  const { downloads, jobs, write, rename } = followFolder();
  await write('old.part', 'abc', 500);
  downloads.follow(undefined);
  await write('new.part', 'abc');
  await rename('old.part', 'old', 500);
  expect(jobs()).toEqual(['old, 3 bytes, finished']);
});
