// Each shell for real, in tmux, with the real app.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { estimatesPath } from '../support/estimates.ts';
import { root } from '../../build/setup/shell.js';
import { listProcesses } from '../../electron/system/processes/tree.ts';
import { quitFromMenu } from '../support/player.ts';
import { CLI, output, until } from '../support/processes.ts';
import { SHELLS } from '../support/shell-tools.ts';
import { isTickerShowing } from '../support/ticker.ts';
import { expect, holdIn, test, watchersOf, writeScript } from './fixtures.ts';

const LOAD_STARSHIP = {
  bash: 'eval "$(starship init bash)"',
  zsh: 'eval "$(starship init zsh)"',
  fish: 'starship init fish | source',
  powershell: 'Invoke-Expression (& starship init powershell)',
};
const LOAD_HOOK_AGAIN = {
  bash: `eval "$(node ${CLI} init bash)"`,
  zsh: `eval "$(node ${CLI} init zsh)"`,
  fish: `node ${CLI} init fish | source`,
  powershell: `node ${CLI} init powershell | Out-String | Invoke-Expression`,
};
/** Lines that print whatever a careless hook would disturb. */
const POSIX_PROBES = [
  'false | true | (exit 3)',
  'echo "$? ${PIPESTATUS[*]-}${pipestatus[*]-} [${!:-}]"; echo one two',
  'echo "$_"; jobs; wait; ls /proc/self/fd; env | grep -c SIDEMIND_',
  'set -eu',
  'false && true',
  'echo "$? still here"; fc -l -9',
];
const PROBES = {
  bash: POSIX_PROBES,
  zsh: POSIX_PROBES,
  fish: [
    'false | true | sh -c "exit 3"',
    'echo $status $pipestatus [$last_pid]; jobs; wait; ls /proc/self/fd; env | grep -c SIDEMIND_',
    'history | cat',
  ],
  powershell: [
    'sh -c "exit 3"',
    '"$? $LASTEXITCODE $($Error.Count)"; Get-Job; env | grep -c SIDEMIND_',
    '(Get-History).CommandLine',
  ],
};

for (const name of Object.keys(SHELLS)) {
  test.describe(name, () => {
    test('a long command starts the app, discreetly, and its result follows', async ({
      terminal,
      jobs,
      desktop,
      work,
      home,
    }) => {
      const shell = await terminal(name, { after: LOAD_HOOK_AGAIN[name] });
      const release = holdIn(shell);
      await shell.run('echo short');
      shell.type('echo password=hunter2 | cat && ./hold first');
      await expect.poll(() => isTickerShowing(desktop)).toBe(true);
      await expect
        .poll(jobs)
        .toMatchObject([{ label: 'hold …', folder: shell.folder, state: 'running' }]);
      expect((await jobs())[0].elapsedMs).toBeGreaterThan(1000);
      expect(desktop.focused()).toBe(work.id);
      expect(listProcesses().filter(({ args }) => args.join().includes('hunter2'))).toEqual([]);
      release(2);
      await expect.poll(jobs).toMatchObject([{ state: 'failed', exitCode: 2 }]);

      await shell.ready();
      shell.type('./hold');
      await expect.poll(jobs).toMatchObject([{ label: 'hold', state: 'running' }, {}]);
      shell.press('C-c');
      await expect.poll(jobs).toMatchObject([{ state: 'interrupted' }, {}]);
      await shell.ready();
      shell.type('./hold');
      await expect.poll(jobs).toMatchObject([{ state: 'running' }, {}]);
      release(0);
      await expect.poll(jobs).toMatchObject([{ state: 'passed' }, {}]);
      expect(readFileSync(estimatesPath(home), 'utf8')).not.toContain('hold');
    });

    test('it changes nothing, and leaves nothing behind a closed shell', async ({ terminal }) => {
      const bare = await terminal(name, { hook: false });
      const hooked = await terminal(name, { variables: { SIDEMIND_AFTER: '600' } });
      for (const shell of [bare, hooked]) {
        for (const probe of PROBES[name]) await shell.run(probe);
      }
      expect(hooked.screen()).toBe(bare.screen());
      hooked.type('sleep 600');
      if (name !== 'powershell') await until(() => watchersOf(hooked).length);
      hooked.close();
      await expect.poll(() => watchersOf(hooked)).toEqual([]);
    });

    for (const side of ['before', 'after']) {
      test(`it works with starship loaded ${side} it`, async ({ terminal, jobs, cli, home }) => {
        await cli();
        const STARSHIP_CONFIG = join(home, 'starship.toml');
        writeFileSync(
          STARSHIP_CONFIG,
          'format = "$status ready> "\nadd_newline = false\n[status]\ndisabled = false\nformat = "status $status"\n',
        );
        const trap = name === 'bash' ? "trap 'seen=yes' DEBUG; PROMPT_COMMAND='true;'\n" : '';
        const shell = await terminal(name, {
          [side]: trap + LOAD_STARSHIP[name],
          variables: { STARSHIP_CONFIG },
        });
        const release = holdIn(shell);
        shell.type('./hold');
        await expect.poll(jobs).toMatchObject([{ state: 'running' }]);
        release(7);
        await expect.poll(jobs).toMatchObject([{ exitCode: 7 }]);
        await expect.poll(shell.screen).toMatch(/status 7 ready>$/);
      });
    }

    if (name !== 'powershell') {
      test('Ctrl+Z shows as stopped, and fg goes on with the same job', async ({
        terminal,
        jobs,
        cli,
      }) => {
        await cli();
        const shell = await terminal(name);
        const release = holdIn(shell);
        shell.type('./hold');
        await expect.poll(jobs).toMatchObject([{ state: 'running' }]);
        shell.press('C-z');
        await expect.poll(jobs).toMatchObject([{ state: 'stopped' }]);
        // Another job that is stopped and resumed meanwhile is not taken for it.
        writeScript(shell, 'other', ': >begun; until [ -e resumed ]; do sleep 0.1; done');
        shell.type(' ./other');
        await until(() => existsSync(join(shell.folder, 'begun')));
        shell.press('C-z');
        await shell.ready();
        writeFileSync(join(shell.folder, 'resumed'), '');
        await shell.run('fg');
        expect(await jobs()).toMatchObject([{ label: 'hold', state: 'stopped' }]);
        shell.type('fg');
        await expect.poll(jobs).toMatchObject([{ label: 'hold', state: 'running' }]);
        release(3);
        await expect
          .poll(jobs)
          .toMatchObject([{ label: 'hold', state: name === 'fish' ? 'finished' : 'failed' }]);
      });

      test('a quick pass replaces the failure of a long run', async ({ terminal, jobs, cli }) => {
        await cli();
        const shell = await terminal(name);
        const release = holdIn(shell);
        shell.type('./hold');
        await expect.poll(jobs).toMatchObject([{ state: 'running' }]);
        release(2);
        await expect.poll(jobs).toMatchObject([{ state: 'failed' }]);
        release(0);
        await shell.run('./hold');
        await expect.poll(jobs).toMatchObject([{ state: 'passed' }]);
      });
    }
  });
}

test('hidden, ignored and wrapped commands add no job, while repeats and aliases do', async ({
  terminal,
  jobs,
  cli,
}) => {
  await cli();
  const shell = await terminal('bash', {
    before: "HISTCONTROL=ignoreboth; SIDEMIND_IGNORE='tail timeout'; alias nap=./doze",
  });
  writeScript(shell, 'doze', 'sleep 2.1; while [ -e stay ]; do sleep 0.1; done');
  const settle = async (line) => {
    await shell.run(line);
    await until(() => watchersOf(shell).length === 0);
    return (await jobs()).map(({ label }) => label);
  };
  expect(await settle('nap')).toEqual(['doze']);
  const [first] = await jobs();
  for (const line of [' sleep 2', 'env timeout 2 sleep 3']) {
    expect(await settle(line)).toEqual(['doze']);
  }
  expect(await settle(`node ${CLI} run --name once sleep 2`)).toEqual(['once', 'doze']);
  await settle('nap');
  writeFileSync(join(shell.folder, 'stay'), '');
  shell.type('nap');
  await expect.poll(jobs).toMatchObject([{ label: first.label, state: 'running' }, {}]);
});

test('after Quit, or with no display, it starts no app until you do', async ({
  terminal,
  cli,
  desktop,
  jobs,
}) => {
  const noDisplay = await terminal('bash', { variables: { DISPLAY: '' } });
  const shell = await terminal('bash');
  await noDisplay.run('sleep 2');
  expect(noDisplay.screen()).toBe('ready> sleep 2\nready>');
  await cli();
  await quitFromMenu(desktop, await until(() => desktop.windows()[0]));
  const release = holdIn(shell);
  await shell.run('sleep 3');
  await until(() => watchersOf(shell).length === 0);
  expect(isTickerShowing(desktop)).toBe(false);
  shell.type('./hold');
  await cli();
  await expect.poll(jobs).toMatchObject([{ label: 'hold' }]);
  release(0);
});

test('shellcheck passes the hooks that it knows, and an old bash is told', () => {
  const hooks = join(root, 'electron/hook/scripts');
  expect(output('shellcheck', ['watch.sh', 'hook.bash', 'run.bash'], { cwd: hooks })).toBe('');
  // The version is read-only, so the hook is given another variable to read it from.
  const asOld = readFileSync(join(hooks, 'hook.bash'), 'utf8').replaceAll('BASH_VERSINFO', 'OLD');
  const input = `exec 2>&1; OLD=(3 2); eval "$HOOK"`;
  const env = { HOOK: asOld, HISTFILE: '' };
  expect(output('/bin/bash', ['--norc', '-i'], { input, env })).toContain(
    'needs bash 4.4 or later',
  );
});
