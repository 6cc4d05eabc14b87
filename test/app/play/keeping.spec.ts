import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../../build/setup/shell.js';
import { localFolder } from '../../../electron/system/folders.ts';
import { expect, test } from '../../support/fixtures.ts';
import { until } from '../../support/processes.ts';
import { readHistory } from '../../support/history.ts';

test('a guess is on disk when its clue shows; the row and settings soon after', async ({
  launch,
  home,
}) => {
  let game = await launch();
  await game.play('ABBC');
  await game.guess('ABCD');
  await game.kill();

  game = await launch();
  await expect(game.rows).toHaveAccessibleName('Guess 1: ABCD, 2 black, 1 white');
  await game.page.keyboard.type('fe');
  await game.menu('View', 'Theme', 'Dark');
  const stored = (name) => readFileSync(join(home, name), 'utf8');
  await until(
    () => stored('games.json').includes('"F","E"') && stored('settings.json').includes('dark'),
  );
  await game.kill();

  game = await launch();
  await game.expectEntry('FE[_]_');
  await expect(game.page.locator('body')).toHaveCSS('background-color', 'rgb(27, 29, 35)');
});

test('won, given-up and abandoned games each reach the history once', async ({
  game,
  cli,
  home,
}) => {
  await game.play('ABBC');
  await game.guess('AAAA', 'ABBC');
  await game.button('New game').click();
  await game.giveUp();
  await game.play('FFFF');
  await game.guess('AAAA');
  await game.confirm({ type: 'new-game' });
  await expect(game.rows).toHaveCount(0);
  await cli('quit');
  const lines = readFileSync(join(home, 'history.jsonl'), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(lines).toMatchObject([
    {
      version: 1,
      outcome: 'won',
      origin: 'id',
      code: 'ABBC',
      moves: ['AAAA', 'ABBC'],
      assisted: false,
    },
    { outcome: 'gave-up', origin: 'random', moves: [] },
    { outcome: 'abandoned', code: 'FFFF' },
  ]);
  expect(readHistory(home).games).toHaveLength(3);
});

test('a damaged file is set aside with a message, and play goes on', async ({ launch, home }) => {
  writeFileSync(join(home, 'games.json'), '{"version":1,"curr');
  const game = await launch();
  await expect(game.message).toContainText('games.json was damaged');
  expect(readdirSync(home).filter((name) => name.startsWith('games.json.damaged'))).toHaveLength(1);
  await game.guess('AAAA');
});

test('with nowhere to save, it says so and play goes on', async ({ launch, home }) => {
  writeFileSync(join(home, 'file'), '');
  const game = await launch({ SIDEMIND_HOME: join(home, 'file', 'home') });
  await game.guess('AAAA');
  await expect(game.message).toContainText('Cannot save');
});

test('Quit says once that a move is unsaved, and quits when asked again', async ({
  game,
  cli,
  home,
}) => {
  await game.play('ABBC');
  // A folder in the place of a temporary file stops every write, even root's.
  mkdirSync(join(home, 'games.json.sidemind-tmp'));
  mkdirSync(join(localFolder(home), 'unsaved-games.json.sidemind-tmp'));
  await game.guess('AAAA');
  expect(await cli('quit')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('loses them'),
  });
  await game.guess('BBBB');
  await game.menu('Project', 'Quit');
  await expect(game.message).toContainText('Quit again to go on');
  const closed = game.app.waitForEvent('close');
  await game.send({ type: 'quit' });
  await closed;
});

test('it plays on in the data folder of fac5978, and leaves there only what can be synced', async ({
  launch,
  home,
}) => {
  cpSync(join(root, 'test/fixtures/fac5978'), home, { recursive: true });
  const before = readdirSync(home).filter((name) => name !== 'durations.json');
  const game = await launch();
  await expect(game.page.locator('html')).toHaveAttribute('lang', 'de');
  await game.expectEntry('A[_]__');
  await game.speak('en');
  await game.send({ type: 'leave-table' });
  await game.expectEntry('DE[_]_');
  await expect(game.button('B')).toHaveAccessibleDescription('crossed off');
  await game.guess('AF');
  await game.app.close();
  expect(readHistory(home).games.at(-1)).toMatchObject({ moves: ['AABB', 'DEAF'], assisted: true });
  const added = expect.stringMatching(/^games\.json\.version-1-/);
  expect(readdirSync(home)).toEqual(before.toSpliced(before.indexOf('games.json') + 1, 0, added));
});

test('the window comes back on the same game when its renderer dies', async ({ game }) => {
  await game.play('ABBC');
  await game.guess('ABCD');
  // Playwright's handle on the page dies with it, so the main process looks instead.
  const contents = await game.app.evaluateHandle(
    ({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].webContents,
  );
  const renderer = await contents.evaluate((page) => page.getOSProcessId());
  process.kill(renderer, 'SIGKILL');
  await until(() =>
    contents.evaluate(
      (page, old) => ![0, old].includes(page.getOSProcessId()) && !page.isLoading(),
      renderer,
    ),
  );
  await expect
    .poll(() =>
      contents.evaluate((page) =>
        page.executeJavaScript('document.querySelector("li")?.ariaLabel'),
      ),
    )
    .toBe('Guess 1: ABCD, 2 black, 1 white');
});
