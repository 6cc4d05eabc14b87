// What only a real shell can show of a job's result. The reducer's own tests have the rest.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { hashOf } from '../../electron/follow/command-hash.ts';
import { BIN } from '../support/processes.ts';
import { expect, holdIn, settled, test, writeScript } from './fixtures.ts';

for (const name of ['bash', 'zsh', 'fish']) {
  test(`${name}: a result is that of the command that was waited for`, async ({
    terminal,
    jobs,
    cli,
    remembered,
  }) => {
    await cli();
    const shell = await terminal(name);
    const release = holdIn(shell);
    const expectLatest = (job) => expect.poll(async () => (await jobs())[0]).toMatchObject(job);
    const run = async (line, label = 'hold') => {
      await settled(shell);
      shell.type(line);
      await expectLatest({ label, state: 'running' });
    };

    await run('./hold | tee log');
    release(3);
    await expectLatest({ label: 'hold', state: 'failed', exitCode: 3 });

    await run('./hold; echo done');
    release(3);
    await expectLatest({ label: 'hold', state: 'finished', exitCode: null });

    writeScript(shell, 'polite', 'trap "exit 0" INT; while :; do sleep 0.1; done');
    await run('./polite', 'polite');
    shell.press('C-c');
    await expectLatest({ state: 'interrupted' });
    await settled(shell);
    expect(remembered()).toMatchObject([{ runsMs: [] }]);

    writeScript(shell, 'second', './hold');
    await run('./hold && time ./second');
    release(0);
    await expectLatest({ label: 'second', state: 'running' });
    release(0);
    await expectLatest({ label: 'second', state: 'passed' });

    await run(`${BIN} run ./hold`);
    release(0);
    await settled(shell);
    await expect.poll(() => remembered()[0].runsMs).toHaveLength(2);
  });

  test(`${name}: a job that Ctrl+Z has stopped is followed to its end`, async ({
    terminal,
    jobs,
    cli,
  }) => {
    await cli();
    const shell = await terminal(name);
    const release = holdIn(shell);
    const expectState = (state) => expect.poll(jobs).toMatchObject([{ label: 'hold', state }]);
    const kill = name === 'fish' ? 'kill -9 (jobs -p)' : 'kill -9 %%';
    for (const next of ['bg', 'bg; disown', kill]) {
      shell.type('./hold');
      await expectState('running');
      shell.press('C-z');
      await expectState('stopped');
      await shell.ready();
      shell.type(next);
      if (next.startsWith('bg')) {
        await expectState('running');
        release(0);
      }
      await expectState('finished');
      await shell.run('');
      await settled(shell);
    }
  });

  test(`${name}: a script that calls begin is one job, under its own name`, async ({
    terminal,
    jobs,
    cli,
  }) => {
    await cli();
    const shell = await terminal(name);
    const release = holdIn(shell);
    writeScript(shell, 'deploy', `./hold; ${BIN} begin Deploy; ./hold; ${BIN} end Deploy`);
    shell.type('./deploy');
    await expect.poll(jobs).toMatchObject([{ label: 'deploy' }]);
    release(0);
    await expect.poll(jobs).toMatchObject([{ label: 'Deploy', state: 'running' }]);
    release(0);
    await settled(shell);
    expect(await jobs()).toMatchObject([{ label: 'Deploy', state: 'passed' }]);
  });
}

test('an estimate of Sidemind 1.1 applies to the line that made it', async ({
  terminal,
  cli,
  home,
}) => {
  const shell = await terminal('bash');
  const release = holdIn(shell);
  const lines = {
    './hold  "a b"': ['./hold  "a b"'],
    [`${BIN} run ./hold 'c d'`]: ['./hold', 'c d'],
  };
  const commands = Object.values(lines).map((words) => ({
    hash: hashOf([shell.folder, ...words]),
    runsMs: [600_000],
  }));
  writeFileSync(join(home, 'durations.json'), JSON.stringify({ version: 1, commands }));
  await cli();
  for (const line of Object.keys(lines)) {
    shell.type(line);
    await expect.poll(async () => (await cli('jobs')).stdout).toContain('of about 10:00');
    release(1);
    await expect.poll(async () => (await cli('jobs')).stdout).not.toContain('of about');
    await settled(shell);
  }
});
