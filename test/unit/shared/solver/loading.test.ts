// Main and the first screen import a little of the solver, and must not pay for the rest.
import { join } from 'node:path';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { root } from '../../../../build/setup/shell.js';

/** The path of each file that importing this one loads. */
async function loadedWith(name) {
  const loaded = [];
  await build({
    configFile: false,
    logLevel: 'silent',
    plugins: [{ name: 'list', moduleParsed: ({ id }) => void loaded.push(id) }],
    build: { ssr: join(root, 'shared/solver', name), write: false },
  });
  return loaded.join('\n');
}

const HEAVY = /solver\/(kernel|search|books)\./;

test.each(['puzzles.ts', 'conflict.ts'])('%s loads no kernel, search or book', async (name) => {
  expect(await loadedWith(name)).not.toMatch(HEAVY);
});

test('the advice does load them', async () => {
  expect(await loadedWith('advise.ts')).toMatch(HEAVY);
});
