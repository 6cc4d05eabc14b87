import { statSync } from 'node:fs';
import { dirname } from 'node:path';
import { socketAddress } from '../../../electron/link/address.ts';
import { expect, test } from '../../support/fixtures.ts';
import { heldJob } from '../../support/jobs.ts';
import { startNotifier } from '../../support/notifier.ts';
import { family, output, start, stop, until } from '../../support/processes.ts';
import { tickerWindow } from '../../support/ticker.ts';

test('a hidden window stays hidden, and the result comes as a notification', async ({
  desktop,
  env,
  launch,
  cli,
  home,
}) => {
  const bus = start(
    'dbus-daemon',
    ['--session', '--nofork', '--print-address', `--address=unix:path=${home}/bus`],
    { env },
  );
  const session = {
    ...env,
    DBUS_SESSION_BUS_ADDRESS: (await until(() => bus.output.stdout)).trim(),
  };
  const notifier = await startNotifier(desktop, session);
  try {
    const game = await launch(session);
    await desktop.window();
    await cli('run', '--name', 'seen', 'true');
    await expect(game.page.locator('status-strip')).toContainText('passed');
    await cli('hide');
    await cli('run', '--after', '0', '--name', 'unseen', 'sh', '-c', 'kill -TERM $$');
    await expect
      .poll(() => notifier.output.stdout)
      .toMatch(/summary: 'unseen'\s*body: 'interrupted after/);
    expect(notifier.output.stdout).not.toContain("'seen'");
    expect(desktop.windows()).toEqual([]);

    // Orca ignores a window that never has the keyboard, so the ticker's news is also a notification.
    await cli();
    await cli('toggle');
    await until(() => tickerWindow(desktop));
    await game.app.evaluate(({ app }) => app.setAccessibilitySupportEnabled(true));
    await cli('begin', 'deploy');
    await cli('ask', 'deploy');
    await expect.poll(() => notifier.output.stdout).toMatch(/'deploy'\s*body: 'Needs you'/);
    await game.app.close();
  } finally {
    await stop(notifier);
    await stop(bus);
  }
});

test('only the same user can reach the app, and it opens no TCP port', async ({
  env,
  cli,
  desktop,
  home,
}) => {
  await cli();
  const job = heldJob(env);
  for (const path of [socketAddress(home), dirname(socketAddress(home))]) {
    expect(statSync(path).mode & 0o077).toBe(0);
  }
  const ours = [...family(desktop.windows()[0].pid), job.pid];
  const listeners = (kind) =>
    ours.filter((pid) => output('ss', [`-lp${kind}`]).includes(`pid=${pid},`));
  expect(listeners('x')).toEqual([ours[0]]);
  expect(listeners('t')).toEqual([]);
  await job.exit(0);
});
