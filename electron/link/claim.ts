// A lock between processes. Whoever creates the file, called a mark, holds it.
import { existsSync, rmSync, statSync, writeFileSync } from 'node:fs';

/** A mark this old was left by a process that died. */
const STALE_MARK_MS = 5000;

function isStale(mark: string): boolean {
  const stats = statSync(mark, { throwIfNoEntry: false });
  // The mark may be from the future, if the clock was set back.
  return stats !== undefined && Math.abs(Date.now() - stats.mtimeMs) > STALE_MARK_MS;
}

/** Returns true if this process may go ahead. Remove the mark to let the next one in. */
export function claim(mark: string): boolean {
  if (isStale(mark)) rmSync(mark, { force: true });
  try {
    writeFileSync(mark, '', { flag: 'wx' });
    return true;
  } catch {
    // If there is no mark, the disk refused the write, and waiting would not help.
    return !existsSync(mark);
  }
}
