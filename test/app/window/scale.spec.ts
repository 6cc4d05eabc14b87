// At a fractional scale Electron rounds a window's bounds, so sizes that are read back would grow.
import { expect, test } from '../../support/fixtures.ts';

const SCALE = 1.1;
const JUMPS = 9;

test('at a fractional scale, the window keeps its size however often it jumps', async ({
  desktop,
  launch,
}) => {
  const game = await launch({}, [`--force-device-scale-factor=${SCALE}`]);
  const id = await desktop.window();
  for (let jump = 1; jump <= JUMPS; jump++) {
    const before = desktop.box(id).x;
    await game.button('Jump').click();
    await expect.poll(() => Math.abs(desktop.box(id).x - before)).toBeGreaterThan(500);
    const { width, height } = desktop.box(id);
    // Each of a side's two ends may be rounded outwards by up to a pixel.
    expect(Math.abs(width - 256 * SCALE)).toBeLessThan(2);
    expect(Math.abs(height - 540 * SCALE)).toBeLessThan(2);
  }
});
