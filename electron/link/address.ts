// The paths of the socket and other temporary files that the command and the app share.
// `sidemind run` loads this, so it imports little.
import { lstatSync, mkdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { FolderNotPrivateError } from '../system/errors.ts';
import { keyOf } from '../system/folders.ts';

/**
 * A path for one data folder's temporary things, in a folder that only this user can enter.
 * It is under /tmp because socket paths must be short and TMPDIR varies between shells.
 */
export function privatePath(dataFolder: string, suffix: string): string {
  const uid = process.getuid?.();
  const folder =
    uid === undefined ? join(homedir(), 'AppData/Local/Temp/sidemind') : `/tmp/sidemind-${uid}`;
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const found = lstatSync(folder);
  const isOpenToOthers = (found.mode & 0o077) !== 0;
  const isPrivate = found.isDirectory() && found.uid === uid && !isOpenToOthers;
  // Windows has no user IDs, and the folder is in the user's own profile.
  if (uid !== undefined && !isPrivate) throw new FolderNotPrivateError(folder);
  return join(folder, keyOf(dataFolder) + suffix);
}

/** Windows gives write access to a new pipe only to its creator and to administrators. */
export function socketAddress(dataFolder: string): string {
  return process.platform === 'win32'
    ? `\\\\.\\pipe\\sidemind-${keyOf(dataFolder)}`
    : privatePath(dataFolder, '.sock');
}

/** Exists while a command is starting the app, so that others wait instead of starting more. */
export function startingLock(dataFolder: string): string {
  return privatePath(dataFolder, '.starting');
}

/** When a command starts the app, the app's standard error goes to this file. */
export function startLog(dataFolder: string): string {
  return privatePath(dataFolder, '.log');
}
