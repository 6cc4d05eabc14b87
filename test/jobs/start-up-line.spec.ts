// The line in a start-up file, in each real shell, as the things that it names move or go.
import { cpSync, mkdirSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { findInstallation } from '../../electron/hook/installation.ts';
import { hookScript } from '../../electron/hook/start-up-line.ts';
import { CLI, output } from '../support/processes.ts';
import { SHELL_TOOLS, SHELLS } from '../support/shell-tools.ts';
import { expect, test } from './fixtures.ts';

const PACKAGE = 'lib/node_modules/sidemind';

/** Installs the package as npm does, and returns its line as if a Node that has gone wrote it. */
function install(prefix, name) {
  const dist = join(prefix, PACKAGE, 'dist');
  cpSync(dirname(CLI), dist, { recursive: true });
  mkdirSync(join(prefix, 'bin'));
  symlinkSync(`../${PACKAGE}/dist/cli.cjs`, join(prefix, 'bin/sidemind'));
  const running = { platform: 'linux', env: {}, execPath: '/gone/bin/node', versions: {} };
  return hookScript(name, findInstallation(dist, running)).startUpLine;
}

for (const name of Object.keys(SHELLS)) {
  test(`${name} finds Node and Sidemind when they move, and is silent once it has gone`, async ({
    terminal,
    jobs,
    cli,
    env,
    home,
  }) => {
    await cli();
    const first = join(home, 'Zoë’s old');
    const second = join(home, 'Пётр’s new');
    const before = install(first, name);
    const variables = { PATH: `${second}/bin:${env.PATH}:${SHELL_TOOLS}` };
    const open = () => terminal(name, { hook: false, before, variables });
    const expectToFollow = async () => {
      const shell = await open();
      shell.type('sleep 600');
      await expect.poll(jobs).toContainEqual(expect.objectContaining({ folder: shell.folder }));
      shell.press('C-c');
    };

    await expectToFollow();
    renameSync(first, second);
    await expectToFollow();
    rmSync(second, { recursive: true });
    expect((await open()).screen()).toBe('ready>');
  });

  test(`${name} is told by init --check whether the hook works, and why not`, async ({
    terminal,
    env,
  }) => {
    const status = { fish: '$status', powershell: '$LASTEXITCODE' }[name] ?? '$?';
    const check = async (shell) => {
      await shell.run(`node ${CLI} init --check; echo "status ${status}"`);
      return shell.screen().split('\n').slice(-3, -1).join(' ');
    };
    // The user's usual shell is another one.
    const bare = await terminal(name, { hook: false, variables: { SHELL: '/bin/sh' } });
    expect(await check(bare)).toMatch(new RegExp(`is not in .* init ${name} --install status 1`));
    output(process.execPath, [CLI, 'init', name, '--install'], {
      env: { PATH: env.PATH, HOME: bare.folder },
    });
    expect(await check(bare)).toMatch(/this shell is older.* status 1/);
    expect(await check(await terminal(name))).toBe('The hook works in this shell. status 0');
    const blind = await terminal(name, { variables: { DISPLAY: '' } });
    expect(await check(blind)).toMatch(/no display.* status 1/);
  });
}
