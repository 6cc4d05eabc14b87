// Becoming the one running instance for a data folder, on the right one of X11 and Wayland.
import { spawn } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { app } from 'electron';
import waitFor from 'p-wait-for';
import { privatePath } from '../link/address.ts';
import { tryLock } from '../link/lock-file.ts';
import { backEndFlags, ownExecutable } from '../link/launch-flags.ts';
import { onlyStandard } from '../system/descriptors.ts';
import { localFolder, makePrivateFolder } from '../system/folders.ts';

const POLL_MS = 25;

/** Chromium's folder holds the single-instance lock, so it must be writable even on a full disk. */
export function profileFolder(dataFolder: string): string {
  const local = localFolder(dataFolder);
  const folder = join(local, 'chromium');
  try {
    // Only a real write shows that the disk is not full.
    const probe = join(folder, `probe-${process.pid}`);
    makePrivateFolder(local);
    mkdirSync(folder, { recursive: true });
    try {
      writeFileSync(probe, 'test');
    } finally {
      rmSync(probe, { force: true });
    }
    return folder;
  } catch {
    return privatePath(dataFolder, '-chromium');
  }
}

/** Starts the app again if Chromium chose the wrong one of X11 and Wayland. Returns whether it did. */
export function restartOnPreferredBackEnd(): boolean {
  const flags = backEndFlags(process.platform, process.env, process.argv);
  const chosen = `--ozone-platform=${app.commandLine.getSwitchValue('ozone-platform')}`;
  if (flags.length === 0 || flags.includes(chosen)) return false;
  // app.relaunch() would point into an AppImage that is unmounted by then.
  spawn(ownExecutable(process.env, process.execPath), [...process.argv.slice(1), ...flags], {
    detached: true,
    stdio: onlyStandard('ignore', 'ignore', 'ignore'),
  }).unref();
  return true;
}

/** Takes Electron's single-instance lock. Returns false if another instance has it. */
export async function takeLock(): Promise<boolean> {
  // Chromium puts the lock's socket under TMPDIR, and aborts if that is long or cannot be written.
  if (process.platform === 'linux') process.env.TMPDIR = '/tmp';
  // Electron breaks another launch's lock if that lock's socket is not listening yet. So a lock file
  // of our own makes launches ask one at a time.
  const lockFile = join(app.getPath('userData'), 'taking-lock');
  await waitFor(() => tryLock(lockFile), { interval: POLL_MS });
  try {
    return app.requestSingleInstanceLock();
  } finally {
    rmSync(lockFile, { force: true });
  }
}
