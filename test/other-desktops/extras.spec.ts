// A tray, a scale of 2, another language, and a result on another workspace.
import { monitorOf } from '../support/desktop.ts';
import { clickAt } from '../support/player.ts';
import { stop, until } from '../support/processes.ts';
import { realInput } from '../support/real-input.ts';
import { isTickerShowing } from '../support/ticker.ts';
import { expect, test } from './fixtures.ts';

test('the tray’s icon brings the window back, and its menu has Jump', async ({
  desktop,
  launch,
  cli,
}) => {
  const tray = desktop.launch(
    'trayer',
    '--edge',
    'top',
    '--align',
    'left',
    '--widthtype',
    'request',
  );
  const panel = await desktop.window('panel');
  await launch();
  await cli('hide');
  await until(() => desktop.windows().length === 0 && desktop.box(panel).width > 20);
  const icon = desktop.box(panel).width - 12;
  await clickAt(desktop, panel, icon, 12);
  const id = await desktop.window();
  await expect.poll(desktop.focused).toBe(id);
  desktop.xdotool('click', 3);
  const menu = await until(() => desktop.openMenus()[0]);
  // Jump is the second of four items.
  await clickAt(desktop, menu, 40, Math.round(desktop.box(menu).height * 0.41));
  await expect.poll(() => monitorOf(desktop.box(id))).toBe(1);
  await stop(tray);
});

test('at a scale of 2 it is twice the size, takes clicks and Jumps', async ({
  desktop,
  launch,
}) => {
  const game = await launch({ GDK_SCALE: '2' });
  const real = realInput(desktop, game, await desktop.window());
  await expect.poll(real.box).toMatchObject({ width: 512, height: 1080 });
  await real.click(game.button('C'));
  await game.expectEntry('[C]___');
  await real.click(game.button('Jump'));
  await expect.poll(() => monitorOf(real.box())).toBe(1);
  await expect(game.message).not.toContainText('would not let');
});

test('under a right-to-left language the English menus open to the right', async ({
  desktop,
  launch,
}) => {
  const game = await launch({ LANG: 'ar_EG.UTF-8', LANGUAGE: 'ar' }, ['--lang=ar']);
  await game.send({ type: 'set-language', language: 'en' });
  await game.button('Project').waitFor();
  const id = await desktop.window();
  await game.send({ type: 'jump' });
  await expect.poll(() => monitorOf(desktop.box(id))).toBe(1);
  await clickAt(desktop, id, 28, 16);
  const menu = await until(() => desktop.openMenus()[0]);
  expect(desktop.box(menu).x).toBeGreaterThan(desktop.box(id).x - 40);
  desktop.xdotool('key', 'Escape');
});

test('a result that comes while the window is on another workspace brings the ticker', async ({
  desktop,
  game,
  cli,
}) => {
  await game.send({ type: 'toggle', setting: 'everyWorkspace' });
  const id = await desktop.window();
  await expect.poll(() => desktop.property(id, '_NET_WM_DESKTOP')).toMatch(/= 0$/);
  desktop.workspace(1);
  await expect.poll(() => desktop.x('xprop', '-root', '_NET_CURRENT_DESKTOP')).toMatch(/= 1$/);
  await cli('run', '--after', '0', '--name', 'render', 'false');
  await expect.poll(() => isTickerShowing(desktop)).toBe(true);
  desktop.workspace(0);
});
