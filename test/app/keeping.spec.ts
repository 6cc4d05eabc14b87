import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readHistory } from '../../electron/store/history.ts';
import { expect, test } from '../support/fixtures.ts';
import { until } from '../support/processes.ts';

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
  await game.button('Give up').click();
  await game.play('FFFF');
  await game.guess('AAAA');
  await cli('new');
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
