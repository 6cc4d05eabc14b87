import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../build/setup/shell.js';
import { expect, test as base } from '../support/fixtures.ts';
import { runtime, sidemind } from '../support/game.ts';
import { output, ROOT_FLAGS, start, stop, until } from '../support/processes.ts';

const test = base.extend({
  async session({ env, home }, use) {
    const XDG_RUNTIME_DIR = join(home, 'runtime');
    mkdirSync(XDG_RUNTIME_DIR, { mode: 0o700 });
    const flags = [
      '--backend=headless-backend.so',
      '--use-pixman',
      '--xwayland',
      '--socket=test',
      '--no-config',
    ];
    const weston = start('weston', flags, { env: { ...env, XDG_RUNTIME_DIR } });
    const [, DISPLAY] = await until(() => /listening on display (:\d+)/.exec(weston.output.stderr));
    await until(() => existsSync(join(XDG_RUNTIME_DIR, 'test')));
    await use({
      ...env,
      XDG_RUNTIME_DIR,
      DISPLAY,
      WAYLAND_DISPLAY: 'test',
      XDG_SESSION_TYPE: 'wayland',
    });
    await sidemind(env, 'quit').done;
    await stop(weston);
  },
});

const onX11 = (env) => output('xwininfo', ['-root', '-tree'], { env }).includes('"Sidemind"');

test('it starts under XWayland, from the command or from its binary', async ({ session }) => {
  await sidemind(session).done;
  await until(() => onX11(session));
  await sidemind(session, 'quit').done;
  await until(() => !onX11(session));

  start(runtime.executable, [root, ...ROOT_FLAGS], { env: session, stdio: 'ignore' });
  await until(() => onX11(session));
});

for (const [name, changes, flags] of [
  ['when the user chose Wayland', {}, ['--ozone-platform=wayland']],
  ['without XWayland', { DISPLAY: '' }, []],
]) {
  test(`${name}, it plays and says why it cannot float or jump`, async ({ session, launch }) => {
    const game = await launch({ ...session, ...changes }, flags);
    await expect(game.message).toContainText('Wayland lets no window float');
    await game.guess('ABCD');
    await game.send({ type: 'jump' });
    await expect(game.message).toContainText('That needs XWayland');
    expect(onX11(session)).toBe(false);
  });
}
