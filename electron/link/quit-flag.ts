// Quit leaves a file, the flag. While it is there, the shell hook does not start the app.
// It lasts until the player starts the app or logs in again. Only Linux shows the time of the login,
// so on other systems the flag also expires.
import { existsSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { uptime } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { privatePath } from './address.ts';

const LONGEST_FLAG_MS = 12 * 60 * 60 * 1000;

/** The flag goes in the runtime folder if there is one, because that is emptied at logout. */
function flagPath(dataFolder: string): string {
  const fallback = privatePath(dataFolder, '.quit');
  const runtimeFolder = process.env.XDG_RUNTIME_DIR;
  if (!runtimeFolder || !existsSync(runtimeFolder)) return fallback;
  return join(runtimeFolder, `sidemind-${basename(fallback)}`);
}

/** Returns 0 if there is no such file. */
function writtenAt(path: string): number {
  return statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

function displaySocket(): string {
  const { XDG_RUNTIME_DIR = '', WAYLAND_DISPLAY, DISPLAY = '' } = process.env;
  if (WAYLAND_DISPLAY) return resolve(XDG_RUNTIME_DIR, WAYLAND_DISPLAY);
  const displayNumber = /:(\d+)/.exec(DISPLAY)?.[1];
  return `/tmp/.X11-unix/X${displayNumber}`;
}

/** A flag can survive a logout. Each login makes a new display socket, whose age gives the login's time. */
function loggedInAt(): number {
  const bootedAt = Date.now() - uptime() * 1000;
  return Math.max(bootedAt, writtenAt(displaySocket()));
}

export function wasQuit(dataFolder: string, platform: string = process.platform): boolean {
  const quitAt = writtenAt(flagPath(dataFolder));
  // Outside Linux a login leaves no trace, and Windows' Fast Startup hides even a shutdown.
  if (platform !== 'linux' && Date.now() - quitAt > LONGEST_FLAG_MS) return false;
  return quitAt > loggedInAt();
}

/** On macOS, the Dock and the app switcher have a Quit of their own. */
export function hasQuitOutsideOurMenu(platform: string): boolean {
  return platform === 'darwin';
}

export function setQuitFlag(dataFolder: string, quit: boolean): void {
  try {
    if (quit) writeFileSync(flagPath(dataFolder), 'quit');
    else rmSync(flagPath(dataFolder), { force: true });
  } catch {
    // At worst, the next long command opens the window.
  }
}
