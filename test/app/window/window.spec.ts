// The window as the X server sees it, worked with a real pointer and keyboard.
import { readFileSync } from 'node:fs';
import { root } from '../../../build/setup/shell.js';
import { monitorOf, MONITORS } from '../../support/desktop.ts';
import { expect, test } from '../../support/fixtures.ts';
import { runtime } from '../../support/game.ts';
import { quitFromMenu } from '../../support/player.ts';
import { isAlive, ROOT_FLAGS, start, until } from '../../support/processes.ts';

const SIZE = { width: 256, height: 540 };

test('it is frameless, and stays above other windows until View says otherwise', async ({
  desktop,
  work,
  game,
  real,
}) => {
  const topmost = () =>
    Number(desktop.x('xprop', '-root', '_NET_CLIENT_LIST_STACKING').split(' ').at(-1));
  expect(real.box()).toMatchObject(SIZE);
  expect(desktop.property(real.id, '_NET_FRAME_EXTENTS')).toContain('0, 0, 0, 0');
  await work.activate();
  expect(topmost()).toBe(real.id);

  await game.flip('Always on top');
  await expect.poll(() => desktop.property(real.id, '_NET_WM_STATE')).not.toContain('ABOVE');
  await work.activate();
  await expect.poll(topmost).toBe(work.id);
});

test('it is dragged by its bar, snaps to an edge, and reopens there after kill -9', async ({
  desktop,
  game,
  real,
  launch,
  home,
}) => {
  const grip = game.page.locator('.grip');
  const dragTo = async (x, y) => {
    const from = await real.centre(grip);
    const box = real.box();
    await real.drag(from, [from[0] + x - box.x, from[1] + y - box.y]);
  };
  await dragTo(700, 300);
  await expect.poll(real.box).toEqual({ x: 700, y: 300, ...SIZE });
  await dragTo(200, 9);
  await expect.poll(real.box).toEqual({ x: 200, y: 0, ...SIZE });

  await until(() => readFileSync(`${home}/settings.json`, 'utf8').includes('"y": 0'));
  await game.kill();
  await until(() => desktop.windows().length === 0);
  await launch();
  expect(desktop.box(await desktop.window())).toEqual({ x: 200, y: 0, ...SIZE });
});

test('Jump goes round all three monitors by button, shortcut and command', async ({
  desktop,
  game,
  real,
  cli,
}) => {
  const home = real.box();
  const jumps = [
    () => real.click(game.button('Jump')),
    () => desktop.xdotool('key', 'ctrl+j'),
    () => cli('jump'),
  ];
  for (const [i, jump] of jumps.entries()) {
    await jump();
    await expect.poll(() => monitorOf(real.box())).toBe((i + 1) % 3);
    expect(real.box()).toMatchObject(SIZE);
    expect(desktop.property(real.id, '_NET_WM_STATE')).toContain('ABOVE');
    desktop.xdotool('type', 'a');
  }
  await game.expectEntry('AAA[_]');
  expect(Math.hypot(real.box().x - home.x, real.box().y - home.y)).toBeLessThan(5);
});

const displays = (game) =>
  game.app.evaluate(({ screen }) =>
    screen
      .getAllDisplays()
      .map(({ bounds }) => bounds.x)
      .sort((a, b) => a - b),
  );

test('Jump skips a mirror, and on one monitor hops between corners', async ({
  desktop,
  game,
  real,
  cli,
}) => {
  desktop.plugIn({ ...MONITORS[1], x: 0, y: 0 }, MONITORS[0]);
  await expect.poll(() => displays(game)).toEqual([0, 0, 3200]);
  for (const monitor of [2, 0]) {
    await cli('jump');
    await expect.poll(() => monitorOf(real.box())).toBe(monitor);
  }
  desktop.unplug(MONITORS[2]);
  await expect.poll(() => displays(game)).toEqual([0, 0]);
  await cli('jump');
  await expect.poll(real.box).toEqual({ x: 1648, y: 524, ...SIZE });
});

test('unplugging or shrinking a monitor, or starting without it, brings the window into view', async ({
  desktop,
  real,
  cli,
  launch,
}) => {
  await cli('jump');
  await cli('jump');
  await expect.poll(() => monitorOf(real.box())).toBe(2);
  desktop.unplug(MONITORS[2]);
  await expect.poll(() => monitorOf(real.box())).toBe(1);

  await cli('quit');
  desktop.unplug(MONITORS[1]);
  await until(() => desktop.windows().length === 0);
  await launch();
  const id = await desktop.window();
  expect(monitorOf(desktop.box(id))).toBe(0);

  desktop.plugIn(MONITORS[0], MONITORS[2]);
  await expect.poll(() => monitorOf(desktop.box(id), [{ ...MONITORS[2], x: 0 }])).toBe(0);
});

test('Project > Quit, by pointer, leaves no process behind', async ({ desktop, game, real }) => {
  await quitFromMenu(desktop, { id: real.id, pid: game.pid });
});

test('the menus open from the keyboard, and Ctrl+Q quits', async ({ desktop, game, real }) => {
  desktop.xdotool('mousemove', 0, 0, 'key', 'alt+v');
  await until(() => desktop.openMenus().length);
  desktop.xdotool('key', 'Down', 'Return');
  await expect.poll(() => monitorOf(real.box())).toBe(1);
  desktop.xdotool('key', 'ctrl+q');
  await expect.poll(() => isAlive(game.pid)).toBe(false);
});

test('the command starts one instance, and a second launch shows the first', async ({
  desktop,
  cli,
  env,
}) => {
  expect(await cli()).toMatchObject({ code: 0, stdout: '', stderr: '' });
  const first = await until(() => desktop.windows()[0]);
  await cli('hide');
  await expect.poll(() => desktop.windows()).toEqual([]);
  expect((await start(runtime.executable, [root, ...ROOT_FLAGS], { env }).done).code).toBe(0);
  await expect.poll(() => desktop.windows()).toEqual([first]);
});
