// Downloads are kept in the user's cache folder, since the package's own folder may belong to root.
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';

/** @param {string} name */
export function cachePath(name) {
  return join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'sidemind', name);
}

/**
 * Makes a folder whole or not at all, so that one which exists is always complete.
 * @param {string} folder
 * @param {(work: string) => string} make Fills a scratch folder, and returns the part to keep.
 */
export function makeWhole(folder, make) {
  mkdirSync(dirname(folder), { recursive: true });
  const work = mkdtempSync(`${folder}-`);
  try {
    const made = make(work);
    if (!existsSync(folder)) renameSync(made, folder);
  } finally {
    rmSync(work, { recursive: true, force: true });
  }
}
