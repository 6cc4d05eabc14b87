// Finds an Electron to run, for starting, testing, packaging and the command. In order of
// preference: ELECTRON_OVERRIDE_DIST_PATH, the official download, the fallback in conda.js.
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fallbackFolder, fetchFallback } from './conda.js';
import { requireDebianPackages } from './debian.js';
import { download, downloadedFolder } from './download.js';

/** @typedef {{ folder: string, executable: string, official: boolean }} Runtime */

function executableName() {
  if (process.platform === 'darwin') return 'Electron.app/Contents/MacOS/Electron';
  return process.platform === 'win32' ? 'electron.exe' : 'electron';
}

const EXECUTABLE = executableName();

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
    step();
    return undefined;
  } catch (error) {
    return error instanceof Error ? error.message.replace(/\.$/, '') : String(error);
  }
}

/**
 * @param {(packages: string[]) => void} ensurePackages Called with the system packages needed.
 * @returns {Runtime}
 */
export function findRuntime(ensurePackages = requireDebianPackages) {
  const preferred = preferredRuntime();
  if (preferred) return preferred;
  console.error('Downloading Electron…');
  const failure = failureOf(download);
  let fallbackFailure;
  if (failure && !runtimeIn(fallbackFolder)) {
    fallbackFailure = failureOf(() => fetchFallback(ensurePackages));
  }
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
