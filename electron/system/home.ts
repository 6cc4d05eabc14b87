// Where Sidemind's files are.
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';

export const configFolder = (env = process.env): string =>
  env.XDG_CONFIG_HOME || join(homedir(), '.config');

/** The folder that holds everything Sidemind stores. The command finds it without Electron. */
export function homeFolder(env = process.env, platform: string = process.platform): string {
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
  durations: 'durations.json',
  ignored: 'ignored.json',
} as const;

/** The working folder, or '' if it has been removed. */
export function currentFolder(): string {
  try {
    return process.cwd();
  } catch {
    return '';
  }
}
