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
