import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '../support/fixtures.ts';
import { sidemind } from '../support/game.ts';
import { heldJob } from '../support/jobs.ts';
import { start, until } from '../support/processes.ts';

const strip = (game) => game.page.locator('status-strip');

test('the exit status is exact, and arguments arrive unchanged', async ({ cli }) => {
  const run = (...args) => cli('run', '--after', '600', ...args);
  for (const code of [0, 1, 42]) {
    expect(await run(process.execPath, '-e', `process.exit(${code})`)).toMatchObject({
      code,
      stdout: '',
      stderr: '',
    });
  }
  expect(await run('no-such-command')).toMatchObject({
    code: 127,
    stderr: expect.stringMatching(/not found.*aliases/),
  });
  const args = ['a b', '', '"q\'', '$HOME', '*', '--help', '--name', '--', 'é😀'];
  const echoed = await run(
    '--',
    process.execPath,
    '-p',
    'JSON.stringify(process.argv.slice(1))',
    '--',
    ...args,
  );
  expect(JSON.parse(echoed.stdout)).toEqual(args);
  for (const bad of [[], ['--after', 'soon', 'x'], ['--nonsense', 'x']])
    expect((await cli('run', ...bad)).code).toBe(2);
});

test('a script for this system’s shell is run', async ({ cli, home }) => {
  const [name, text] =
    process.platform === 'win32' ? ['job.cmd', '@exit /b 5'] : ['job', '#!/bin/sh\nexit 5'];
  writeFileSync(join(home, name), text, { mode: 0o755 });
  expect((await cli('run', '--after', '600', join(home, name))).code).toBe(5);
});

test('a job counts, fails in words, is heard, moves nothing, and is dismissed', async ({
  game,
  env,
}) => {
  await game.page.keyboard.type('ab');
  const before = await game.button('Position 1').boundingBox();
  const job = heldJob(env, '--name', '<b>make</b>\x1b[31m\n\u202eall');
  await expect(strip(game)).toContainText(/<b>make<\/b> all\s.*0:0[1-9]/s);
  await job.exit(42);
  await expect(strip(game)).toContainText(/failed \(exit 42\) in 0:\d\d/);
  await expect(game.page.locator('[aria-live]').last()).toContainText('<b>make</b> all failed');
  expect(await game.button('Position 1').boundingBox()).toEqual(before);
  await game.page.keyboard.type('c');
  await game.expectEntry('ABC[_]');
  await game.button('Dismiss').click();
  await expect(game.page.locator('body')).not.toContainText('make');
});

test('earlier runs give an estimate, kept under a hash', async ({ game, env, home }) => {
  const secret = '--password=hunter2';
  const first = heldJob(env, '--', secret);
  await expect(strip(game)).toContainText('0:02');
  await first.exit(0);
  await expect(strip(game)).toContainText('passed in');

  const second = heldJob(env, '--', secret);
  await expect(strip(game)).toContainText(/of about 0:0\d/);
  await expect(game.page.getByRole('progressbar')).toBeVisible();
  await expect(strip(game)).toContainText('overdue');
  await second.exit(1);

  // Windows keeps Chromium's files locked while it runs.
  await game.app.close();
  const files = readdirSync(home, { recursive: true })
    .map((name) => join(home, name))
    .filter((path) => statSync(path, { throwIfNoEntry: false })?.isFile());
  expect(files).toContain(join(home, 'durations.json'));
  expect(files.filter((path) => readFileSync(path).includes('hunter2'))).toEqual([]);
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

test('the chime is off until it is asked for', async ({ game, cli }) => {
  await game.page.evaluate(() => {
    window.chimes = 0;
    OscillatorNode.prototype.start = new Proxy(OscillatorNode.prototype.start, {
      apply: (...call) => (window.chimes++, Reflect.apply(...call)),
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
