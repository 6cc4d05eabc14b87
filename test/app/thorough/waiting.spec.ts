// The strip shows how a job stands, and a job starts the app.
import { cpSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '../../support/fixtures.ts';
import { sidemind } from '../../support/game.ts';
import { expectClockToReach, heldJob, secondsShown, strip } from '../../support/jobs.ts';
import { CLI, start, stop } from '../../support/processes.ts';
import { isTickerShowing } from '../../support/ticker.ts';

test('while you play, the result is told, and Escape goes back to work', async ({
  desktop,
  work,
  game,
  real,
  env,
}) => {
  const job = heldJob(env, '--after', '0');
  await expectClockToReach(game, 0);
  await job.exit(0);
  await expect(game.message).toContainText(/passed in .*Escape/);
  desktop.xdotool('key', 'ctrl+u');
  await expect(game.page.locator('.timer')).toHaveAccessibleName(/passed in/);
  await sidemind(env, 'run', 'false').done;
  await expect(game.page.locator('.timer')).toHaveText('failed');
  expect(desktop.focused()).toBe(real.id);
  desktop.xdotool('key', 'Escape');
  await expect.poll(desktop.focused).toBe(work.id);
});

test('jobs are told apart by folder, a pass replaces its failure, and the clock cannot confuse them', async ({
  game,
  env,
  home,
  cli,
}) => {
  const make = (folder, status) => {
    mkdirSync(join(home, folder), { recursive: true });
    return start(process.execPath, [CLI, 'run', '--name', 'make', 'sh', '-c', `exit ${status}`], {
      env,
      cwd: join(home, folder),
    }).done;
  };
  const listed = async () => JSON.parse((await cli('jobs', '--json')).stdout);
  await make('api', 2);
  await expect.poll(listed).toHaveLength(1);
  await make('web', 2);
  await expect.poll(listed).toHaveLength(2);
  await make('api', 0);
  await expect.poll(listed).toMatchObject([
    { label: 'make', folder: join(home, 'api'), state: 'passed', exitCode: 0 },
    { label: 'make', folder: join(home, 'web'), state: 'failed', exitCode: 2 },
  ]);
  await game.button('+1').click();
  await expect(game.page.getByRole('listitem')).toHaveText([
    /make\s+api.*\d\d:\d\d/s,
    /make\s+web.*\d\d:\d\d/s,
    /make\s+api\s+failed/,
  ]);

  const job = heldJob(env, '--name', 'render');
  await expect(strip(game)).toContainText('render');
  const setClockAnHourAhead = () => {
    const realNow = Date.now;
    Date.now = () => realNow() + 3_600_000;
  };
  await game.app.evaluate(setClockAnHourAhead);
  await game.page.evaluate(setClockAnHourAhead);
  // Any command makes the app send the job's time again.
  await cli('jump');
  await expectClockToReach(game, (await secondsShown(game)) + 1);
  expect(await secondsShown(game)).toBeLessThan(3600);
  await job.exit(0);
});

test('a named wait that turns out long starts the app, without the keyboard', async ({
  desktop,
  work,
  env,
  cli,
}) => {
  await sidemind({ ...env, SIDEMIND_AFTER: '1' }, 'begin', 'think').done;
  await expect.poll(() => isTickerShowing(desktop)).toBe(true);
  expect(desktop.focused()).toBe(work.id);
  await cli('end', 'think', '--status', '3');
  await expect.poll(async () => (await cli('jobs')).stdout).toMatch(/^think\tfailed \(exit 3\)/);
});

test('watch takes a name, and lists the processes when several have it', async ({
  cli,
  home,
  env,
}) => {
  const name = `nap${process.pid}`;
  cpSync('/bin/sleep', join(home, name));
  const naps = [1, 2].map(() => start(join(home, name), ['600']));
  expect(await cli('watch', name)).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(`${naps[0].pid}[^]*${naps[1].pid}`),
  });
  await stop(naps[0]);
  await cli();
  const watcher = sidemind(env, 'watch', name);
  await expect.poll(async () => (await cli('jobs')).stdout).toContain(name);
  await stop(naps[1]);
  expect((await watcher.done).code).toBe(0);
});

test('the app that a job starts holds none of its descriptors', async ({ env, home, desktop }) => {
  const waitForWindow = 'until xwininfo -root -tree | grep -q ticker; do sleep 0.1; done';
  const job = `'${process.execPath}' '${CLI}' run --after 0 sh -c '${waitForWindow}'`;
  const script = `(flock -n 200 && ${job} > >(tee log) 9>&1 40>&1 | cat) 200>lock; flock -n lock echo free`;
  expect((await start('bash', ['-c', script], { env, cwd: home }).done).stdout).toBe('free\n');
  await expect.poll(() => isTickerShowing(desktop)).toBe(true);
});
