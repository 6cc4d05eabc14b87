// An ordinary user's first run, on GNOME Shell under Wayland.
import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../build/setup/shell.js';
import { monitorOf } from '../support/desktop.ts';
import { runtime, sidemind } from '../support/game.ts';
import { clickAt, expectSandboxed, quitFromMenu } from '../support/player.ts';
import { output, start, until } from '../support/processes.ts';
import { expect, test } from './fixtures.ts';

test('a fresh clone starts, plays, Jumps and quits', async ({ desktop, home }) => {
  test.setTimeout(400_000);
  const clone = join(home, 'sidemind');
  output('git', ['clone', '--quiet', root, clone]);
  appendFileSync(join(home, '.npmrc'), 'allow-scripts=esbuild\n');
  const inTerminal = Object.entries(desktop.env).filter(
    ([name]) => !/^(npm_(?!config_registry)|XDG_CONFIG)/i.test(name),
  );
  const env = { ...Object.fromEntries(inTerminal), HOME: home };
  const npm = desktop.own(start('npm', ['start'], { cwd: clone, env }));
  const window = await until(() => npm.exitCode !== null || desktop.windows()[0], 360_000);
  expect(npm.exitCode, npm.output.stderr).toBeNull();
  await expect.poll(desktop.focused).toBe(window.id);
  expectSandboxed(window.pid);

  const stored = (name) => readFileSync(join(home, '.config/Sidemind', name), 'utf8');
  const { code } = (await until(() => JSON.parse(stored('games.json')))).tables[0].game;
  desktop.xdotool('type', `${code.toLowerCase()}\r`);
  expect(await until(() => JSON.parse(stored('history.jsonl')))).toMatchObject({ outcome: 'won' });

  const monitor = () => monitorOf(desktop.box(window.id), desktop.monitors());
  const before = monitor();
  await clickAt(desktop, window.id, 224, 16);
  await expect.poll(monitor).toBe(1 - before);
  desktop.xdotool('key', 'ctrl+j');
  await expect.poll(monitor).toBe(before);
  await quitFromMenu(desktop, window);
  expect((await npm.done).code).toBe(0);
});

test('without user namespaces it names the cure, and is never unsandboxed in silence', async ({
  desktop,
  env,
  launch,
}) => {
  // Runs a command that may create no user namespace, as on Ubuntu 24.04.
  const forbid = 'echo 0 >/proc/sys/user/max_user_namespaces';
  const script = `${forbid} && exec setpriv --inh-caps=-all --ambient-caps=-all "$@"`;
  const restricted = (...command) =>
    start('unshare', ['--map-current-user', '--keep-caps', 'sh', '-c', script, 'sh', ...command], {
      env,
      cwd: root,
    }).done;
  const helper = `${runtime.folder}/chrome-sandbox`;
  for (const [command, choice] of [
    [['dist/cli.cjs'], 'sidemind --no-sandbox'],
    [['--import', 'tsx', 'build/start.ts'], 'npm start -- --no-sandbox'],
  ]) {
    const { code, stderr } = await restricted(process.execPath, ...command);
    expect(code).toBe(1);
    expect(stderr).toContain(`sudo chown root ${helper} && sudo chmod 4755 ${helper}`);
    expect(stderr).toContain(choice);
  }
  expect((await restricted(process.execPath, 'dist/cli.cjs', '--no-sandbox')).code).toBe(0);
  await desktop.window();
  await sidemind(env, 'quit').done;
  const game = await launch({}, ['--no-sandbox', '--ozone-platform=x11']);
  await expect(game.message).toContainText('sandbox is off');
});
