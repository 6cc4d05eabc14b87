// Where the command and the app meet. `sidemind run` loads this, so it imports little.
import { lstatSync, mkdirSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { hashText } from '../../shared/base/text.ts';

/** The same for every spelling of a folder, whether or not it exists yet. */
function canonical(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return path === dirname(path) ? path : join(canonical(dirname(path)), basename(path));
  }
}

function keyOf(home: string): string {
  const path = canonical(home);
  return [path, `${path}\0`].map((text) => hashText(text).toString(36)).join('-');
}

/**
 * A path for one data folder's temporary things, in a folder that only this user can enter.
 * It is under /tmp because socket paths must be short and TMPDIR varies between shells.
 */
export function privatePath(home: string, suffix: string): string {
  const uid = process.getuid?.();
  const folder =
    uid === undefined ? join(homedir(), 'AppData/Local/Temp/sidemind') : `/tmp/sidemind-${uid}`;
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const found = lstatSync(folder);
  if (uid !== undefined && (!found.isDirectory() || found.uid !== uid || found.mode & 0o077)) {
    throw new Error(`${folder} is not private to you; remove it and try again.`);
  }
  return join(folder, keyOf(home) + suffix);
}

/** Windows gives write access to a new pipe only to its creator and to administrators. */
export function socketAddress(home: string): string {
  return process.platform === 'win32'
    ? `\\\\.\\pipe\\sidemind-${keyOf(home)}`
    : privatePath(home, '.sock');
}

/** Exists while a command is starting the app, so that others wait instead of starting more. */
export function startingMark(home: string): string {
  return privatePath(home, '.starting');
}

/** What the app last started by a command wrote to standard error. */
export function startLog(home: string): string {
  return privatePath(home, '.log');
}
