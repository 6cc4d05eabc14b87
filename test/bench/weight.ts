// What the app costs to start and to keep open, beside a bare window.
import { setTimeout as delay } from 'node:timers/promises';
import { idOf } from '../support/boards.ts';
import { sidemind } from '../support/game.ts';
import { heldJob } from '../support/jobs.ts';
import { start, stop, until } from '../support/processes.ts';
import { BARE, cpuOver, launchTime, memoryOf, openApp, SIDEMIND } from './probes.ts';
import { limitRow, median, ratioRow, row } from './report.ts';

const SETTLE_MS = 12_000;
const SAMPLE_SECONDS = 20;
/** Chromium collects garbage in its first minute, and starts its own housekeeping timers after it. */
export const AGEING_MS = 100_000;

async function playMasterBrain(desktop, env) {
  await sidemind(env, 'play', idOf('3477', 'masterbrain')).done;
  desktop.xdotool('type', '0000\r2131\r3999\r3388\r34');
}

async function winAndReview(desktop) {
  desktop.xdotool('type', '77\r');
  await delay(500);
  desktop.xdotool('key', 'ctrl+i');
}

export const RESTING_STATES = ['hidden', 'hidden after a review', 'shown'];

/** Plays a little in the window that has the keyboard, and leaves it in one of those states. */
export async function bringToRest(desktop, env, state) {
  await playMasterBrain(desktop, env);
  if (state.endsWith('review')) await winAndReview(desktop);
  await delay(2000);
  if (state !== 'shown') await sidemind(env, 'hide').done;
  await delay(500);
}

/** The median launch of each app, taken in turn. The first round fills the caches. */
async function medianLaunches(apps, focus) {
  const times = apps.map(() => []);
  for (let round = 0; round < 16; round++) {
    for (const [index, { path, env }] of apps.entries()) {
      times[index].push(await launchTime(path, env, focus));
    }
  }
  return times.map((each) => median(each.slice(1)));
}

export async function launch({ focus, newEnv }) {
  const apps = [SIDEMIND, BARE].map((path) => ({ path, env: newEnv() }));
  const [ours, bare] = await medianLaunches(apps, focus);
  ratioRow('Launch to a board that takes keys', ours, bare, 'ms', 1.1);
}

export async function languages({ focus, newEnv }) {
  const apps = ['en', 'ja', 'ar'].map((LANGUAGE) => ({
    path: SIDEMIND,
    env: { ...newEnv(), LANGUAGE },
  }));
  const [english, japanese, arabic] = await medianLaunches(apps, focus);
  ratioRow('Launch in Japanese, beside English', japanese, english, 'ms', 1.05);
  ratioRow('Launch in Arabic, beside English', arabic, english, 'ms', 1.05);
}

export async function memory({ desktop, focus, newEnv }) {
  const bareApp = await openApp(BARE, newEnv(), focus);
  await delay(SETTLE_MS);
  const bare = memoryOf(bareApp.pid);
  await bareApp.close();

  const env = newEnv();
  const app = await openApp(SIDEMIND, env, focus);
  await playMasterBrain(desktop, env);
  await delay(SETTLE_MS);
  ratioRow('Memory in play', memoryOf(app.pid), bare, 'MB', 1.1);

  await winAndReview(desktop);
  const minuteLater = delay(60_000);
  const job = heldJob(env);
  await delay(20_000);
  limitRow(
    'CPU while a job counts, wrapper included',
    (await cpuOver(SAMPLE_SECONDS, app.pid, job.pid)) / SAMPLE_SECONDS / 10,
    '% of a core',
    1,
  );
  await job.exit(0);
  await minuteLater;
  ratioRow('Memory a minute after a review', memoryOf(app.pid), bare, 'MB', 1.25);
  await app.close();
}

export async function puzzleMemory({ desktop, focus, newEnv }) {
  const bareApp = await openApp(BARE, newEnv(), focus);
  await delay(SETTLE_MS);
  const bare = memoryOf(bareApp.pid);
  await bareApp.close();

  const env = newEnv();
  const app = await openApp(SIDEMIND, env, focus);
  for (let i = 0; i < 50; i++) {
    await sidemind(env, 'puzzle', '--level', String(1 + (i % 12))).done;
    desktop.xdotool('key', 'ctrl+t');
  }
  // The solver's worker ends once it has been idle for a while.
  await delay(60_000);
  ratioRow('Memory a minute after fifty puzzles', memoryOf(app.pid), bare, 'MB', 1.15);
  await app.close();
}

/** All the windows rest side by side, so that they are the same age and share the same minute. */
export async function rest({ desktop, focus, newEnv }) {
  const apps = [await openApp(BARE, newEnv(), focus)];
  desktop.xdotool('windowmove', await desktop.window('Bare'), 2000, 300);
  for (const state of RESTING_STATES) {
    const env = newEnv();
    apps.push(await openApp(SIDEMIND, env, focus));
    await bringToRest(desktop, env, state);
  }
  await delay(AGEING_MS);
  const [bare, ...ours] = await Promise.all(apps.map(({ pid }) => cpuOver(60, pid)));
  // These have no goal, since Chromium's own housekeeping decides them. stillness.ts has the goal.
  for (const [i, used] of ours.entries()) {
    row(`CPU in a minute, ${RESTING_STATES[i]}`, `${used.toFixed(0)} / ${bare.toFixed(0)} ms`);
  }
  for (const app of apps) await app.close();
}

export async function shortcut({ desktop, focus, newEnv }) {
  const app = await openApp(SIDEMIND, newEnv(), focus);
  // One xdotool stays running, so that its own start is not measured.
  const keyboard = start('xdotool', ['-'], { env: desktop.env });
  const press = () => keyboard.stdin.write('key --delay 0 ctrl+alt+shift+m\n');
  const times = [];
  await delay(2000);
  while (times.length < 21) {
    press();
    await until(() => desktop.windows().length === 0);
    await delay(300);
    const focused = focus.next();
    const pressedAt = focus.now();
    press();
    times.push((await focused) - pressedAt);
    await delay(300);
  }
  limitRow('Global shortcut to the keyboard (median)', median(times), 'ms', 50);
  limitRow('Global shortcut, the first time', times[0], 'ms', 50);
  await stop(keyboard);
  await app.close();
}
