import { join } from 'node:path';
import { monitorOf, MONITORS } from '../../support/desktop.ts';
import { expect, test } from '../../support/fixtures.ts';
import { until } from '../../support/processes.ts';
import { seeded } from '../../support/random.ts';
import { fullOrShort } from './length.ts';

/** A key that is listed more often is pressed more often. */
const KEYS = [
  ...'abcdefabcdefghjw0123456789'.split(''),
  ...'Enter Enter Enter Enter Enter Tab Tab Shift+Tab Space Backspace Escape'.split(' '),
  ...'ArrowLeft ArrowRight ArrowUp ArrowDown'.split(' '),
  ...'tknrijus'.split('').map((letter) => `Control+${letter}`),
];

test('random keys, clicks, menu choices and monitors leave it working and in view', async ({
  game,
  desktop,
  cli,
  home,
}) => {
  const { below, pick } = seeded('monkey');
  const { app, page } = game;
  const plugged = new Set(MONITORS);
  const pages = new Set();
  await game.chooseFile(join(home, 'export'));

  const chooseItem = () =>
    app.evaluate(({ Menu }, choice) => {
      const leaves = (menu) =>
        menu.items.flatMap((item) => (item.submenu ? leaves(item.submenu) : item));
      const items = leaves(Menu.getApplicationMenu()).filter(
        ({ label }) => label && label !== 'Quit',
      );
      items[choice % items.length].click();
    }, below(1e6));
  const click = async () => {
    const [x, y] = await page.evaluate((choice) => {
      const targets = document.querySelectorAll('.below-bar :is(button, .peg, input, main)');
      const { left, top } = targets[choice % targets.length].getBoundingClientRect();
      return [left + 8, top + 8];
    }, below(1e6));
    await page.mouse.click(x, y, {
      button: pick(['left', 'left', 'left', 'right']),
      clickCount: pick([1, 1, 1, 2]),
    });
  };
  const replug = () => {
    const monitor = pick(MONITORS);
    if (plugged.size > 1 && plugged.has(monitor)) {
      plugged.delete(monitor);
      desktop.unplug(monitor);
    } else {
      plugged.add(monitor);
      desktop.plugIn(monitor);
    }
  };
  const press = () => page.keyboard.press(pick(KEYS));
  const openPage = () =>
    page.evaluate(() => document.querySelector('main').parentElement.localName);
  // Closes any menu by a real click outside it, since Electron's own closePopup() can crash it.
  const menusClosed = () => {
    if (desktop.openMenus().length === 0) return true;
    desktop.xdotool('mousemove', 0, 0, 'click', 1);
    return false;
  };

  try {
    for (let step = 1; step <= fullOrShort(20_000, 1000); step++) {
      const roll = below(200);
      if (roll < 1) replug();
      else if (roll < 12) await chooseItem();
      else if (roll < 50) await click();
      else await press();
      if (roll < 12) pages.add(await openPage());
      if (step % 200 > 0) continue;
      await until(menusClosed);
      await cli();
      const id = await desktop.window();
      const place = () =>
        monitorOf(desktop.box(id), desktop.monitors()) < 0
          ? [desktop.box(id), ...desktop.monitors()]
          : 'in view';
      await expect.poll(place, `after ${step} steps`).toBe('in view');
      expect(game.errors).toEqual([]);
      await expect(page.locator('.message')).not.toContainText('stuck');
    }
  } finally {
    desktop.resetMonitors();
  }

  expect(pages.size).toBeGreaterThanOrEqual(fullOrShort(11, 3));
  await game.play('ABBC');
  await game.guess('ABBC');
  await expect(page.getByLabel('Code: ABBC')).toBeVisible();
});
