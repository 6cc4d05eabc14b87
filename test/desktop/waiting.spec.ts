// The window comes with a wait and leaves with it, and the strip tells the truth.
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '../support/fixtures.ts';
import { sidemind } from '../support/game.ts';
import { heldJob } from '../support/jobs.ts';
import { CLI, family, isAlive, start, stop, until } from '../support/processes.ts';

const showing = (desktop) =>
  desktop.windows().some(({ id }) => !desktop.property(id, '_NET_WM_STATE').includes('HIDDEN'));
const strip = (game) => game.page.locator('status-strip');

test('a job brings it back from Escape without the keyboard; a pass takes it away, a failure does not', async ({
  desktop,
  work,
  game,
  real,
  env,
}) => {
  desktop.xdotool('key', 'Escape');
  await expect.poll(desktop.focused).toBe(work.id);
  const passing = heldJob(env, '--after', '0.5');
  await expect.poll(() => showing(desktop)).toBe(true);
  await passing.exit(0);
  await expect(strip(game)).toContainText('passed');
  expect([showing(desktop), desktop.focused()]).toEqual([true, work.id]);
  await expect.poll(() => showing(desktop)).toBe(false);

  const [failing, clock] = [
    heldJob(env, '--after', '0'),
    heldJob(env, '--after', '600', '--name', 'clock'),
  ];
  await expect.poll(() => showing(desktop)).toBe(true);
  await failing.exit(1);
  // The other job's timer comes back, and shows that the time to leave has gone by.
  await expect(strip(game)).toContainText(/clock.*0:07/s);
  expect([showing(desktop), desktop.focused()]).toEqual([true, work.id]);
  await real.click(game.button('A'));
  await expect.poll(desktop.focused).toBe(real.id);
  await clock.exit(0);

  // That failure has been seen now, and holds the window no longer.
  desktop.xdotool('key', 'Escape');
  await expect.poll(() => showing(desktop)).toBe(false);
  const later = heldJob(env, '--after', '0', '--name', 'later');
  await expect.poll(() => showing(desktop)).toBe(true);
  await later.exit(0);
  await expect.poll(() => showing(desktop)).toBe(false);
});

test('while you play, the result is told, and Escape goes back to work', async ({
  desktop,
  work,
  game,
  real,
  env,
}) => {
  const job = heldJob(env, '--after', '0');
  await expect(strip(game)).toContainText('0:0');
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
  for (const [folder, status] of [
    ['api', 2],
    ['web', 2],
    ['api', 0],
  ])
    await make(folder, status);
  expect(JSON.parse((await cli('jobs', '--json')).stdout)).toMatchObject([
    { label: 'make', folder: join(home, 'api'), state: 'passed', exitCode: 0 },
    { label: 'make', folder: join(home, 'web'), state: 'failed', exitCode: 2 },
  ]);
  await game.button('+1').click();
  await expect(game.page.getByRole('listitem')).toHaveText([
    /make\s+api.*\d\d:\d\d/s,
    /make\s+web.*\d\d:\d\d/s,
  ]);

  const job = heldJob(env, '--name', 'render');
  await expect(strip(game)).toContainText('render');
  const anHourOn = () =>
    void (Date.now = (
      (now) => () =>
        now() + 3_600_000
    )(Date.now));
  await Promise.all([game.app.evaluate(anHourOn), game.page.evaluate(anHourOn)]);
  await cli('jump');
  await expect(strip(game)).toContainText(/\s0:02/);
  await job.exit(0);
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
  const job = `'${process.execPath}' '${CLI}' run --after 0 sh -c 'until wmctrl -l | grep -q Sidemind; do sleep 0.1; done'`;
  const script = `(flock -n 200 && ${job} > >(tee log) 9>&1 40>&1 | cat) 200>lock; flock -n lock echo free`;
  expect((await start('bash', ['-c', script], { env, cwd: home }).done).stdout).toBe('free\n');
  expect(desktop.windows()).toHaveLength(1);
});

test('a signal to the whole group reaches the job once', async ({ env }) => {
  const counter =
    'for (const s of ["SIGTERM", "SIGHUP"]) process.on(s, () => console.log(s)); process.on("SIGUSR2", () => process.exit()); setInterval(() => {}, 1e3); console.log("ready")';
  const wrapper = start(
    process.execPath,
    [CLI, 'run', '--after', '600', process.execPath, '-e', counter],
    { env, detached: true },
  );
  for (const signal of ['SIGTERM', 'SIGHUP']) {
    await until(() => wrapper.output.stdout && family(wrapper.pid).filter(isAlive).length === 3);
    process.kill(-Number(wrapper.pid), signal);
    await until(() => wrapper.output.stdout.includes(signal));
  }
  wrapper.kill('SIGUSR2');
  expect((await wrapper.done).stdout).toBe('ready\nSIGTERM\nSIGHUP\n');
});

test('make under make stays parallel', async ({ env, home }) => {
  // Each of the two waits for the other to have begun.
  const meet = (own, other) =>
    `${own}:\n\t@touch ${own}.on; timeout 10 sh -c 'until [ -e ${other}.on ]; do sleep 0.05; done'\n`;
  writeFileSync(
    join(home, 'Makefile'),
    `all:\n\t@'${process.execPath}' '${CLI}' run --after 600 $(MAKE) -s a b\n${meet('a', 'b')}${meet('b', 'a')}`,
  );
  expect(await start('make', ['-j4'], { env, cwd: home }).done).toMatchObject({
    code: 0,
    stderr: '',
  });
});

test('a line that needs a shell exits 127 with the line that works', async ({ cli }) => {
  for (const [args, line] of [
    [['make && make test'], "sidemind run sh -c 'make && make test'"],
    [['FOO=1', 'make'], 'sidemind run env FOO=1 make'],
  ])
    expect(await cli('run', ...args)).toMatchObject({
      code: 127,
      stderr: expect.stringContaining(line),
    });
});
