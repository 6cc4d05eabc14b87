// Installs the locked dependencies unless they are already in place.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { main, root, run } from './shell.js';

/** These overrule the user's .npmrc: the build needs its tools, and Electron asks for a newer Node. */
const NEEDED_FLAGS = [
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

function checkNodeVersion() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    throw new Error(`Sidemind needs Node 20.19 or later; this is ${process.versions.node}.`);
  }
}

function isUpToDate() {
  const installed = packagesIn('node_modules/.package-lock.json');
  return Object.entries(packagesIn('package-lock.json')).every(([path, { version, optional }]) => {
    const isThisProject = path === '';
    return isThisProject || optional || installed[path]?.version === version;
  });
}

function install() {
  console.error('Installing dependencies…');
  // An outer `npm install -g` passes its options down as variables, and these must not apply here.
  const outerOnly = /^npm_config_(global|location|prefix|dry_run|allow_scripts)$/i;
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !outerOnly.test(name)),
  );
  run('npm', ['ci', ...NEEDED_FLAGS, '--ignore-scripts', '--no-audit', '--loglevel=error'], {
    cwd: root,
    env,
    shell: process.platform === 'win32',
  });
}

await main(() => {
  checkNodeVersion();
  if (!isUpToDate()) install();
});
