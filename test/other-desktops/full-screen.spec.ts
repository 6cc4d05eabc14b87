// A film or a talk is never covered, and no result is lost behind one.
import { heldJob } from '../support/jobs.ts';
import { startNotifier } from '../support/notifier.ts';
import { stop } from '../support/processes.ts';
import { isTickerShowing } from '../support/ticker.ts';
import { expect, test } from './fixtures.ts';

test('with a full-screen window in front, the ticker stays away and notifies', async ({
  desktop,
  work,
  env,
  cli,
}) => {
  const notifier = await startNotifier(desktop);
  const workId = await desktop.window('Work');
  async function setFullScreen(isOn) {
    desktop.x('wmctrl', '-ir', workId, '-b', `${isOn ? 'add' : 'remove'},fullscreen`);
    const state = () => desktop.property(workId, '_NET_WM_STATE');
    await expect.poll(() => state().includes('FULLSCREEN')).toBe(isOn);
  }

  await setFullScreen(true);
  const first = heldJob(env, '--after', '0', '--name', 'first');
  await expect.poll(async () => (await cli('jobs')).stdout).toContain('first');
  await first.exit(1);
  await expect.poll(() => notifier.output.stdout).toContain("summary: 'first'");
  expect(isTickerShowing(desktop)).toBe(false);

  await setFullScreen(false);
  const second = heldJob(env, '--after', '0', '--name', 'second');
  await expect.poll(() => isTickerShowing(desktop)).toBe(true);
  await work.expectKeyboard();
  await setFullScreen(true);
  await expect.poll(() => isTickerShowing(desktop)).toBe(false);
  await second.exit(1);
  await expect.poll(() => notifier.output.stdout).toContain("summary: 'second'");
  expect(desktop.windows()).toEqual([]);
  await stop(notifier);
});
