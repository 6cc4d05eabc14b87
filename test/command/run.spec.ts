// `sidemind run` on any system.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '../support/command.ts';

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
  for (const bad of [[], ['--after', 'soon', 'x'], ['--nonsense', 'x']]) {
    expect((await cli('run', ...bad)).code).toBe(2);
  }
});

test('a script for this system’s shell is run', async ({ cli, home }) => {
  const [name, text] =
    process.platform === 'win32' ? ['job.cmd', '@exit /b 5'] : ['job', '#!/bin/sh\nexit 5'];
  writeFileSync(join(home, name), text, { mode: 0o755 });
  expect((await cli('run', '--after', '600', join(home, name))).code).toBe(5);
});
