// A job must not wait for the catalogue of sentences to load.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { root } from '../../../../build/setup/shell.js';
import { folder, sidemind } from './built-command.ts';

const hasCatalogue = (file) => readFileSync(file, 'utf8').includes('cause-disk-full');

/** Runs the command to a clean exit, and lists the files that it loaded which hold the catalogue. */
function catalogueFilesLoadedBy(args, env = {}) {
  const lister = join(folder, 'list-loaded.cjs');
  writeFileSync(
    lister,
    `process.on('exit', () => console.log(JSON.stringify(Object.keys(require.cache))));`,
  );
  const { status, stdout } = sidemind(args, {
    ...env,
    NODE_OPTIONS: `--require ${JSON.stringify(lister)}`,
  });
  expect(status).toBe(0);
  const loaded = JSON.parse(stdout.trim().split('\n').at(-1)!);
  expect(loaded).toContain(join(root, 'dist/cli.cjs'));
  return loaded.filter(hasCatalogue);
}

test('a command that uses the rules does load the catalogue', () => {
  expect(catalogueFilesLoadedBy(['score', 'ABCD', 'ABCD'])).not.toEqual([]);
});

test.for([
  ['run'],
  ['run', '--'],
  ['run', '--after', '600', '--name', 'job'],
  ['--no-sandbox', '--', 'run'],
])('way %# of calling run loads no catalogue', (start) => {
  expect(catalogueFilesLoadedBy([...start, process.execPath, '--version'])).toEqual([]);
});

test('the program that starts the app for a job holds no catalogue', () => {
  const bundles = readdirSync(join(root, 'dist')).filter((name) =>
    name.startsWith('start-for-job'),
  );
  expect(bundles).toContain('start-for-job.cjs');
  expect(bundles.filter((name) => hasCatalogue(join(root, 'dist', name)))).toEqual([]);
});
