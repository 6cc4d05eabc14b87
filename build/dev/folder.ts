// Development keeps all of its files in .dev/, so it touches neither dist/ nor your own games.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { FILES } from '../../electron/system/folders.ts';
import manifest from '../../package.json';
import { root } from '../setup/shell.js';

export const DEV_FOLDER = join(root, '.dev');
export const DEV_DIST = join(DEV_FOLDER, 'dist');
/** The data folder. Delete it to start as a new player. */
export const DEV_DATA_FOLDER = join(DEV_FOLDER, 'home');

/** Only one program can hold a global shortcut, so it is left to an installed Sidemind. */
const FIRST_SETTINGS = { version: 1, settings: { shortcut: null }, place: null };

export function prepareDevFolder(): void {
  mkdirSync(DEV_DATA_FOLDER, { recursive: true });
  // Electron reads the app's name, version and entry point from here.
  const { name, productName, version, main, desktopName } = manifest;
  const devManifest = { name, productName, version, main, desktopName };
  writeFileSync(join(DEV_FOLDER, 'package.json'), JSON.stringify(devManifest));

  const settings = join(DEV_DATA_FOLDER, FILES.settings);
  if (!existsSync(settings)) writeFileSync(settings, JSON.stringify(FIRST_SETTINGS));
}
