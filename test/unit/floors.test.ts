// The linter must refuse every import that build/rooms.ts forbids, and no other.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join, posix, relative } from 'node:path';
import { expect, test } from 'vitest';
import { LAYER_RULES_FILE, layerRules, savedLayerRules } from '../../build/layer-rules.ts';
import { TOP_FOLDERS } from '../../build/rooms.ts';
import { root } from '../../build/setup/shell.js';
import { removeFolder, scratchFolder } from '../support/folders.ts';

const ROOMS = Object.entries(TOP_FOLDERS).flatMap(([top, { floors }]) =>
  floors.flatMap((names, depth) => names.map((name) => ({ top, depth, path: `${top}/${name}` }))),
);

/** Lints one file for each import, and returns the imports that the project's rules refuse. */
function refusedOf(imports) {
  const folder = scratchFolder();
  for (const config of ['.oxlintrc.json', relative(root, LAYER_RULES_FILE)]) {
    cpSync(join(root, config), join(folder, config));
  }
  const files = imports.map(({ from }, i) => `${from}/import-${i}.ts`);
  for (const [i, { what }] of imports.entries()) {
    const path = join(folder, files[i]);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, `export * from '${what}';\n`);
  }
  const oxlint = join(root, 'node_modules/oxlint/bin/oxlint');
  const { stdout } = spawnSync(process.execPath, [oxlint, '-f', 'json'], {
    cwd: folder,
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  removeFolder(folder);
  const { diagnostics } = JSON.parse(stdout);
  const refused = new Set(diagnostics.map(({ filename }) => filename.replaceAll('\\', '/')));
  return imports.filter((_, i) => refused.has(files[i]));
}

function expectLinterToAgree(imports) {
  expect(refusedOf(imports)).toEqual(imports.filter(({ allowed }) => !allowed));
}

test('the saved rules are those of the table', () => {
  expect(savedLayerRules(), 'Run `npm run build`.').toEqual(layerRules());
});

test.each(Object.entries(TOP_FOLDERS))(
  '%s/ holds only its rooms and entry points',
  (top, table) => {
    const found = readdirSync(join(root, top)).filter((name) => !name.startsWith('tsconfig'));
    expect(new Set(found)).toEqual(new Set([...table.floors.flat(), ...table.entryPoints]));
  },
);

test('a room, and any subfolder of it, imports only lower rooms and shared/', () => {
  const imports = [];
  for (const room of ROOMS) {
    for (const other of ROOMS.filter((each) => each !== room)) {
      const allowed = other.top === room.top ? other.depth > room.depth : other.top === 'shared';
      for (const from of [room.path, `${room.path}/inner`]) {
        imports.push({ from, what: posix.relative(from, `${other.path}/inner/x.ts`), allowed });
      }
    }
  }
  expectLinterToAgree(imports);
});

test('subfolders, entry points and platforms follow the rules too', () => {
  const cases = [
    ['shared/play', './kinds/x.ts', true],
    ['shared/play/kinds', '../session.ts', true],
    ['shared/play/kinds', '../../solver/puzzles.ts', true],
    ['shared/play/kinds', '../../protocol/view.ts', false],
    ['shared/base', '../locales/generated/english.ts', true],
    ['shared/locales/generated', '../../base/sentence.ts', false],
    ['shared/rules', 'valibot', true],
    ['shared/rules', 'node:fs', false],
    ['shared/rules', 'electron', false],
    ['shared/rules', 'lit', false],
    ['shared/rules', '../../test/support/boards.ts', false],
    ['electron', './app/app.ts', true],
    ['electron', '../renderer/main.ts', false],
    ['electron/app', '../main.ts', false],
    ['electron/app', '../../build/rooms.ts', false],
    ['electron/app', '@lit/task', false],
    ['electron/window', 'electron', true],
    ['electron/cli/jobs', 'node:fs', true],
    ['electron/cli/jobs', 'electron', false],
    ['electron/store', 'electron', false],
    ['electron/link', 'electron/main', false],
    ['electron/system', 'electron', false],
    ['renderer', '../electron/preload.ts', false],
    ['renderer', 'electron', false],
    ['renderer/ui', 'lit/directives/class-map.js', true],
    ['renderer/ui', 'node:fs', false],
    ['renderer/shell', '../main.ts', false],
  ];
  expectLinterToAgree(cases.map(([from, what, allowed]) => ({ from, what, allowed })));
});
