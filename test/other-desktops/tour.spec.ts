// One short tour of each desktop, with a real pointer and keyboard and the sandbox on.
import { monitorOf } from '../support/desktop.ts';
import { heldJob } from '../support/jobs.ts';
import { expectSandboxed, quitFromMenu } from '../support/player.ts';
import { until } from '../support/processes.ts';
import { pointAt, realInput } from '../support/real-input.ts';
import { isTickerShowing, tickerButtonPoint } from '../support/ticker.ts';
import { expect, test } from './fixtures.ts';
import { watchNotices } from './gnome-shell.ts';

const SHORTCUT = 'ctrl+alt+shift+m';
const DROP = { x: 700, y: 150 };

async function play(desktop) {
  const { x, y } = await tickerButtonPoint(desktop);
  await pointAt(desktop, x, y);
  desktop.xdotool('click', 1);
}

test('float, Jump, drag, menus, keyboard, workspaces, Escape and Quit', async ({
  manager,
  desktop,
  work,
  game,
  cli,
  env,
}) => {
  const id = await desktop.window();
  const real = realInput(desktop, game, id);
  const monitor = () => monitorOf(real.box(), desktop.monitors());
  function distanceFromDrop() {
    const { x, y } = real.box();
    return Math.hypot(x - DROP.x, y - DROP.y);
  }
  const showing = () =>
    desktop.windows().length > 0 && !desktop.property(id, '_NET_WM_STATE').includes('HIDDEN');
  /** Only a key that reaches the board shows that it has the keyboard. */
  async function expectKeyboard() {
    await expect.poll(desktop.focused).toBe(id);
    await game.page.waitForFunction(() => document.hasFocus());
    desktop.xdotool('key', 'b');
    await game.expectEntry('B[_]__');
    desktop.xdotool('key', 'BackSpace');
    await game.expectEntry('[_]___');
  }
  /** Likewise, only a click that reaches it shows that it is here, and on top. */
  async function expectClickable() {
    await until(
      async () => {
        await real.click(game.button('C'));
        return (await game.entry()).includes('C');
      },
      15_000,
      300,
    );
    await game.play('ABBC');
  }

  await test.step('it floats, sandboxed, with the keyboard', async () => {
    expectSandboxed(game.pid);
    await expect.poll(real.box).toMatchObject({ width: 256, height: 540 });
    await expectKeyboard();
  });

  await test.step('it is dragged by its bar, and stays over the work', async () => {
    // A busy compositor takes the pointer over late, and the window then falls short.
    await expect(async () => {
      const from = await real.centre(game.page.locator('.grip'));
      const before = real.box();
      await real.drag(from, [from[0] - before.x + DROP.x, from[1] - before.y + DROP.y]);
      await expect.poll(distanceFromDrop, { timeout: 2000 }).toBeLessThan(40);
    }).toPass({ timeout: 20_000 });
    await work.activate();
    await expectClickable();
  });

  await test.step('called while it is showing, it stays where it is', async () => {
    for (let round = 0; round < 2; round++) {
      await cli();
      await expectKeyboard();
      expect(distanceFromDrop()).toBeLessThan(40);
    }
  });

  await test.step('Jump goes round the monitors, by button and by command', async () => {
    await real.click(game.button('Jump'));
    await expect.poll(monitor).toBe(1);
    for (let left = desktop.monitors().length - 1; left > 0; left--) {
      expect(await cli('jump')).toMatchObject({ code: 0, stderr: '' });
    }
    await expect.poll(monitor).toBe(0);
  });

  await test.step('hidden and shown, it is in the same place with the keyboard', async () => {
    const before = real.box();
    for (let round = 0; round < 2; round++) {
      await cli('hide');
      await expect.poll(showing).toBe(false);
      await work.activate();
      await cli();
      await expectKeyboard();
      await expect.poll(real.box).toEqual(before);
    }
  });

  await test.step('Escape puts it away, and toggle brings it back', async () => {
    desktop.xdotool('key', 'Escape');
    await expect.poll(showing).toBe(false);
    await work.expectKeyboard();
    await cli('toggle');
    await expectKeyboard();
  });

  await test.step('the shortcut never takes it where it cannot bring it back', async () => {
    if (desktop.wayland) {
      desktop.xdotool('key', SHORTCUT);
      await expect(game.message).toContainText('sidemind toggle');
      expect(showing()).toBe(true);
      return;
    }
    await work.activate();
    desktop.xdotool('key', SHORTCUT);
    await expectKeyboard();
    desktop.xdotool('key', SHORTCUT);
    await expect.poll(showing).toBe(false);
    await work.expectKeyboard();
    desktop.xdotool('key', SHORTCUT);
    await expectKeyboard();
  });

  await test.step('it is on every workspace, or else comes when called', async () => {
    desktop.workspace(1);
    // On GNOME it is never on every workspace.
    if (manager === 'GNOME') await cli();
    await expectClickable();
    await game.send({ type: 'toggle', setting: 'everyWorkspace' });
    await game.play('ABBC');
    desktop.workspace(0);
    await work.activate();
    await cli();
    await expectKeyboard();
    // The work is on the first workspace, so we have not been pulled back to the second.
    await work.activate();
    await expectClickable();
  });

  await test.step('after Escape, a job brings the ticker, and Play the board', async () => {
    await expectKeyboard();
    desktop.xdotool('key', 'Escape');
    await expect.poll(showing).toBe(false);
    await work.expectKeyboard();
    const job = heldJob(env, '--after', '0');
    await until(() => isTickerShowing(desktop));
    await work.expectKeyboard();
    expect(showing()).toBe(false);
    await play(desktop);
    await expect.poll(desktop.focused).toBe(id);
    await job.exit(0);
    // Play has dealt a puzzle. A game that is asked for by hand stays.
    await game.play('ABBC');
    await expectKeyboard();
  });

  await test.step(`Project > Quit ends it on ${manager}`, () =>
    quitFromMenu(desktop, { id, pid: game.pid }));
});

test('a job brings only the ticker, and Play gives the board the keyboard', async ({
  manager,
  desktop,
  work,
  env,
}) => {
  const notices = manager === 'GNOME' ? watchNotices(desktop) : () => [];
  const job = heldJob(env, '--after', '0');
  await until(() => isTickerShowing(desktop));
  await work.expectKeyboard();
  expect(desktop.windows()).toEqual([]);

  await play(desktop);
  const id = await desktop.window();
  await expect.poll(desktop.focused).toBe(id);
  await expect.poll(() => isTickerShowing(desktop)).toBe(false);
  expect(notices()).toEqual([]);
  expect(await job.exit(0)).toMatchObject({ code: 0, stderr: '' });
});
