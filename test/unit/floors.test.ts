// The linter must refuse every import that climbs, and no other.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { root } from '../../build/setup/shell.js';
import { removeFolder, scratchFolder } from '../support/folders.ts';

const HOUSES = {
  shared: ['protocol', 'words formats', 'play history', 'solver', 'rules', 'base'],
  electron: ['app cli', 'desktop jobs', 'window', 'store link', 'system'],
  renderer: ['shell', 'pages', 'board', 'input solver', 'ui'],
};
const ROOMS = Object.entries(HOUSES).flatMap(([house, floors]) =>
  floors.flatMap((names, depth) => names.split(' ').map((name) => ({ house, name, depth }))),
);

test('only entry points lie loose', () => {
  const loose = (house) =>
    readdirSync(join(root, house)).filter(
      (name) => !name.startsWith('tsconfig') && !HOUSES[house].join(' ').split(' ').includes(name),
    );
  expect(Object.keys(HOUSES).map(loose)).toEqual([
    [],
    ['main.ts', 'preload.ts'],
    ['index.html', 'main.ts'],
  ]);
});

test('the linter holds the floors', () => {
  const folder = scratchFolder();
  cpSync(join(root, '.oxlintrc.json'), join(folder, '.oxlintrc.json'));
  const climbing = [];
  for (const from of ROOMS) {
    mkdirSync(join(folder, from.house, from.name), { recursive: true });
    for (const to of ROOMS.filter((room) => room !== from)) {
      const indoors = to.house === from.house;
      const file = `${from.house}/${from.name}/${to.house}-${to.name}.ts`;
      writeFileSync(
        join(folder, file),
        `export * from '../${indoors ? '' : `../${to.house}/`}${to.name}/x.ts';\n`,
      );
      if (indoors ? to.depth <= from.depth : to.house !== 'shared') climbing.push(file);
    }
  }
  const oxlint = join(root, 'node_modules/oxlint/bin/oxlint');
  const { stdout } = spawnSync(process.execPath, [oxlint, '-f', 'json'], {
    cwd: folder,
    encoding: 'utf8',
  });
  removeFolder(folder);
  const refused = JSON.parse(stdout).diagnostics.map(({ filename }) =>
    filename.replaceAll('\\', '/'),
  );
  expect(new Set(refused)).toEqual(new Set(climbing));
});
