import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { exportFormat } from '../../../shared/formats/exchange.ts';
import { expect, test } from '../../support/command.ts';
import { sidemind } from '../../support/game.ts';
import { appendHistory, madeUpGames } from '../../support/history.ts';
import { CLI, start, until } from '../../support/processes.ts';

test('huge wrong files are refused with their cause, in 1 GB', async ({ env, home }) => {
  const file = join(home, 'wrong.json');
  const good = exportFormat
    .format({ games: madeUpGames(1), puzzles: [] })
    .replace(/\s*\]\s*\}\s*$/, '');
  for (const [text, cause] of [
    [`{"version":1,"games":[${'{},'.repeat(30e6)}{}]}`, 'game 1: id: is missing'],
    [`${good}${',{}'.repeat(30e6)}]}`, 'game 2: id: is missing'],
    ['['.repeat(99e6), 'nested more than 8 deep'],
    [`{"rows":[${'1,'.repeat(45e6)}1]}`, 'characters that are no game'],
    [`{"rows":"${'1,'.repeat(45e6)}"}`, 'characters that are no game'],
  ]) {
    writeFileSync(file, text);
    const capped = start('prlimit', ['--data=1000000000', process.execPath, CLI, 'import', file], {
      env,
    });
    expect(await capped.done).toMatchObject({ code: 2, stderr: expect.stringContaining(cause) });
  }
});

test('an export is piped from one folder into another, and an endless pipe is refused', async ({
  env,
  home,
}) => {
  appendHistory(join(home, 'old'), madeUpGames(3));
  const command = `'${process.execPath}' '${CLI}'`;
  const shell = (line) => start('sh', ['-c', line], { env, cwd: home }).done;
  expect((await shell(`SIDEMIND_HOME=old ${command} export - | ${command} import -`)).stdout).toBe(
    'Imported 3 games.\n',
  );
  expect((await shell(`yes | ${command} import -`)).stderr).toContain(
    'standard input: it is larger than 500 MB',
  );
});

test('a backup with games that are not here is replaced only by force', async ({ cli, home }) => {
  const file = join(home, 'backup.json');
  const backup = exportFormat.format({ games: madeUpGames(4), puzzles: [] });
  writeFileSync(file, backup);
  appendHistory(home, madeUpGames(1));
  const { code, stderr } = await cli('export', file);
  expect(code).toBe(1);
  for (const part of ['3 records', `sidemind import ${file}`, '--force'])
    expect(stderr).toContain(part);
  expect(readFileSync(file, 'utf8')).toBe(backup);
  expect((await cli('export', file, '--force')).stderr).toBe('Exported 1 game.\n');
});

/** In hundredths of a second. */
function processorTimeOf(pid) {
  return Number(readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ')[11]);
}

test('Ctrl+C ends a command in the middle of its work, and leaves the files whole', async ({
  env,
  home,
}) => {
  const games = madeUpGames(100_000);
  const data = join(home, 'data');
  writeFileSync(join(home, 'in.json'), exportFormat.format({ games, puzzles: [] }));
  appendHistory(home, games);
  for (const [folder, ...args] of [
    [data, 'import', join(home, 'in.json')],
    [home, 'stats'],
    [home, 'export', join(home, 'out.json')],
    [home, 'strategy', '--board', '5x8'],
  ]) {
    const command = sidemind({ ...env, SIDEMIND_HOME: folder }, ...args);
    await until(() => processorTimeOf(command.pid) > 30);
    command.kill('SIGINT');
    expect(await command.done).toEqual({ code: null, signal: 'SIGINT', stdout: '', stderr: '' });
  }
  expect(existsSync(data)).toBe(false);
  expect(readdirSync(home)).toEqual(['history.jsonl', 'in.json']);
});
