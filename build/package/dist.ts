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
const suffix = runtime.official ? '' : '-test-build';
const built = (options: CliOptions): Promise<unknown> =>
  build({ projectDir: root, publish: 'never', config: builderConfig(runtime, suffix), ...options });

/** One installer whose tools cannot be had is no reason to go without the others. */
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

async function buildLinux(): Promise<boolean[]> {
  await built({ linux: ['dir'] });
  const prepackaged = join(
    release,
    process.arch === 'x64' ? 'linux-unpacked' : `linux-${process.arch}-unpacked`,
  );
  const required = [
    await tryTarget('.deb', () => buildDeb(prepackaged, suffix)),
    await tryTarget('.tar.gz', () => {
      useSystemSevenZip();
      return built({ linux: ['tar.gz'], prepackaged });
    }),
  ];
  await tryTarget('AppImage', () => built({ linux: ['AppImage'], prepackaged }));
  return required;
}

async function buildInstallers(): Promise<boolean[]> {
  if (process.platform === 'linux') return buildLinux();
  if (process.platform === 'win32')
    return [await tryTarget('NSIS installer', () => built({ win: ['nsis'] }))];
  const architectures = runtime.official ? [Arch.x64, Arch.arm64] : [];
  return [
    await tryTarget('.dmg', () =>
      built({ targets: Platform.MAC.createTarget('dmg', ...architectures) }),
    ),
  ];
}

await main(async () => {
  rmSync(release, { recursive: true, force: true });
  const results = await buildInstallers();
  for (const name of readdirSync(release).filter((file) => file.startsWith('sidemind-')))
    console.log(`release/${name}`);
  process.exit(results.every(Boolean) ? 0 : 1);
});
