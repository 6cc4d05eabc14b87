import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { monitorOf, MONITORS } from '../../support/desktop.ts';
import { expect, test } from '../../support/fixtures.ts';
import { removeFolder, scratchFolder } from '../../support/folders.ts';
import { family, isAlive, repeatUntil, until } from '../../support/processes.ts';

const registered = (game, keys) =>
  game.app.evaluate(({ globalShortcut }, shortcut) => globalShortcut.isRegistered(shortcut), keys);

test('the global shortcut hides it, and brings it to the monitor in use ready to type', async ({
  desktop,
  work,
  game,
  real,
}) => {
  await until(() => registered(game, 'Ctrl+Alt+Shift+M'));
  for (const monitor of [2, 1, 0]) {
    // Chromium remembers where it last saw the pointer, which this puts over the window.
    desktop.xdotool('mousemove', '--window', real.id, 100, 300, 'key', 'ctrl+alt+shift+m');
    await expect.poll(() => desktop.windows()).toEqual([]);
    await work.activate();
    desktop.xdotool('mousemove', MONITORS[monitor].x + 300, 400, 'key', 'ctrl+alt+shift+m');
    await expect.poll(desktop.focused).toBe(real.id);
    await expect.poll(() => desktop.property(real.id, '_NET_WM_STATE')).toContain('ABOVE');
    expect(monitorOf(real.box())).toBe(monitor);
  }
  desktop.xdotool('type', 'b');
  await game.expectEntry('B[_]__');
});

test('the shortcut is changed and turned off, and a clash is reported', async ({
  desktop,
  game,
  real,
  launch,
}) => {
  await game.menu('View', 'Global shortcut…');
  const field = game.page.getByRole('textbox');
  await expect(field).toBeFocused();
  desktop.xdotool('key', 'ctrl+alt+y');
  await expect(field).toHaveValue('Ctrl+Alt+Y');
  // The window manager has already taken this shortcut.
  await field.press('Alt+F4');
  await expect(game.message).toContainText('Alt+F4 is taken');
  expect(await registered(game, 'Ctrl+Alt+Y')).toBe(true);
  expect(await registered(game, 'Ctrl+Alt+Shift+M')).toBe(false);
  await real.click(game.button('Turn off'));
  await expect.poll(() => registered(game, 'Ctrl+Alt+Y')).toBe(false);

  await real.click(game.button('Default'));
  await until(() => registered(game, 'Ctrl+Alt+Shift+M'));
  const elsewhere = scratchFolder();
  const second = await launch({ SIDEMIND_HOME: elsewhere });
  await expect(second.message).toContainText('Ctrl+Alt+Shift+M is taken');
  await second.app.close();
  removeFolder(elsewhere);
});

test('the shortcut follows its letter to a new layout', async ({ desktop, game, real }) => {
  await until(() => registered(game, 'Ctrl+Alt+Shift+M'));
  await expect.poll(desktop.focused).toBe(real.id);
  try {
    // AZERTY has M where QWERTY has its semicolon: key code 47. The others are Ctrl, Alt and Shift.
    const press = () => {
      desktop.x('setxkbmap', 'fr');
      desktop.xdotool('key', 50, 'sleep', 0.3, 'key', '37+64+50+47');
    };
    await repeatUntil(() => desktop.windows().length === 0, press, 500);
  } finally {
    desktop.x('setxkbmap', 'us');
  }
});

test('Escape hands the keyboard back, toggle returns, and jump never takes it', async ({
  desktop,
  work,
  real,
  cli,
}) => {
  desktop.xdotool('mousemove', 500, 500, 'key', 'Escape');
  await expect.poll(() => desktop.property(real.id, '_NET_WM_STATE')).toContain('HIDDEN');
  await expect.poll(desktop.focused).toBe(work.id);
  await cli('toggle');
  await expect.poll(desktop.focused).toBe(real.id);

  await work.activate();
  await cli('jump');
  await expect.poll(() => monitorOf(real.box())).toBe(1);
  expect(desktop.focused()).toBe(work.id);
  await cli('toggle');
  await expect.poll(() => desktop.windows()).toEqual([]);
});

test('it scales without outgrowing its monitor, rolls up, and never maximises', async ({
  desktop,
  game,
  real,
  cli,
}) => {
  const expectSize = (width, height) => expect.poll(real.box).toMatchObject({ width, height });
  await game.menu('View', 'Size', '200%');
  await expectSize(512, 1080);
  await expect
    .poll(() => game.page.evaluate(() => [devicePixelRatio, innerWidth]))
    .toEqual([2, 256]);
  await cli('jump');
  await cli('jump');
  await expectSize(341, 720);
  expect(monitorOf(real.box())).toBe(2);
  await game.menu('View', 'Size', '75%');
  await expectSize(192, 405);

  await real.click(game.page.locator('.grip'), '--repeat', 2, '--delay', 80, 1);
  desktop.xdotool('key', 'ctrl+u');
  await expectSize(192, 24);
  desktop.xdotool('key', 'ctrl+u');
  await expectSize(192, 405);
  expect(desktop.property(real.id, '_NET_WM_STATE')).not.toContain('MAXIMIZED');
});

test('SIGTERM saves and exits', async ({ game, home }) => {
  const processes = family(game.pid);
  await game.page.keyboard.type('fed');
  await game.expectEntry('FED[_]');
  process.kill(game.pid, 'SIGTERM');
  await expect.poll(() => processes.filter(isAlive)).toEqual([]);
  expect(readFileSync(join(home, 'games.json'), 'utf8')).toContain('"F","E","D"');
});
