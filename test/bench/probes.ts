// Measuring an app from outside, the same way for Sidemind and for the bare window.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import { root } from '../../build/setup/shell.js';
import { runtime } from '../support/game.ts';
import { family, isAlive, ROOT_FLAGS, start, stop, until } from '../support/processes.ts';

export const BARE = join(import.meta.dirname, 'bare/main.cjs');
export const SIDEMIND = root;

const now = () => performance.timeOrigin + performance.now();

function sumOver(pid, measure) {
  return family(pid).reduce((sum, each) => {
    try {
      return sum + measure(each);
    } catch {
      // It ended while we were looking.
      return sum;
    }
  }, 0);
}

/** Proportional set size of a process and its children, in MB. */
export const memoryOf = (pid) =>
  sumOver(pid, (each) =>
    Number(/^Pss: +(\d+)/m.exec(readFileSync(`/proc/${each}/smaps_rollup`, 'utf8'))[1]),
  ) / 1024;

/** Milliseconds of CPU that the processes and their children use over the next `seconds`. */
export async function cpuOver(seconds, ...pids) {
  const used = () => {
    const ofThreads = (each) =>
      readdirSync(`/proc/${each}/task`).reduce(
        (sum, task) => sum + parseInt(readFileSync(`/proc/${each}/task/${task}/schedstat`, 'utf8')),
        0,
      );
    return pids.reduce((sum, pid) => sum + sumOver(pid, ofThreads), 0) / 1e6;
  };
  const before = used();
  await delay(seconds * 1000);
  return Math.max(0, used() - before);
}

/** Hears from the window manager whenever a window gets the keyboard. */
export function watchFocus(desktop) {
  const spy = start('xprop', ['-spy', '-root', '_NET_ACTIVE_WINDOW'], { env: desktop.env });
  const next = () =>
    new Promise((resolve) => {
      const listener = (line) => {
        // A window ID of zero means that no window has the keyboard.
        if (!/0x0*[1-9a-f]/.test(line)) return;
        spy.stdout.off('data', listener);
        resolve(now());
      };
      spy.stdout.on('data', listener);
    });
  return { next, now, stop: () => stop(spy) };
}

export async function openApp(path, env, focus, flags = []) {
  const focused = focus.next();
  const startedAt = now();
  const app = start(runtime.executable, [path, ...ROOT_FLAGS, ...flags], { env });
  const focusedAt = await focused;
  const close = async () => {
    const processes = family(app.pid);
    await stop(app);
    await until(() => !processes.some(isAlive));
  };
  return { pid: app.pid, output: app.output, startedAt, focusedAt, close };
}

/** Until the page is painted and has the keyboard. The page is asked only afterwards. */
export async function launchTime(path, env, focus) {
  const app = await openApp(path, env, focus, ['--remote-debugging-port=0']);
  await delay(900);
  const browser = await chromium.connectOverCDP(/ws:\S+/.exec(app.output.stderr)[0]);
  const paintedAt = await browser
    .contexts()[0]
    .pages()[0]
    .evaluate(
      () =>
        new Promise((resolve) =>
          new PerformanceObserver((list) =>
            resolve(performance.timeOrigin + list.getEntries().at(-1).startTime),
          ).observe({ type: 'paint', buffered: true }),
        ),
    );
  await browser.close();
  await app.close();
  return Math.max(paintedAt, app.focusedAt) - app.startedAt;
}
