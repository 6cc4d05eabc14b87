// Other programs change the app's files while it runs: sync tools, and cleaners of /tmp.
import { existsSync, mkdirSync, readFileSync, readlinkSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { root } from '../../../build/setup/shell.js';
import { socketAddress } from '../../../electron/link/address.ts';
import { localFolder } from '../../../electron/system/folders.ts';
import { sessionFormat } from '../../../shared/formats/stored-session.ts';
import { idOf } from '../../support/boards.ts';
import { expect, test } from '../../support/fixtures.ts';
import { runtime, sidemind } from '../../support/game.ts';
import { ROOT_FLAGS, start, until } from '../../support/processes.ts';
import { player } from '../../support/world.ts';
import { readHistory } from '../../support/history.ts';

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

test('the figures follow games as they arrive, a history changed behind its back, and a conflict copy', async ({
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
  const both = readFileSync(history, 'utf8');
  writeFileSync(history, both.split('\n')[0]);
  await expectPlayed(1);

  await game.page.keyboard.press('Control+s');
  writeFileSync(join(home, 'history (conflicted copy).jsonl'), both);
  await expect(game.page.locator('.card').first()).toHaveText('2 played');
  await expect.poll(() => readFileSync(history, 'utf8')).toBe(both);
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
    rmSync(dirname(readlinkSync(join(localFolder(home), 'chromium/SingletonSocket'))), {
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
