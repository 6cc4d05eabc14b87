import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { root } from '../../build/setup/shell.js';
import { expect, test } from '../support/fixtures.ts';
import { output, start } from '../support/processes.ts';

const SOURCES = {
  'npm pack’s file': (folder) =>
    join(
      folder,
      output('npm', ['pack', '--silent', '--pack-destination', folder], { cwd: root })
        .split('\n')
        .at(-1),
    ),
  'a git URL': () => `git+${pathToFileURL(root).href}`,
};

for (const [name, source] of Object.entries(SOURCES)) {
  test(`npm install -g from ${name} gives a command that opens the game`, async ({
    desktop,
    env,
    home,
  }) => {
    // As typed in a terminal, not from inside `npm run`.
    const terminal = {
      cwd: home,
      env: Object.fromEntries(Object.entries(env).filter(([key]) => !key.startsWith('npm_'))),
    };
    output('npm', ['install', '-g', '--prefix', join(home, 'global'), source(home)], terminal);
    expect(
      (await start(join(home, 'global/bin/sidemind'), [], { ...terminal, cwd: '/' }).done).code,
    ).toBe(0);
    expect(desktop.box(await desktop.window())).toMatchObject({ width: 256, height: 540 });
  });
}
