// The line in a start-up file, in each real shell, as the things that it names move or go.
import {
  cpSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { findInstallation } from '../../electron/hook/installation.ts';
import { hookScript } from '../../electron/hook/start-up-line.ts';
import { CLI, output, start } from '../support/processes.ts';
import { SHELL_TOOLS } from '../../build/setup/shell-tools.js';
import { SHELLS } from '../support/shell-tools.ts';
import { expect, test } from './fixtures.ts';

const PACKAGE = 'lib/node_modules/sidemind';

/** Installs the package as npm does, and returns its line as if a Node that has gone wrote it. */
function install(prefix, name) {
  const dist = join(prefix, PACKAGE, 'dist');
  cpSync(dirname(CLI), dist, { recursive: true });
  mkdirSync(join(prefix, 'bin'));
  symlinkSync(`../${PACKAGE}/dist/sidemind`, join(prefix, 'bin/sidemind'));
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

function userWith(home, env, files) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(home, name)), { recursive: true });
    writeFileSync(join(home, name), text);
  }
  const options = { env: { PATH: env.PATH, HOME: home } };
  return {
    init: (...args) => start(process.execPath, [CLI, 'init', ...args], options).done,
    read: (name) => readFileSync(join(home, name), 'utf8'),
  };
}

test('zsh is asked where its files are, and a line in the wrong place is still removed', async ({
  env,
  home,
}) => {
  const old = 'true # sidemind hook\n';
  const user = userWith(home, env, {
    '.zshenv': 'echo hello; ZDOTDIR=~/z\n',
    '.zshrc': old,
    'z/.zshrc': '',
  });
  expect((await user.init('zsh', '--install')).code).toBe(0);
  expect(user.read('z/.zshrc')).toContain('hook.zsh');
  await user.init('zsh', '--remove');
  expect([user.read('z/.zshrc'), user.read('.zshrc')]).toEqual(['', '']);
});

test('a login bash gets the line too, unless it reads .bashrc', async ({ env, home }) => {
  for (const [profile, isAdded] of [
    ['umask 022\n', true],
    ['. ~/.bashrc\n', false],
  ]) {
    const user = userWith(home, env, { '.bash_profile': profile });
    const { code, stdout } = await user.init('bash', '--install');
    expect([code, stdout.includes('.bash_profile')]).toEqual([0, isAdded]);
    expect(user.read('.bash_profile').includes('hook.bash')).toBe(isAdded);
    await user.init('bash', '--remove');
    expect(user.read('.bash_profile')).toBe(profile);
  }
});

for (const name of ['bash', 'zsh', 'fish']) {
  test(`${name}: a file that ends before the line is named`, async ({ env, home }) => {
    const { file } = SHELLS[name];
    expect(
      await userWith(home, env, { [file]: 'exec true\n' }).init(name, '--install'),
    ).toMatchObject({
      code: 1,
      stderr: expect.stringContaining(`${join(home, file)}, but a new shell does not reach it`),
    });
  });
}
