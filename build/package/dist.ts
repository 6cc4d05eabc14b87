// `npm run dist`: builds this system's installers into release/.
import { execFileSync } from 'node:child_process';
import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { Arch, build, type CliOptions, Platform } from 'electron-builder';
import { requireDebianPackages } from '../setup/debian.js';
import { findRuntime } from '../setup/runtime.js';
import { main, root } from '../setup/shell.js';
import { builderConfig, release } from './config.ts';
import { buildDeb } from './deb.ts';

const runtime = findRuntime();
// The fallback runtime is not for release, and the files' names say so.
const suffix = runtime.official ? '' : '-test-build';

function runBuilder(options: CliOptions): Promise<unknown> {
  const config = builderConfig(runtime, suffix);
  return build({ projectDir: root, publish: 'never', config, ...options });
}

/** Whether it was built. A failure is reported, and does not stop the other installers. */
async function tryTarget(name: string, make: () => unknown): Promise<boolean> {
  try {
    await make();
    return true;
  } catch (error) {
    const cause = error instanceof Error ? error.message.split('\n')[0] : '';
    console.error(`The ${name} was not built; its tools may be missing or out of reach: ${cause}`);
    return false;
  }
}

/** Debian's 7-Zip saves electron-builder a download. */
function useSystemSevenZip(): void {
  requireDebianPackages(['7zip']);
  const found = execFileSync('sh', ['-c', 'command -v 7zz || command -v 7z || true'], {
    encoding: 'utf8',
  }).trim();
  if (found) process.env.ELECTRON_BUILDER_7ZIP_PATH ??= found;
  // The highest level takes minutes more for a few percent.
  process.env.ELECTRON_BUILDER_COMPRESSION_LEVEL ??= '3';
}

/** The AppImage is optional, since its tools can only be downloaded. */
async function buildLinux(): Promise<boolean> {
  await runBuilder({ linux: ['dir'] });
  const folder = process.arch === 'x64' ? 'linux-unpacked' : `linux-${process.arch}-unpacked`;
  const prepackaged = join(release, folder);
  const hasDeb = await tryTarget('.deb', () => buildDeb(prepackaged, suffix));
  const hasArchive = await tryTarget('.tar.gz', () => {
    useSystemSevenZip();
    return runBuilder({ linux: ['tar.gz'], prepackaged });
  });
  await tryTarget('AppImage', () => runBuilder({ linux: ['AppImage'], prepackaged }));
  return hasDeb && hasArchive;
}

/** Whether all that this system needs was built. */
function buildInstallers(): Promise<boolean> {
  if (process.platform === 'linux') return buildLinux();
  if (process.platform === 'win32') {
    return tryTarget('NSIS installer', () => runBuilder({ win: ['nsis'] }));
  }
  const architectures = runtime.official ? [Arch.x64, Arch.arm64] : [];
  const targets = Platform.MAC.createTarget('dmg', ...architectures);
  return tryTarget('.dmg', () => runBuilder({ targets }));
}

await main(async () => {
  rmSync(release, { recursive: true, force: true });
  const succeeded = await buildInstallers();
  for (const name of readdirSync(release)) {
    if (name.startsWith('sidemind-')) console.log(`release/${name}`);
  }
  process.exit(succeeded ? 0 : 1);
});
