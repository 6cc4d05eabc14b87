// A lock between processes. Whoever creates the file holds it, and any process may remove it.
// `proper-lockfile` would install signal handlers, and the app needs Electron's own to save at SIGTERM.
import { existsSync, rmSync, statSync, writeFileSync } from 'node:fs';

/** A lock this old was left by a process that died. */
const STALE_MS = 5000;

function isStale(lockFile: string): boolean {
  const stats = statSync(lockFile, { throwIfNoEntry: false });
  // The file may be from the future, if the clock was set back.
  return stats !== undefined && Math.abs(Date.now() - stats.mtimeMs) > STALE_MS;
}

/** Returns true if this process may go ahead. Remove the file to let the next one in. */
export function tryLock(lockFile: string): boolean {
  if (isStale(lockFile)) rmSync(lockFile, { force: true });
  try {
    writeFileSync(lockFile, '', { flag: 'wx' });
    return true;
  } catch {
    // If there is no file, the disk refused the write, and waiting would not help.
    return !existsSync(lockFile);
  }
}
