// `begin`, `ask` and `end` from real shells, and the manual's hooks as an assistant runs them.
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { spawnSync } from 'node:child_process';
import { readNamedWaits } from '../../electron/link/named-wait-files.ts';
import { documentedSettings } from '../support/assistant-settings.ts';
import { CLI, until } from '../support/processes.ts';
import { expect, test } from './fixtures.ts';

const COMMAND = join(dirname(CLI), 'sidemind');
/** More than a pipe holds, as a tool's result can be. */
const INPUT = JSON.stringify({ tool_response: 'x'.repeat(1_000_000) });

/** Returns once the hook has exited and its pipes have closed. */
function runHook(shell, [{ hooks }], env) {
  const options = { env, input: INPUT, encoding: 'utf8', timeout: 30_000 };
  const { error, status, stdout, stderr } = spawnSync(shell, ['-c', hooks[0].command], options);
  expect([error, status, stdout, stderr]).toEqual([undefined, 0, '', '']);
}

test('no hook is heard or waited for if sidemind is missing, broken or stuck', async ({ home }) => {
  const go = join(home, 'go');
  const ended = join(home, 'ended');
  const scripts = {
    missing: undefined,
    broken: `echo '{"decision":"block"}'; echo no >&2; exit 2`,
    stuck: `until [ -e '${go}' ]; do /bin/sleep 0.5; done; echo >>'${ended}'`,
  };
  const events = ['Claude Code', 'Gemini CLI'].flatMap((name) =>
    Object.values(documentedSettings(name).hooks),
  );
  const shells = ['/bin/sh', '/bin/bash'];
  try {
    for (const [name, script] of Object.entries(scripts)) {
      const PATH = join(home, name);
      mkdirSync(PATH);
      symlinkSync('/bin/cat', join(PATH, 'cat'));
      if (script) writeFileSync(join(PATH, 'sidemind'), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
      // With no SHLVL and a socket for its input, bash takes itself to be remote and reads .bashrc.
      for (const shell of shells)
        for (const event of events) runHook(shell, event, { PATH, HOME: home, SHLVL: '1' });
    }
  } finally {
    writeFileSync(go, '');
  }
  await until(() => readFileSync(ended, 'utf8').length === events.length * shells.length);
});

test('Claude Code’s hooks start the app for a question, and keep their order', async ({
  home,
  env,
  jobs,
}) => {
  symlinkSync(COMMAND, join(home, 'sidemind'));
  const { hooks } = documentedSettings('Claude Code');
  const own = { ...env, PATH: `${home}:${env.PATH}`, SIDEMIND_AFTER: '600' };
  const fire = (...events) => events.forEach((event) => runHook('/bin/sh', hooks[event], own));

  fire('UserPromptSubmit', 'PostToolUse', 'PermissionRequest');
  await expect.poll(jobs).toMatchObject([{ label: 'Claude', state: 'running', asking: true }]);
  fire('PostToolUseFailure', 'StopFailure');
  await expect.poll(jobs).toMatchObject([{ state: 'failed' }]);
  fire('UserPromptSubmit', 'Notification');
  await expect.poll(jobs).toMatchObject([{ state: 'interrupted' }]);
  fire('UserPromptSubmit', 'Stop', 'SessionEnd');
  await expect.poll(jobs).toMatchObject([{ state: 'passed' }]);
});

test('one name in two terminals of one folder is two waits', async ({ terminal, home }) => {
  const options = { hook: false, variables: { DISPLAY: '' } };
  const first = await terminal('bash', options);
  const second = await terminal('bash', options);
  const begin = `cd '${home}'; '${COMMAND}' begin think`;
  await first.run(begin);
  await second.run(begin);
  await first.run(`'${COMMAND}' end think`);
  expect(readNamedWaits(home)).toMatchObject([{ terminal: { shell: second.pid } }]);
});
