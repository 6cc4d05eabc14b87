// This waits out the window's real delays, which makes it too slow for `npm test`.
import { expect, test } from '../support/fixtures.ts';
import { heldJob, strip } from '../support/jobs.ts';

/** After a pass, the window would have left in five. */
const SECONDS_WATCHED = 10;

test('a failure keeps the window up, without the keyboard, until the player has seen it', async ({
  desktop,
  work,
  game,
  real,
  env,
}) => {
  desktop.xdotool('key', 'Escape');
  await expect.poll(desktop.focused).toBe(work.id);
  // This job never counts as long, so it does not hold the window. It serves as a clock.
  const clock = heldJob(env, '--after', '600', '--name', 'stopwatch');
  await expect(strip(game)).toContainText('stopwatch');
  const failing = heldJob(env, '--after', '0');
  await expect.poll(desktop.isShowing).toBe(true);
  await failing.exit(1);
  await expect(strip(game)).toContainText('failed');
  await game.button('+1').click();
  await expect(game.page.getByRole('listitem').last()).toContainText(`0:${SECONDS_WATCHED}`, {
    timeout: 20_000,
  });
  expect(desktop.isShowing()).toBe(true);
  expect(desktop.focused()).toBe(work.id);
  await real.click(game.button('A'));
  await expect.poll(desktop.focused).toBe(real.id);
  await clock.exit(0);

  // That failure has been seen now, and holds the window no longer.
  desktop.xdotool('key', 'Escape');
  await expect.poll(desktop.isShowing).toBe(false);
  const later = heldJob(env, '--after', '0');
  await expect.poll(desktop.isShowing).toBe(true);
  await later.exit(0);
  await expect.poll(desktop.isShowing).toBe(false);
});
