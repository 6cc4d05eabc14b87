// Where Sidemind's files are.
import { chmodSync, mkdirSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, isAbsolute, join, resolve } from 'node:path';
import { hashText } from '../../shared/base/text.ts';
import { APP_ID } from './identity.ts';

export const configFolder = (env = process.env): string =>
  env.XDG_CONFIG_HOME || join(homedir(), '.config');

/** The data folder holds what the player would sync or back up. The command finds it without Electron. */
export function findDataFolder(env = process.env, platform: string = process.platform): string {
  if (env.SIDEMIND_HOME) return resolve(env.SIDEMIND_HOME);
  if (platform === 'win32') {
    return join(env.APPDATA || join(homedir(), 'AppData/Roaming'), 'Sidemind');
  }
  if (platform === 'darwin') return join(homedir(), 'Library/Application Support/Sidemind');
  return join(configFolder(env), 'Sidemind');
}

export const FILES = {
  games: 'games.json',
  settings: 'settings.json',
  history: 'history.jsonl',
  puzzles: 'puzzles.jsonl',
  ignored: 'ignored.json',
} as const;

/** The same for every spelling of a folder, whether or not it exists yet. */
function canonical(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return path === dirname(path) ? path : join(canonical(dirname(path)), basename(path));
  }
}

/** A short name for a data folder. Two hashes make it unlikely that two folders share one. */
export function keyOf(dataFolder: string): string {
  const path = canonical(dataFolder);
  return [path, `${path}\0`].map((text) => hashText(text).toString(36)).join('-');
}

function folderOfLocalFolders(env: NodeJS.ProcessEnv, platform: string): string {
  if (platform === 'win32') {
    return join(env.LOCALAPPDATA || join(homedir(), 'AppData/Local'), 'Sidemind');
  }
  if (platform === 'darwin') return join(homedir(), 'Library/Application Support', APP_ID);
  // The XDG specification says to ignore a relative path.
  const { XDG_STATE_HOME = '' } = env;
  const state = isAbsolute(XDG_STATE_HOME) ? XDG_STATE_HOME : join(homedir(), '.local/state');
  return join(state, 'sidemind');
}

/** Each data folder has a local folder, for what belongs to this computer and must not be synced. */
export function localFolder(
  dataFolder: string,
  env = process.env,
  platform: string = process.platform,
): string {
  return join(folderOfLocalFolders(env, platform), keyOf(dataFolder));
}

/** Makes a folder that only this user can enter. On Windows, the user's profile is private already. */
export function makePrivateFolder(folder: string): void {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  chmodSync(folder, 0o700);
}

/** The working folder, or '' if it has been removed. */
export function currentFolder(): string {
  try {
    return process.cwd();
  } catch {
    return '';
  }
}
