// Where GNOME Shell differs from every other desktop.
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { monitorOf } from '../support/desktop.ts';
import { stop } from '../support/processes.ts';
import { expect, test } from './fixtures.ts';
import { watchNotices } from './gnome-shell.ts';

const SETTINGS_OF_1_1 = join(import.meta.dirname, '../fixtures/fac5978/settings.json');

const titleInFocus = (desktop) => desktop.askShell('global.display.focus_window?.title');
const titlesFromTop = (desktop) =>
  desktop.askShell('global.get_window_actors().map((actor) => actor.meta_window.title).reverse()');

async function switchTo(desktop, workspace) {
  desktop.workspace(workspace);
  const current = () => desktop.askShell('global.workspace_manager.get_active_workspace_index()');
  await expect.poll(current).toBe(workspace);
}

test('a switch of workspace never gives the board the keyboard', async ({
  desktop,
  work,
  home,
  launch,
  cli,
}) => {
  copyFileSync(SETTINGS_OF_1_1, join(home, 'settings.json'));
  const game = await launch({}, ['--ozone-platform=x11']);
  await cli();
  // It was left on the second monitor, where GNOME has no workspaces.
  await cli('jump');
  await work.activate();
  await switchTo(desktop, 1);
  expect(titleInFocus(desktop)).not.toBe('Sidemind');

  await cli();
  await expect.poll(() => titleInFocus(desktop)).toBe('Sidemind');
  await switchTo(desktop, 0);
  expect(titleInFocus(desktop)).not.toBe('Sidemind');
  await work.expectKeyboard();

  // The setting is kept for other desktops, but is not offered here.
  await game.speak('en');
  await game.menu('View', 'Settings');
  await expect(game.page.getByRole('checkbox', { name: /on top/i })).toBeVisible();
  await expect(game.page.getByRole('checkbox', { name: 'On every workspace' })).toHaveCount(0);
  const shown = game.page.locator('sidemind-app');
  expect(await shown.evaluate((app) => app.view.settings.everyWorkspace)).toBe(true);
});

test('a new window gets the keyboard, under the board', async ({ desktop, work, game }) => {
  await game.button('Project').waitFor();
  await expect.poll(() => titleInFocus(desktop)).toBe('Sidemind');
  await work.activate();
  const program = desktop.launch('foot', '--title=New', '--window-size-pixels=1270x700', 'cat');
  try {
    await expect.poll(() => titleInFocus(desktop)).toBe('New');
    const titles = titlesFromTop(desktop);
    expect(titles.indexOf('Sidemind')).toBeLessThan(titles.indexOf('New'));
  } finally {
    await stop(program);
  }
});

test('it comes to the pointer, and never says that it "is ready"', async ({
  desktop,
  work,
  launch,
  cli,
}) => {
  const notices = watchNotices(desktop);
  await launch({}, ['--ozone-platform=x11']);
  const id = await desktop.window();
  const monitor = () => monitorOf(desktop.box(id), desktop.monitors());
  const hasKeyboard = () => titleInFocus(desktop) === 'Sidemind';
  await expect.poll(hasKeyboard).toBe(true);

  const visits = [
    { leave: () => cli('hide'), windowsLeft: 0, x: 1900, expected: 1 },
    { leave: () => desktop.xdotool('key', 'Escape'), windowsLeft: 1, x: 300, expected: 0 },
  ];
  for (const { leave, windowsLeft, x, expected } of visits) {
    await leave();
    await expect.poll(desktop.isShowing).toBe(false);
    expect(desktop.windows()).toHaveLength(windowsLeft);
    await work.activate();
    desktop.xdotool('mousemove', x - 1, 400, 'mousemove', x, 400);
    await expect.poll(() => desktop.askShell('global.get_pointer()[0]')).toBe(x);
    await cli('toggle');
    await expect.poll(hasKeyboard).toBe(true);
    await expect.poll(monitor).toBe(expected);
  }
  await work.activate();
  await cli();
  await expect.poll(hasKeyboard).toBe(true);
  expect(notices()).toEqual([]);
});
