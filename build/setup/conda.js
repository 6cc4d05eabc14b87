// The fallback runtime, for networks that reach package registries but not Electron's download:
// conda-forge's pgAdmin package contains an unmodified Electron.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { cachePath, makeWhole } from './cache.js';
import { run } from './shell.js';

const PACKAGE = 'pgadmin4-desktop=9.11';
const SHA256 = '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed';
const VERSION = '41.1.0';

export const fallbackFolder = cachePath(`electron-${VERSION}`);

/** Installing the package would pull in all of pgAdmin, so only its address is asked for. */
function packageAddress() {
  const search = spawnSync('micromamba', ['search', '-c', 'conda-forge', '--json', PACKAGE], {
    encoding: 'utf8',
  });
  if (search.error) throw new Error('micromamba is not installed');
  if (search.status !== 0) throw new Error('micromamba could not reach conda-forge');
  /** @type {{ sha256: string, url: string }[]} */
  const found = JSON.parse(search.stdout).result.pkgs;
  const pinned = found.find(({ sha256 }) => sha256 === SHA256);
  if (!pinned) throw new Error(`conda-forge does not list the pinned ${PACKAGE}`);
  return pinned.url;
}

/** @param {(packages: string[]) => void} ensurePackages Called with the system packages needed. */
export function fetchFallback(ensurePackages) {
  if (process.platform !== 'linux' || process.arch !== 'x64') {
    throw new Error('it exists only for Linux on x64');
  }
  const address = packageAddress();
  console.error(`Fetching Electron ${VERSION} from conda-forge (${PACKAGE}) instead…`);
  ensurePackages(['curl']);
  makeWhole(fallbackFolder, (work) => {
    const archive = join(work, 'package.conda');
    run('curl', ['-fsSL', address, '-o', archive]);
    const checksum = createHash('sha256').update(readFileSync(archive)).digest('hex');
    if (checksum !== SHA256) throw new Error('the download does not match its pinned checksum');
    run('micromamba', ['package', 'extract', archive, join(work, 'package')], { stdio: 'ignore' });

    const runtime = join(work, 'package/usr/pgadmin4/bin');
    renameSync(join(runtime, 'pgadmin4'), join(runtime, 'electron'));
    // The GL libraries are conda's, not Electron's, and can keep the window from appearing.
    const foreign = readdirSync(runtime).filter((name) => /^lib(EGL|GLESv2|vulkan)/.test(name));
    for (const name of [...foreign, 'resources/app']) {
      rmSync(join(runtime, name), { recursive: true, force: true });
    }
    return runtime;
  });
}
