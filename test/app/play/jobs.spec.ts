import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { localFolder } from '../../../electron/system/folders.ts';
import { estimatesFormat } from '../../../shared/formats/estimates.ts';
import { estimatesPath, storedEstimates } from '../../support/estimates.ts';
import { expect, test } from '../../support/fixtures.ts';
import { sidemind } from '../../support/game.ts';
import { expectClockToReach, heldJob, strip } from '../../support/jobs.ts';
import { CLI, start, until } from '../../support/processes.ts';

test('a job counts, fails in words, is heard, moves nothing, and is dismissed', async ({
  game,
  env,
}) => {
  await game.page.keyboard.type('ab');
  const before = await game.button('Position 1').boundingBox();
  const job = heldJob(env, '--name', '<b>make</b>\x1b[31m\n\u202eall');
  await expect(strip(game)).toContainText('<b>make</b> all');
  await expect(strip(game)).toContainText('may repeat');
  await expectClockToReach(game, 1);
  await job.exit(42);
  await expect(strip(game)).toContainText(/failed \(exit 42\) in \d+:\d\d/);
  await expect(game.page.locator('[aria-live]').last()).toContainText('<b>make</b> all failed');
  expect(await game.button('Position 1').boundingBox()).toEqual(before);
  await game.page.keyboard.type('c');
  await game.expectEntry('ABC[_]');
  await game.button('Dismiss').click();
  await expect(game.page.locator('body')).not.toContainText('make');
});

test('earlier runs give an estimate, kept under a hash', async ({ launch, env, home }) => {
  const secret = '--password=hunter2';
  let game = await launch();
  const first = heldJob(env, '--', secret);
  await expectClockToReach(game, 0);
  await first.exit(0);
  await expect(strip(game)).toContainText('passed in');
  const slower = heldJob(env, '--', secret);
  await expect(strip(game)).toContainText('overdue');
  await slower.exit(1);

  // Windows keeps Chromium's files locked while it runs.
  await game.app.close();
  const files = [home, localFolder(home)]
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name)))
    .filter((path) => statSync(path, { throwIfNoEntry: false })?.isFile());
  expect(files.filter((path) => readFileSync(path).includes('hunter2'))).toEqual([]);

  // The estimate shows only until the job is overdue, so the stored run is made a long one.
  const commands = storedEstimates(home);
  expect(commands).toMatchObject([{ runsMs: [expect.any(Number)] }]);
  const longer = [{ ...commands[0], runsMs: [600_000] }];
  writeFileSync(estimatesPath(home), estimatesFormat.format(longer));
  game = await launch();
  const underWay = heldJob(env, '--', secret);
  await expect(strip(game)).toContainText('of about 10:00');
  await expect(game.page.getByRole('progressbar')).toBeVisible();
  await underWay.exit(0);
});

test('jobs share the strip, and one whose wrapper is killed is lost', async ({ game, env }) => {
  const jobs = ['one', 'two', 'three'].map((name) => heldJob(env, '--name', name));
  await game.button('+2').click();
  jobs[1].kill('SIGKILL');
  await expect(game.page.getByRole('listitem').filter({ hasText: 'two' })).toContainText(
    'lost after',
  );
  await Promise.all(jobs.map((job) => job.exit(0)));
  await expect(game.page.getByRole('listitem').filter({ hasText: 'passed' })).toHaveCount(2);
  await game.button('Dismiss all results').click();
  await expect(strip(game)).toContainText('WBMind');
});

test('killing the game spares the job, and the next start picks it up', async ({ launch, env }) => {
  let game = await launch();
  const job = heldJob(env, '--name', 'render');
  await expect(strip(game)).toContainText('render');
  await game.kill();
  game = await launch();
  await expect(strip(game)).toContainText('render');
  expect(await job.exit(0)).toMatchObject({ code: 0, stderr: '' });
  await expect(strip(game)).toContainText('passed');
});

test('a named wait is ended from another folder, gets an estimate, and can be dismissed', async ({
  game,
  cli,
  env,
  home,
}) => {
  expect(await cli('begin', '<i>think</i>')).toMatchObject({ code: 0, stdout: '', stderr: '' });
  await expect(strip(game)).toContainText('<i>think</i>');
  await start(process.execPath, [CLI, 'end', '<i>think</i>'], { env, cwd: join(home, '..') }).done;
  await expect(strip(game)).toContainText('passed in');
  await game.button('Dismiss').click();

  await cli('begin', '<i>think</i>');
  await expect(game.page.getByRole('progressbar')).toBeVisible();
  await game.button('Dismiss').click();
  await expect(strip(game)).toContainText('WBMind');
  await cli('end', '<i>think</i>', '--status', '3');
  expect((await cli('jobs')).stdout).toBe('');
});

test('the chime is off until it is asked for', async ({ game, cli }) => {
  await game.page.evaluate(() => {
    window.chimes = 0;
    OscillatorNode.prototype.start = new Proxy(OscillatorNode.prototype.start, {
      apply(...call) {
        window.chimes += 1;
        return Reflect.apply(...call);
      },
    });
  });
  await cli('run', process.execPath, '-e', '0');
  await expect(strip(game)).toContainText('passed');
  await game.flip('Chime when a job ends');
  await cli('run', process.execPath, '-e', 'process.exit(1)');
  await expect(strip(game)).toContainText('failed');
  expect(await game.page.evaluate(() => window.chimes)).toBe(1);
});

test('watch follows a process by name, and refuses an unknown one', async ({ game, env, cli }) => {
  const watched = start(process.execPath, ['-e', 'process.stdin.resume()']);
  const watcher = sidemind(env, 'watch', String(watched.pid));
  await expect(strip(game)).toContainText(/node|MainThread/);
  watched.stdin.end();
  await expect(strip(game)).toContainText('finished in');
  expect((await watcher.done).code).toBe(0);
  await until(() => watched.exitCode !== null);
  expect(await cli('watch', String(watched.pid))).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('no process'),
  });
});
