// What differs by platform between the command and the app.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { root } from '../../../../build/setup/shell.js';
import { handsOverByLock } from '../../../../electron/link/launch-flags.ts';
import {
  setQuitFlag,
  hasQuitOutsideOurMenu,
  wasQuit,
} from '../../../../electron/link/quit-flag.ts';

const PLATFORMS = ['linux', 'win32', 'darwin'];
const HOUR_S = 3600;

vi.mock('node:os', async (original) => ({ ...(await original()), uptime: () => 100 * 3600 }));
afterEach(() => vi.useRealTimers());

test('only Windows hands over by the lock, and only macOS has other ways to quit', () => {
  expect(PLATFORMS.filter(handsOverByLock)).toEqual(['win32']);
  expect(PLATFORMS.filter(hasQuitOutsideOurMenu)).toEqual(['darwin']);
});

test('Quit is forgotten overnight where no login can be seen', () => {
  const home = join(root, `no-such-home-${process.pid}`);
  const remembering = () => PLATFORMS.filter((platform) => wasQuit(home, platform));
  setQuitFlag(home, true);
  expect(remembering()).toEqual(PLATFORMS);
  vi.setSystemTime(Date.now() + 13 * HOUR_S * 1000);
  expect(remembering()).toEqual(['linux']);
  setQuitFlag(home, false);
  expect(remembering()).toEqual([]);
});

test.runIf(process.platform === 'linux')('in WSL, Windows’ command says what to install', () => {
  const shim = join(root, 'build/package/windows/sidemind');
  const { status, stderr } = spawnSync('sh', [shim], { encoding: 'utf8' });
  expect(status).toBe(1);
  expect(stderr).toContain('install Sidemind for Linux');
});
