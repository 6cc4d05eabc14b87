// A job brings the ticker, and Play brings the board. All of it is done with a real mouse and keyboard.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { MONITORS, monitorOf } from '../../support/desktop.ts';
import { expect, test as base } from '../../support/fixtures.ts';
import { heldJob } from '../../support/jobs.ts';
import { until } from '../../support/processes.ts';
import {
  clickTickerButton,
  isTickerShowing,
  tickerPage,
  tickerWindow,
} from '../../support/ticker.ts';

const test = base.extend({
  /** The ticker of a running job, with the board put away and the keyboard in another window. */
  async ticker({ desktop, work, game, real, env }, use) {
    expect(desktop.focused()).toBe(real.id);
    desktop.xdotool('key', 'Escape');
    await expect.poll(desktop.focused).toBe(work.id);
    const job = heldJob(env, '--after', '0', '--name', 'render');
    const id = await until(() => tickerWindow(desktop));
    const page = await tickerPage(game.app);
    await expect(page.getByRole('main')).toContainText('render');
    await use({
      job,
      page,
      line: page.getByRole('main'),
      isShowing: () => isTickerShowing(desktop),
      box: () => desktop.box(id),
      async choose(fromBottom) {
        const { x, y } = desktop.box(id);
        desktop.xdotool('mousemove', x + 150, y + 30, 'click', 3);
        const menu = desktop.box(await until(() => desktop.openMenus()[0]));
        desktop.xdotool('mousemove', menu.x + 40, menu.y + menu.height - fromBottom, 'click', 1);
      },
    });
    await job.exit(0);
  },
});

test('a job that starts the app brings the ticker alone, and Play opens a puzzle there', async ({
  desktop,
  work,
  env,
  home,
  cli,
}) => {
  const job = heldJob(env, '--after', '0');
  const ticker = desktop.box(await until(() => tickerWindow(desktop)));
  expect(ticker.height).toBeLessThanOrEqual(56);
  expect(desktop.focused()).toBe(work.id);
  expect(desktop.x('xwininfo', '-root', '-tree')).not.toContain('"Sidemind":');
  expect(() => readFileSync(join(home, 'games.json'))).toThrow('ENOENT');

  await clickTickerButton(desktop);
  const board = await desktop.window();
  await expect.poll(desktop.focused).toBe(board);
  await expect.poll(() => isTickerShowing(desktop)).toBe(false);
  const { x, y, width } = desktop.box(board);
  expect([x + width, y]).toEqual([ticker.x + ticker.width, ticker.y]);
  expect(readFileSync(join(home, 'games.json'), 'utf8')).toContain('"puzzle"');

  await work.activate();
  await expect.poll(() => isTickerShowing(desktop)).toBe(true);
  expect(desktop.isShowing()).toBe(false);
  await job.exit(0);
  await cli('hide');
  await expect.poll(() => isTickerShowing(desktop)).toBe(false);
});

test('a failure stays in front of a later pass until it is dismissed, and is then an earlier job', async ({
  desktop,
  work,
  ticker,
  env,
  cli,
}) => {
  await heldJob(env, '--after', '0', '--name', 'lint').exit(2);
  await expect(ticker.line).toContainText('failed (exit 2)');
  await expect(ticker.page.getByRole('status')).toContainText('lint failed');
  await ticker.job.exit(0);
  await expect(ticker.page.getByRole('status')).toContainText('render passed');
  await expect(ticker.line).toContainText(/lint.*failed/s);

  await expect(ticker.page.getByRole('button', { name: 'Dismiss' })).toBeVisible();
  await clickTickerButton(desktop);
  await expect.poll(ticker.isShowing, { timeout: 15_000 }).toBe(false);
  expect(desktop.focused()).toBe(work.id);
  const labels = async (...flags) =>
    JSON.parse((await cli('jobs', '--json', ...flags)).stdout).map(({ label }) => label);
  expect(await labels()).toEqual(['render']);
  expect(await labels('--all')).toEqual(['render', 'lint']);
});

test('it is dragged and Jumped, is remembered, survives an unplugged monitor and can be quiet', async ({
  desktop,
  work,
  ticker,
  home,
  cli,
}) => {
  const start = ticker.box();
  desktop.xdotool('mousemove', start.x + 150, start.y + 30, 'mousedown', 1);
  for (const step of [1, 2, 3]) {
    const x = start.x - step * 20;
    const y = start.y + step * 4;
    desktop.xdotool('mousemove', x + 150, y + 30);
    await expect.poll(ticker.box).toMatchObject({ x, y });
  }
  desktop.xdotool('mouseup', 1);
  const saved = () => JSON.parse(readFileSync(join(home, 'settings.json'), 'utf8')).tickerPlace;
  await expect.poll(saved).toEqual({ x: start.x - 60, y: start.y + 12 });

  await cli('jump');
  await expect.poll(() => monitorOf(ticker.box())).toBe(1);
  desktop.unplug(MONITORS[1]);
  await expect.poll(() => monitorOf(ticker.box(), desktop.monitors())).not.toBe(-1);
  desktop.resetMonitors();
  await expect.poll(() => monitorOf(ticker.box())).toBe(1);

  await ticker.choose(45);
  await expect.poll(ticker.isShowing).toBe(false);
  expect(desktop.focused()).toBe(work.id);
  expect((await cli('jobs')).stdout).toContain('render');
});

test('it stays off a full-screen window, and gives way to the board that is opened by hand', async ({
  desktop,
  work,
  ticker,
  cli,
}) => {
  desktop.x('wmctrl', '-ir', work.id, '-b', 'add,fullscreen');
  await expect.poll(ticker.isShowing).toBe(false);
  desktop.x('wmctrl', '-ir', work.id, '-b', 'remove,fullscreen');
  await expect.poll(ticker.isShowing).toBe(true);
  await cli();
  await expect.poll(ticker.isShowing).toBe(false);
  await cli('toggle');
  await expect.poll(ticker.isShowing).toBe(true);
});
