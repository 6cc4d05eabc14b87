import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { EstimateStore } from '../../../../electron/store/estimate-store.ts';
import { localFolder } from '../../../../electron/system/folders.ts';
import {
  findRuns,
  usualDuration,
  withInterruption,
  withRun,
} from '../../../../shared/jobs/estimates.ts';
import { estimatesFormat } from '../../../../shared/formats/estimates.ts';
import { estimatesPath, storedEstimates } from '../../../support/estimates.ts';
import { useDataFolder } from '../../../support/stores.ts';

const data = useDataFolder();
const HASH = 'a'.repeat(64);
const OTHER = 'b'.repeat(64);

test('two processes share the estimates, which lie in a private folder under keyed hashes', () => {
  const app = new EstimateStore(data.folder);
  app.recordPass(HASH, 1200.4);
  new EstimateStore(data.folder).recordPass(HASH, 900);
  expect(app.runsOf(HASH).runsMs).toEqual([900, 1200]);
  expect(readdirSync(data.folder)).toEqual([]);
  expect(readFileSync(estimatesPath(data.folder), 'utf8')).not.toContain(HASH);
  if (process.platform !== 'win32')
    expect(statSync(localFolder(data.folder)).mode & 0o777).toBe(0o700);
});

test('each data folder has its own secret', () => {
  const homes = [data.folder, data.path('other')];
  for (const home of homes) new EstimateStore(home).recordPass(HASH, 5);
  const [first, second] = homes.map((home) => storedEstimates(home)[0].hash);
  expect(first).not.toBe(second);
});

test('plain hashes leave the data folder, also in conflict copies and damaged files', () => {
  const text = (hash) => estimatesFormat.format([{ hash, runsMs: [7] }]);
  data.write('durations.json', text(HASH));
  data.write('durations (conflicted copy).json', text(OTHER));
  data.write('durations.json.damaged-1', text(HASH).slice(0, -4));
  data.write('durations of my runs.json', '[1]');
  const store = new EstimateStore(data.folder);
  expect([HASH, OTHER].map((hash) => store.runsOf(hash).runsMs)).toEqual([[7], [7]]);
  expect(readdirSync(data.folder)).toEqual(['durations of my runs.json']);
  expect(readdirSync(localFolder(data.folder))).toContain('durations.json.damaged-1');
});

test('the old file stays for as long as its estimates cannot be saved', () => {
  new EstimateStore(data.folder).recordPass(OTHER, 5);
  writeFileSync(estimatesPath(data.folder), '{"version":2}');
  data.write('durations.json', estimatesFormat.format([{ hash: HASH, runsMs: [7] }]));
  expect(new EstimateStore(data.folder, data.report).runsOf(HASH).runsMs).toEqual([7]);
  expect(readdirSync(data.folder)).toEqual(['durations.json']);
  expect(data.troubles[0]).toContain('estimates.json is from a newer Sidemind');
});

test.each([
  ['linux', { XDG_STATE_HOME: '/state' }, /^.state.sidemind.[\w-]+$/],
  ['linux', { XDG_STATE_HOME: 'relative' }, /\.local.state.sidemind.[\w-]+$/],
  ['darwin', {}, /Application Support.app\.sidemind\.Sidemind.[\w-]+$/],
  ['win32', { LOCALAPPDATA: '/Local' }, /^.Local.Sidemind.[\w-]+$/],
])('on %s with %o, the local folder is in the system’s place for it', (platform, env, path) => {
  expect(localFolder(join(data.folder, 'data'), env, platform)).toMatch(path);
});

test('Ctrl+C counts only until a command has passed', () => {
  const twice = withInterruption(withInterruption([], 'a'), 'a');
  expect(twice).toEqual([{ hash: 'a', runsMs: [], interruptions: 2 }]);
  expect(withInterruption(withRun(twice, 'a', 5), 'a')).toEqual([{ hash: 'a', runsMs: [5] }]);
});

test('short commands do not push out a long one', () => {
  let estimates = withRun([], 'long', 60_000);
  for (let i = 0; i < 600; i++) estimates = withRun(estimates, `short ${i}`, 2000);
  expect(estimates).toHaveLength(500);
  const usual = ['long', 'short 599', 'short 0'].map((hash) =>
    usualDuration(findRuns(estimates, hash)),
  );
  expect(usual).toEqual([60_000, 2000, null]);
});
