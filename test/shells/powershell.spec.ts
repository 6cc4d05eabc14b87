// What only PowerShell's hook has to get right.
import { mkdirSync, readdirSync, readFileSync, readlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { startUpOf } from '../../electron/hook/shells.ts';
import { descendantsOf } from '../../electron/system/processes/tree.ts';
import { CLI, isAlive, until } from '../support/processes.ts';
import { homeFor, SHELLS } from '../support/shell-tools.ts';
import { expect, test } from './fixtures.ts';

const WAIT = "sh -c 'until [ -e go ]; do sleep 0.1; done; rm go'";

test('exit does not wait for the hook, and leaves no receipt', async ({ terminal, home }) => {
  const TMPDIR = join(home, 'temporary');
  mkdirSync(TMPDIR);
  const shell = await terminal('powershell', { variables: { SIDEMIND_AFTER: '600', TMPDIR } });
  await shell.run('echo first');
  // The pause lets the hook begin its wait.
  shell.type('Start-Sleep 1; exit');
  await until(() => !isAlive(shell.pid));
  expect(readdirSync(TMPDIR).filter((name) => name.endsWith('.tmp'))).toEqual([]);
});

test('with nowhere to write its receipt, it does nothing, and --check says why', async ({
  terminal,
}) => {
  const before = "$env:TMPDIR = '/no/such/folder'; Set-StrictMode -Version Latest";
  const shell = await terminal('powershell', { before });
  await shell.run('"$($Error.Count) errors"');
  expect(shell.screen()).toBe('ready> "$($Error.Count) errors"\n0 errors\nready>');
  await shell.run(`node ${CLI} init --check`);
  expect(shell.screen()).toContain('cannot write');
});

test('a pass that wrote to a redirected standard error is a pass', async ({
  terminal,
  jobs,
  cli,
}) => {
  await cli();
  const shell = await terminal('powershell', { before: 'Set-StrictMode -Version Latest' });
  // Only Windows PowerShell makes the first of these errors by itself.
  for (const [id, state] of [
    ['NativeCommandError', 'passed'],
    ['Other', 'failed'],
  ]) {
    shell.type(`Write-Error "$(${WAIT})warning" -ErrorId ${id}`);
    await expect.poll(async () => (await jobs())[0]?.state).toBe('running');
    writeFileSync(join(shell.folder, 'go'), '');
    await expect.poll(async () => (await jobs())[0]?.state).toBe(state);
    await shell.ready();
  }
});

test('an alias is judged by what it runs, and the follower starts unasked', async ({
  terminal,
  jobs,
  cli,
}) => {
  await cli();
  const variables = { SIDEMIND_IGNORE: 'timeout' };
  const shell = await terminal('powershell', { before: 'Set-Alias nap timeout', variables });
  await shell.run('nap 2.5 sleep 3');
  expect(await jobs()).toEqual([]);

  await shell.run('$env:SIDEMIND_AFTER = $null');
  shell.type('sleep 600');
  const follower = await until(() =>
    descendantsOf(shell.pid).find(({ args }) => args.includes('follow')),
  );
  expect(readFileSync(`/proc/${follower.pid}/environ`, 'utf8')).not.toMatch(/SIDEMIND_AFTER=\d/);
  expect(readlinkSync(`/proc/${follower.pid}/cwd`)).not.toBe(shell.folder);
  shell.press('C-c');
});

test('on Windows, the profile and the policy are asked of PowerShell', async ({ env, home }) => {
  const host = { platform: 'win32', env: homeFor('powershell', home, env, { hook: false }) };
  expect(await startUpOf('pwsh', host)).toEqual({ file: join(home, SHELLS.powershell.file) });
});
