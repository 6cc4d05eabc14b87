// The one lookup of an Electron runtime: for starting, testing, packaging and the command.
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fallbackFolder, fetchFallback } from './conda.js';
import { requireDebianPackages } from './debian.js';
import { download, downloadedFolder } from './download.js';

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

function preferredRuntime() {
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  if (!override) return runtimeIn(downloadedFolder(), true);
  const runtime = runtimeIn(resolve(override));
  if (runtime) return runtime;
  throw new Error(`ELECTRON_OVERRIDE_DIST_PATH is ${override}, which holds no ${EXECUTABLE}.`);
}

/** A runtime that is already on this machine. Touches no network. */
export function installedRuntime() {
  return preferredRuntime() ?? runtimeIn(fallbackFolder);
}

/**
 * Why a step failed, if it did.
 * @param {() => unknown} step
 */
function failureOf(step) {
  try {
    return void step();
  } catch (error) {
    return error instanceof Error ? error.message.replace(/\.$/, '') : String(error);
  }
}

/**
 * @param {(packages: string[]) => void} need Sees to the system packages that fetching takes.
 * @returns {Runtime}
 */
export function findRuntime(need = requireDebianPackages) {
  const preferred = preferredRuntime();
  if (preferred) return preferred;
  console.error('Downloading Electron…');
  const failure = failureOf(download);
  const fallbackFailure =
    failure && !runtimeIn(fallbackFolder) ? failureOf(() => fetchFallback(need)) : undefined;
  const runtime = installedRuntime();
  if (!runtime) {
    throw new Error(`Electron's download failed: ${failure}.
So did the conda-forge fallback: ${fallbackFailure}.
Mend either, or set one of these:
  - HTTPS_PROXY or ELECTRON_MIRROR, if the download is out of reach
  - XDG_CACHE_HOME, to a folder that you can write
  - ELECTRON_OVERRIDE_DIST_PATH, to a folder holding Electron 41 or later`);
  }
  if (failure) console.error(`Electron's download failed: ${failure}. Using ${runtime.folder}.`);
  return runtime;
}
