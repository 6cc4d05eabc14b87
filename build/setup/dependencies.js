// Installs the locked dependencies unless they are already in place.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { main, root, run } from './shell.js';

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
  // Inside `npm install -g` or `npm pack`, npm's own settings would leak into this install.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^npm_config_(global|location|prefix|dry_run)$/i.test(name),
    ),
  );
  run('npm', ['ci', '--include=dev', '--ignore-scripts', '--no-audit', '--loglevel=error'], {
    cwd: root,
    env,
    shell: process.platform === 'win32',
  });
});
