// Only the player moves the window: neither the window manager nor rounding counts as a drag.
import { until } from '../support/processes.ts';
import { expect, test } from './fixtures.ts';

/** Electron and the app's own X connection race to hear of i3's move. Many rounds try both orders. */
const ROUNDS = 25;

for (const { scale, slack } of [
  { scale: 1, slack: 0 },
  { scale: 1.1, slack: 2 },
]) {
  test(`at a scale of ${scale}, hiding and showing never makes it creep`, async ({
    desktop,
    launch,
    cli,
  }) => {
    await launch({}, [`--force-device-scale-factor=${scale}`]);
    await cli();
    const id = await desktop.window();
    const drift = () => {
      const { x, y } = desktop.box(id);
      return Math.max(Math.abs(x - 703), Math.abs(y - 153));
    };
    desktop.xdotool('windowmove', '--sync', id, 703, 153);
    for (let round = 0; round < ROUNDS; round++) {
      await cli('hide');
      await until(() => desktop.windows().length === 0);
      await cli();
      await expect.poll(drift).toBeLessThanOrEqual(slack);
    }
  });
}

/** From Electron 43, the X window is larger than the bounds, by a margin for its shadow. */
function addShadowMargin({ BrowserWindow }) {
  const grown = ({ x, y, width, height }, by) => ({
    x: x - 16 * by,
    y: y - 10 * by,
    width: width + 32 * by,
    height: height + 20 * by,
  });
  const [window] = BrowserWindow.getAllWindows();
  const getBounds = window.getBounds.bind(window);
  const setBounds = window.setBounds.bind(window);
  const before = getBounds();
  window.getBounds = () => grown(getBounds(), -1);
  window.setBounds = (bounds) => setBounds(grown(bounds, 1));
  window.setBounds(before);
}

test('with the margin of later Electrons, it does not creep', async ({ desktop, game, cli }) => {
  await cli();
  const id = await desktop.window();
  await game.app.evaluate(addShadowMargin);
  await expect.poll(() => desktop.box(id).width).toBe(256 + 32);
  desktop.xdotool('windowmove', '--sync', id, 400, 100);
  for (let round = 0; round < 8; round++) {
    await cli('hide');
    await until(() => desktop.windows().length === 0);
    await cli();
    await expect.poll(() => desktop.box(id)).toMatchObject({ x: 400, y: 100 });
  }
});
