// Checks for system packages on Debian and its relatives. Elsewhere it does nothing.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { run } from './shell.js';

/** What Electron needs to open a window. These bring the other libraries that it links. */
export const RUNTIME_PACKAGES = [
  'libgtk-3-0',
  'libnss3',
  'libasound2',
  'libgbm1',
  'fonts-dejavu-core',
];

/** Installed packages, and the older names they stand in for (libasound2t64 for libasound2). */
function installedPackages() {
  const format = '${db:Status-Status} ${Package} ${Provides}\n';
  const { stdout } = spawnSync('dpkg-query', ['-W', '-f', format], { encoding: 'utf8' });
  const lines = stdout.split('\n').filter((line) => line.startsWith('installed '));
  return new Set(lines.flatMap((line) => line.split(/[ ,]+/)));
}

/**
 * Prefers the name that newer Debian and Ubuntu releases gave a library.
 * @param {string} name
 */
function currentName(name) {
  const { stdout } = spawnSync('apt-cache', ['pkgnames', `${name}t64`], { encoding: 'utf8' });
  return stdout?.split('\n').includes(`${name}t64`) ? `${name}t64` : name;
}

/** @param {string[]} packages */
function missingOf(packages) {
  if (!existsSync('/etc/debian_version')) return [];
  const installed = installedPackages();
  return packages.filter((name) => !installed.has(name));
}

/**
 * Whether a program lacks a library that it links, as the system's own loader sees it.
 * @param {string} executable
 */
export function lacksLibraries(executable) {
  const { stdout } = spawnSync('ldd', [executable], { encoding: 'utf8' });
  return stdout?.includes('not found') ?? false;
}

/**
 * Installs nothing: if packages are missing, throws the line to paste.
 * @param {string[]} packages
 */
export function checkDebianPackages(packages) {
  const names = missingOf(packages).map(currentName).join(' ');
  if (!names) return;
  throw new Error(`Some system packages are missing. Run:\nsudo apt-get install -y ${names}`);
}

/**
 * As root, installs what is missing. For anyone else, only checks.
 * @param {string[]} packages
 */
export function requireDebianPackages(packages) {
  if (process.getuid?.() !== 0) return checkDebianPackages(packages);
  const missing = missingOf(packages);
  if (missing.length === 0) return;
  console.error(`Installing ${missing.join(', ')}…`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  run('apt-get', ['update', '-qq'], { env });
  const names = missing.map(currentName);
  run('apt-get', ['install', '-y', '-qq', '--no-install-recommends', ...names], { env });
}
