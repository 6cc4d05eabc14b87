// The hook comes for what is a wait now, by its words, its behaviour and its past.
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { EstimateStore } from '../../electron/store/estimate-store.ts';
import { hashOf } from '../../electron/follow/command-hash.ts';
import { until } from '../support/processes.ts';
import { isTickerShowing } from '../support/ticker.ts';
import { expect, followerOf, holdIn, leftAlone, settled, test, writeScript } from './fixtures.ts';

const NO_APP = { variables: { SIDEMIND_AFTER: '600' } };

for (const name of ['bash', 'zsh', 'fish']) {
  test(`${name}: a wait ends when its pager opens, whatever is in the background`, async ({
    terminal,
    jobs,
    cli,
  }) => {
    await cli();
    const shell = await terminal(name, { before: "alias t='tail -f hold'" });
    const release = holdIn(shell);
    await shell.run('tail -f /dev/null &');
    shell.type('./hold && more hold /etc/services');
    await expect.poll(jobs).toMatchObject([{ label: 'hold', state: 'running' }]);
    release(0);
    await expect.poll(jobs).toMatchObject([{ state: 'passed' }]);
    shell.press('q');
    await settled(shell);

    shell.type('t');
    await leftAlone(shell);
    expect(await jobs()).toHaveLength(1);
  });

  test(`${name}: twice Ctrl+C means no wait, until one pass`, async ({ terminal, remembered }) => {
    const shell = await terminal(name, NO_APP);
    const release = holdIn(shell);
    for (const interruptions of [1, 2]) {
      shell.type('./hold');
      await followerOf(shell);
      shell.press('C-c');
      await settled(shell);
      expect(remembered()).toMatchObject([{ interruptions, runsMs: [] }]);
    }
    shell.type('./hold');
    await followerOf(shell);
    release(0);
    await settled(shell);
    expect(remembered()).toMatchObject([{ runsMs: [expect.any(Number)] }]);
  });
}

test('a wait after an editor is followed, and one that turns raw leaves quietly', async ({
  terminal,
  jobs,
  cli,
}) => {
  await cli();
  const shell = await terminal('bash');
  const release = holdIn(shell);
  shell.type('more hold /etc/services; ./hold');
  await followerOf(shell);
  expect(await jobs()).toEqual([]);
  shell.press('q');
  await expect.poll(jobs).toMatchObject([{ state: 'running' }]);
  release(0);
  await settled(shell);

  writeScript(shell, 'quiz', './hold; stty -icanon; ./hold; stty icanon');
  shell.type('./quiz');
  await expect.poll(jobs).toMatchObject([{ label: 'quiz', state: 'running' }, {}]);
  release(0);
  await expect.poll(jobs).toHaveLength(1);
  release(0);
  await settled(shell);
  expect(await jobs()).toHaveLength(1);
});

test('a server that exits with 0 is no pass, but a batch job named like one is', async ({
  terminal,
  remembered,
  desktop,
}) => {
  const shell = await terminal('bash');
  const release = holdIn(shell);
  const server = `require('net').createServer().listen(0, '127.0.0.1'); process.on('SIGINT', () => process.exit(0));`;
  writeFileSync(join(shell.folder, 'main.js'), server);
  writeFileSync(join(shell.folder, 'Makefile'), 'dev:\n\t./hold\n');
  shell.type('node main.js serve');
  await followerOf(shell);
  shell.press('C-c');
  await settled(shell);
  expect(remembered()).toMatchObject([{ runsMs: [] }]);

  shell.type('make dev');
  await followerOf(shell);
  release(0);
  await settled(shell);
  expect(remembered()[0]).toMatchObject({ runsMs: [expect.any(Number)] });
  expect(isTickerShowing(desktop)).toBe(false);
  shell.type('make dev');
  await expect.poll(() => isTickerShowing(desktop)).toBe(true);
  release(0);
});

test('a command known to be long is reported at once, and a short run is only recorded', async ({
  terminal,
  jobs,
  cli,
  home,
  remembered,
}) => {
  const shell = await terminal('zsh', { variables: { SIDEMIND_AFTER: '' } });
  const release = holdIn(shell);
  new EstimateStore(home).recordPass(hashOf([shell.folder, './hold']), 60_000);
  await cli();
  await shell.run('sleep 1.5');
  await settled(shell);
  expect(remembered()).toHaveLength(2);
  expect(await jobs()).toEqual([]);

  // Without its estimate, it would be stopped before it was reported.
  writeScript(shell, 'hold', 'for i in $(seq 80); do [ -e go ] || sleep 0.1; done; : >over');
  shell.type('./hold');
  await expect.poll(jobs).toMatchObject([{ label: 'hold', state: 'running' }]);
  release(0);
  await until(() => existsSync(join(shell.folder, 'over')));
  await expect.poll(() => remembered().map(({ runsMs }) => runsMs.length)).toEqual([2, 1]);
});
