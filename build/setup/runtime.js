// The one lookup of an Electron runtime: for starting, testing, packaging and the command.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import { fallbackFolder, fetchFallback } from './conda.js';

/** @typedef {{ folder: string, executable: string, official: boolean }} Runtime */

const EXECUTABLE =
  process.platform === 'darwin'
    ? 'Electron.app/Contents/MacOS/Electron'
    : `electron${process.platform === 'win32' ? '.exe' : ''}`;

/**
 * @param {string} folder
 * @returns {Runtime | undefined}
 */
function runtimeIn(folder, official = false) {
  const executable = join(folder, EXECUTABLE);
  return existsSync(executable) ? { folder, executable, official } : undefined;
}

/** Resolved, never imported: importing `electron` from Node starts its download. */
function electronPackage() {
  try {
    return dirname(createRequire(import.meta.url).resolve('electron/package.json'));
  } catch {
    return undefined;
  }
}

/** @param {{ download: boolean }} options */
function preferredRuntime({ download }) {
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  if (override) {
    const runtime = runtimeIn(resolve(override));
    if (runtime) return runtime;
    throw new Error(`ELECTRON_OVERRIDE_DIST_PATH is ${override}, which holds no ${EXECUTABLE}.`);
  }
  const folder = electronPackage();
  if (!folder) return undefined;
  if (download && !runtimeIn(join(folder, 'dist'))) {
    console.error('Downloading Electron…');
    spawnSync(process.execPath, [join(folder, 'install.js')], { stdio: 'ignore' });
  }
  return runtimeIn(join(folder, 'dist'), true);
}

/** A runtime that is already on this machine. Touches no network. */
export function installedRuntime() {
  return preferredRuntime({ download: false }) ?? runtimeIn(fallbackFolder);
}

/** @returns {Runtime} */
export function findRuntime() {
  const preferred = preferredRuntime({ download: true });
  if (preferred) return preferred;
  try {
    if (!runtimeIn(fallbackFolder)) fetchFallback();
  } catch (error) {
    throw new Error(
      `Electron's download failed, and so did the conda-forge fallback: ${error instanceof Error ? error.message : ''}.
Any one of these will do:
  - let this machine reach Electron's download, or set ELECTRON_MIRROR to a mirror of it
  - set ELECTRON_OVERRIDE_DIST_PATH to a folder holding Electron 41 or later
  - on Linux x64, install micromamba and let it reach conda-forge`,
    );
  }
  console.error(`Electron's download failed; using the fallback runtime in ${fallbackFolder}`);
  return { folder: fallbackFolder, executable: join(fallbackFolder, EXECUTABLE), official: false };
}
