// Installs the locked dependencies unless they are already in place.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { main, root, run } from './shell.js';

/** Whatever the user's .npmrc says: the build needs its tools, and Electron asks for a newer Node. */
const NEEDED = [
  '--include=dev',
  '--include=optional',
  '--include=peer',
  '--bin-links',
  '--no-engine-strict',
];

/**
 * @param {string} file
 * @returns {Record<string, { version?: string, optional?: boolean }>}
 */
function packagesIn(file) {
  const path = join(root, file);
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')).packages : {};
}

await main(() => {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    throw new Error(`Sidemind needs Node 20.19 or later; this is ${process.versions.node}.`);
  }

  const installed = packagesIn('node_modules/.package-lock.json');
  const upToDate = Object.entries(packagesIn('package-lock.json')).every(
    ([path, { version, optional }]) => !path || optional || installed[path]?.version === version,
  );
  if (upToDate) return;

  console.error('Installing dependencies…');
  // npm hands its settings down as variables, which then count as given on the command line.
  const outerOnly = /^npm_config_(global|location|prefix|dry_run|allow_scripts)$/i;
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !outerOnly.test(name)),
  );
  run('npm', ['ci', ...NEEDED, '--ignore-scripts', '--no-audit', '--loglevel=error'], {
    cwd: root,
    env,
    shell: process.platform === 'win32',
  });
});
