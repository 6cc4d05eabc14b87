// After Quit, the shell hook starts no app until the player does, or logs in again.
import { existsSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { uptime } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { privatePath } from './address.ts';

/** The runtime folder is emptied at logout. */
function markPath(home: string): string {
  const [fallback, folder] = [privatePath(home, '.quit'), process.env.XDG_RUNTIME_DIR];
  return folder && existsSync(folder) ? join(folder, `sidemind-${basename(fallback)}`) : fallback;
}

const writtenAt = (path: string): number => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** Where there is no runtime folder or it lingers, a login still makes a new display socket. */
function loggedInAt({ XDG_RUNTIME_DIR = '', WAYLAND_DISPLAY, DISPLAY = '' } = process.env): number {
  const socket = WAYLAND_DISPLAY
    ? resolve(XDG_RUNTIME_DIR, WAYLAND_DISPLAY)
    : `/tmp/.X11-unix/X${/:(\d+)/.exec(DISPLAY)?.[1]}`;
  return Math.max(Date.now() - uptime() * 1000, writtenAt(socket));
}

export const wasQuit = (home: string): boolean => writtenAt(markPath(home)) > loggedInAt();

export function markQuit(home: string, quit: boolean): void {
  try {
    if (quit) writeFileSync(markPath(home), 'quit');
    else rmSync(markPath(home), { force: true });
  } catch {
    // At worst, the next long command opens the window.
  }
}
