import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { appendHistory } from '../../../electron/store/history.ts';
import { exportFormat } from '../../../shared/formats/exchange.ts';
import { expect, test } from '../../support/command.ts';
import { madeUpGames } from '../../support/history.ts';
import { CLI, start } from '../../support/processes.ts';

test('huge wrong files are refused with their cause, in 1 GB', async ({ env, home }) => {
  const file = join(home, 'wrong.json');
  const good = exportFormat.format({ games: madeUpGames(1) }).replace(/\s*\]\s*\}\s*$/, '');
  for (const [text, cause] of [
    [`{"version":1,"games":[${'{},'.repeat(30e6)}{}]}`, 'game 1: id: is missing'],
    [`${good}${',{}'.repeat(30e6)}]}`, 'game 2: id: is missing'],
    ['['.repeat(99e6), 'nested more than 8 deep'],
    [`{"rows":[${'1,'.repeat(45e6)}1]}`, 'items that are neither games nor puzzles'],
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
    'standard input: it is larger than 100 MB',
  );
});
