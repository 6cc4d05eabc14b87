// WebAssembly reserves about 10 GB of address space, which shared machines often forbid.
import { expect, test } from '@playwright/test';
import manifest from '../../../package.json' with { type: 'json' };
import { CLI, start } from '../../support/processes.ts';

function underLimit(...args) {
  const script = 'ulimit -v 8000000 && exec "$@"';
  return start('bash', ['-c', script, 'bash', process.execPath, CLI, ...args]).done;
}

test('commands that need no search work under a limit on address space', async () => {
  expect(await underLimit('--version')).toMatchObject({ code: 0, stdout: `${manifest.version}\n` });
  expect(await underLimit('init', 'bash')).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('PROMPT_COMMAND'),
  });
  expect(await underLimit('score', 'ABCD', 'ABDF', '--json')).toMatchObject({
    code: 0,
    stdout: '{"black":2,"white":1}\n',
  });
  const puzzle = await underLimit('puzzle', '--level', '2', '--json');
  expect(JSON.parse(puzzle.stdout).level).toBe(2);
});

test('a search under that limit either works or names the limit', async () => {
  // How much is reserved depends on the version of Node and on the processor.
  const { code, stdout, stderr } = await underLimit('solve', 'ABCD=0/4', '--json');
  if (code === 0) {
    expect(JSON.parse(stdout).remaining).toBe(9);
  } else {
    expect(code).toBe(1);
    expect(stderr).toContain('ulimit -v');
  }
});
