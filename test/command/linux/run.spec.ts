// `sidemind run` must not get in the command's way. test/app has the checks that need a window.
import { writeFileSync } from 'node:fs';
import { constants } from 'node:os';
import { join } from 'node:path';
import { descendantsOf } from '../../../electron/system/processes/tree.ts';
import { expect, test } from '../../support/command.ts';
import { sidemind } from '../../support/game.ts';
import { expectJobWithoutWindow } from '../../support/jobs.ts';
import { BIN, CLI, start, until } from '../../support/processes.ts';

const RUN = `'${BIN}' run --after 600`;

test('signals give the shell 128 plus their number', async ({ env }) => {
  const names = [
    'HUP',
    'INT',
    'QUIT',
    'ABRT',
    'KILL',
    'USR1',
    'SEGV',
    'PIPE',
    'ALRM',
    'TERM',
    'XFSZ',
  ];
  const script = `ulimit -c 0; for s in ${names.join(' ')}; do ${RUN} sh -c "kill -$s \\$\\$"; echo $?; done`;
  const { stdout } = await start('bash', ['-c', script], { env }).done;
  expect(stdout.trim().split('\n').map(Number)).toEqual(
    names.map((name) => 128 + constants.signals[`SIG${name}`]),
  );
});

test('a command that cannot be run exits 126', async ({ cli, home }) => {
  writeFileSync(join(home, 'plain'), 'text');
  writeFileSync(join(home, 'orphan'), '#!/no/such/interpreter\n', { mode: 0o755 });
  for (const command of [home, join(home, 'plain'), join(home, 'orphan')]) {
    expect(await cli('run', command)).toMatchObject({
      code: 126,
      stderr: expect.stringContaining('cannot be run'),
    });
  }
});

test('SIGTERM is passed on, and the command decides the status', async ({ env }) => {
  const wrapper = sidemind(
    env,
    'run',
    '--after',
    '600',
    'sh',
    '-c',
    'trap "exit 7" TERM; echo ready; while :; do sleep 0.05; done',
  );
  await until(() => wrapper.output.stdout);
  wrapper.kill('SIGTERM');
  expect((await wrapper.done).code).toBe(7);
});

test('with an unwritable data folder the command still runs', async ({ env }) => {
  const result = await sidemind({ ...env, SIDEMIND_HOME: '/proc/sidemind' }, 'run', 'echo', 'hello')
    .done;
  expect(result).toMatchObject({ code: 0, stdout: 'hello\n', stderr: '' });
});

test('by `node dist/cli.cjs` too, a signal to the whole group reaches the job once', async ({
  env,
}) => {
  const counter = `
    for (const signal of ['SIGTERM', 'SIGHUP']) process.on(signal, () => console.log(signal));
    process.on('SIGUSR2', () => process.exit());
    setInterval(() => {}, 1000);
    console.log('ready');`;
  const wrapper = start(
    process.execPath,
    [CLI, 'run', '--after', '600', process.execPath, '-e', counter],
    { env, detached: true },
  );
  const hasIdleShell = () =>
    descendantsOf(wrapper.pid).some(({ args }) => args.join().includes('read line'));
  for (const signal of ['SIGTERM', 'SIGHUP']) {
    await until(() => wrapper.output.stdout && hasIdleShell());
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
  const all = `all:\n\t@${RUN} $(MAKE) -s a b\n`;
  writeFileSync(join(home, 'Makefile'), all + meet('a', 'b') + meet('b', 'a'));
  expect(await start('make', ['-j4'], { env, cwd: home }).done).toMatchObject({
    code: 0,
    stderr: '',
  });
});

test('a line that needs a shell exits 127 with the line that works', async ({ cli }) => {
  for (const [args, line] of [
    [['make && make test'], "sidemind run sh -c 'make && make test'"],
    [['FOO=1', 'make'], 'sidemind run env FOO=1 make'],
  ]) {
    expect(await cli('run', ...args)).toMatchObject({
      code: 127,
      stderr: expect.stringContaining(line),
    });
  }
});

test('with no display the command still runs', ({ env }) =>
  expectJobWithoutWindow({ ...env, DISPLAY: '' }));

test('without a display, the command says so in one line', async ({ env }) => {
  expect(await sidemind(env).done).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^sidemind: There is no display.*\n$/),
  });
});
