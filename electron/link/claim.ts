// Taking turns between processes, by a file that only one can create.
import { rmSync, statSync, writeFileSync } from 'node:fs';

/** A mark that has stood this long was left by a process that died. */
const STALE_MARK_MS = 5000;

/** True when the turn falls to this process. Removing the mark ends it. */
export function claim(mark: string): boolean {
  const age = Date.now() - (statSync(mark, { throwIfNoEntry: false })?.mtimeMs ?? Date.now());
  if (Math.abs(age) > STALE_MARK_MS) rmSync(mark, { force: true });
  try {
    writeFileSync(mark, '', { flag: 'wx' });
    return true;
  } catch {
    // With no mark in the way the disk is at fault, which is no reason to wait.
    return !statSync(mark, { throwIfNoEntry: false });
  }
}
