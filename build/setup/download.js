// Downloads the official Electron, by running the installer in its npm package.
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, delimiter, dirname, join } from 'node:path';
import { cachePath, makeWhole } from './cache.js';

/** Resolved, never imported: importing `electron` from Node starts its download. */
const manifestPath = () => createRequire(import.meta.url).resolve('electron/package.json');

/**
 * The installer writes path.txt last, so without it the runtime is only half unpacked.
 * @param {string} folder
 */
function isFinished(folder) {
  return existsSync(join(folder, 'path.txt'));
}

function cachedFolder() {
  const { version } = JSON.parse(readFileSync(manifestPath(), 'utf8'));
  return cachePath(`electron-${version}-${process.arch}`);
}

/** In node_modules if Electron's package has downloaded it there, and otherwise in our cache. */
export function downloadedFolder() {
  const installed = dirname(manifestPath());
  return isFinished(installed) ? join(installed, 'dist') : cachedFolder();
}

/**
 * Why the download failed, in a few words.
 * @param {string} output The installer's standard error.
 */
function causeIn(output) {
  const error = /^\w*Error\b.*?: (.*)/m.exec(output)?.[1] ?? 'its installer was stopped';
  if (error === 'fetch failed') return 'its server could not be reached';
  return error === 'terminated' ? 'the connection was cut short' : error;
}

/** The installer unpacks beside itself, so a copy of it is run where the user can write. */
export function download() {
  const manifest = manifestPath();
  makeWhole(cachedFolder(), (work) => {
    cpSync(dirname(manifest), work, {
      recursive: true,
      filter: (path) => !['dist', 'node_modules', 'path.txt'].includes(basename(path)),
    });
    const { stderr } = spawnSync(process.execPath, [join(work, 'install.js')], {
      encoding: 'utf8',
      env: {
        // A shared cache of archives may have been left to root by an earlier sudo.
        electron_config_cache: join(work, 'archive'),
        HTTPS_PROXY: process.env.npm_config_https_proxy,
        ...process.env,
        ELECTRON_GET_USE_PROXY: '1',
        NODE_PATH: createRequire(manifest).resolve.paths('@electron/get')?.join(delimiter),
      },
    });
    if (!isFinished(work)) throw new Error(causeIn(stderr));
    return join(work, 'dist');
  });
}
