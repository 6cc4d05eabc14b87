import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '../support/command.ts';

test('rules are added, listed and removed with no app', async ({ cli }) => {
  expect((await cli('ignore', '--json')).stdout).toBe('[]\n');
  expect((await cli('ignore', 'npm', 'run', 'dev')).code).toBe(0);
  await cli('ignore', ' npm  run dev');
  expect((await cli('ignore', 'tail', '-f', '--json')).stdout).toBe('["npm run dev","tail -f"]\n');
  await cli('ignore', '--remove', 'tail', '-f');
  expect((await cli('ignore')).stdout).toBe('npm run dev\n');
  for (const args of [['--remove', 'make'], ['--remove'], [' '], ['x'.repeat(201)]]) {
    expect(await cli('ignore', ...args)).toMatchObject({ code: 2, stdout: '' });
  }
});

test('a file of rules that cannot be read is named, and left as it is', async ({ cli, home }) => {
  const file = join(home, 'ignored.json');
  writeFileSync(file, '{"version":1,"rules":["make",]}');
  expect(await cli('ignore', 'npm')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('Cannot use ignored.json: it is not valid JSON'),
  });
  expect(readFileSync(file, 'utf8')).toContain('"make",]');
});

test('the rules around a mistake are listed, and its line is named', async ({ cli, home }) => {
  writeFileSync(join(home, 'ignored.json'), '{"version":1,"rules":[\n"make"\n"npm start"]}');
  expect(await cli('ignore')).toMatchObject({
    code: 1,
    stdout: 'make\nnpm start\n',
    stderr: expect.stringContaining(
      'ignored.json: it is not valid JSON (there is a mistake on line 3)',
    ),
  });
});
