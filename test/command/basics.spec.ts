import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../build/setup/shell.js';
import { idOf } from '../support/boards.ts';
import { expect, test } from '../support/command.ts';

test('score and challenge print results and nothing else', async ({ cli }) => {
  expect(await cli('score', 'a b b c', 'A,B,C,D')).toMatchObject({
    code: 0,
    stdout: '2 black, 1 white\n',
    stderr: '',
  });
  expect((await cli('score', 'ABBC', 'CCBE', '--clues', '1994', '--json')).stdout).toBe(
    '{"black":1,"white":2}\n',
  );
  expect(
    (await cli('challenge', 'hgfed', '--board', '5x8', '--tries', '12', '--no-repeats')).stdout,
  ).toBe(`${idOf('HGFED', '5x8', { tries: 12, repeats: false })}\n`);
  expect((await cli('--version')).stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
  expect(await cli('--help')).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('challenge'),
  });
});

test('bad usage or input exits 2 and names the cause', async ({ cli }) => {
  for (const [args, cause] of [
    [['score', 'ABBC'], 'GUESS'],
    [['score', 'ABBC', 'ABCZ'], '“Z” is not on this board'],
    [['challenge', 'ABBC', '--tries', '99'], '4 to 15 tries'],
    [['challenge', 'ABBC', '--tries', 'ten'], 'whole number'],
    [['challenge', 'ABAB', '--board', '4x3', '--no-repeats'], 'at least 4 symbols'],
    [['new', 'chess'], 'no board “chess”'],
    [['play', 'AAAA-AAAA'], 'typo'],
    [['dance'], 'unknown command'],
  ]) {
    expect(await cli(...args)).toMatchObject({
      code: 2,
      stdout: '',
      stderr: expect.stringContaining(cause),
    });
  }
});

test('with no app running, quit and hide succeed and jump fails', async ({ cli }) => {
  expect((await cli('quit')).code).toBe(0);
  expect((await cli('hide')).code).toBe(0);
  expect(await cli('jump')).toMatchObject({
    code: 1,
    stderr: 'sidemind: Sidemind is not running.\n',
  });
});

test('an export to standard output warns of lines that it leaves out', async ({ cli, home }) => {
  writeFileSync(join(home, 'history.jsonl'), 'noise\n');
  const { stdout, stderr } = await cli('export', '-');
  expect(JSON.parse(stdout).games).toEqual([]);
  expect(stderr).toContain('1 line of the history could not be read');
});

test('a job’s options are read like any other command’s', async ({ cli }) => {
  const job = [process.execPath, '-p', 'process.env.ELECTRON_DISABLE_SANDBOX ?? "ran"'];
  for (const before of [
    ['--', 'run'],
    ['run', '--'],
    ['--no-sandbox', 'run', '--after=600'],
  ]) {
    expect(await cli(...before, ...job)).toMatchObject({ code: 0, stdout: 'ran\n' });
  }
  expect(await cli('watch', String(process.pid), '--help')).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('Usage: sidemind watch'),
  });
});

test('the licences of all that is bundled come with it', () => {
  expect(readFileSync(join(root, 'dist/renderer/licences.md'), 'utf8')).toContain('## lit-html');
  expect(readFileSync(join(root, 'dist/licences/cli.md'), 'utf8')).toContain('## commander');
});
