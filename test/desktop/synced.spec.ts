// The ordinary life of a desktop: sync tools, cleaners of /tmp and wrong files.
import { existsSync, mkdirSync, readFileSync, readlinkSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { root } from '../../build/setup/shell.js';
import { socketAddress } from '../../electron/link/address.ts';
import { appendHistory, readHistory } from '../../electron/store/history.ts';
import { exportFormat } from '../../shared/formats/exchange.ts';
import { sessionFormat } from '../../shared/formats/stored-session.ts';
import { idOf } from '../support/boards.ts';
import { expect, test } from '../support/fixtures.ts';
import { runtime, sidemind } from '../support/game.ts';
import { madeUpGames } from '../support/history.ts';
import { CLI, ROOT_FLAGS, start, until } from '../support/processes.ts';
import { player } from '../support/world.ts';

test('games from another computer arrive while it runs, and both sides keep their guesses', async ({
  game,
  home,
}) => {
  await game.play('FEED');
  await game.guess('AAAA');
  writeFileSync(
    join(home, 'games.json'),
    sessionFormat.format(player().start(idOf('ABBC')).guess('CCCC').session),
  );
  await game.guess('FEED');
  await game.button('New game').click();
  await expect(game.rows).toHaveAccessibleName(/CCCC/);
  expect(readHistory(home).games).toMatchObject([{ moves: ['AAAA', 'FEED'] }]);
});

test('the figures follow games as they arrive, and a history changed behind its back', async ({
  game,
  home,
}) => {
  const expectPlayed = async (count) => {
    await game.page.keyboard.press('Control+s');
    await expect(game.page.locator('.card').first()).toHaveText(`${count} played`);
    await game.button('Back').click();
  };
  for (const [i, code] of ['FEED', 'CAFE'].entries()) {
    await game.play(code);
    await game.guess(code);
    await expectPlayed(i + 1);
  }
  const history = join(home, 'history.jsonl');
  writeFileSync(history, readFileSync(history, 'utf8').split('\n')[0]);
  await expectPlayed(1);
});

test('with its socket and its lock cleaned away, it is still the one app', async ({
  cli,
  desktop,
  env,
  home,
}) => {
  await cli();
  const first = await until(() => desktop.windows()[0]);
  for (const open of [
    () => cli(),
    () => start(runtime.executable, [root, ...ROOT_FLAGS], { env }).done,
  ]) {
    rmSync(dirname(readlinkSync(join(home, 'chromium/SingletonSocket'))), {
      recursive: true,
      force: true,
    });
    rmSync(socketAddress(home));
    await until(() => existsSync(socketAddress(home)));
    await cli('hide');
    await expect.poll(() => desktop.windows()).toEqual([]);
    expect((await open()).code).toBe(0);
    await expect.poll(() => desktop.windows()).toEqual([first]);
  }
});

test('it starts under a TMPDIR that is long, or not there', async ({ env, home, cli, desktop }) => {
  const long = join(home, 'x'.repeat(200));
  mkdirSync(long);
  for (const TMPDIR of [long, join(home, 'gone')]) {
    expect(await sidemind({ ...env, TMPDIR }).done).toMatchObject({ code: 0, stderr: '' });
    await desktop.window();
    await cli('quit');
  }
});

test('huge wrong files are refused with their cause, in 1 GB', async ({ env, home }) => {
  const file = join(home, 'wrong.json');
  const good = exportFormat.format({ games: madeUpGames(1) }).replace(/\s*\]\s*\}\s*$/, '');
  for (const [text, cause] of [
    [`{"version":1,"games":[${'{},'.repeat(30e6)}{}]}`, 'game 1: id: is missing'],
    [`${good}${',{}'.repeat(30e6)}]}`, 'game 2: id: is missing'],
    ['['.repeat(99e6), 'nested more than 8 deep'],
    [`{"rows":[${'1,'.repeat(45e6)}1]}`, 'characters that are no game'],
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
