import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { exportFormat } from '../../shared/formats/exchange.ts';
import { parseGameId } from '../../shared/rules/game-id.ts';
import { idOf } from '../support/boards.ts';
import { expect, test } from '../support/fixtures.ts';
import { madeUpGames } from '../support/history.ts';
import { until } from '../support/processes.ts';

test('a custom board is refused with a reason, or played in a window that fits', async ({
  game,
}) => {
  const choose = (label, option) =>
    game.page.getByLabel(label, { exact: true }).selectOption(option);
  await game.menu('Game', 'Board', 'Custom board…');
  await choose('Positions', '6');
  await choose('Symbols', '4');
  await choose('Repeats', 'None');
  await game.button('Play').click();
  await expect(game.message).toContainText('6 positions need at least 6 symbols');
  await choose('Symbols', '10');
  await choose('Tries', '15');
  await game.button('Play').click();
  await expect(game.button('Position 6')).toBeInViewport({ ratio: 1 });
  await expect(game.page.locator('.row').nth(14)).toBeInViewport({ ratio: 1 });
  await game.page.keyboard.type('abcdea\n');
  await expect(game.message).toContainText('A is there twice');
});

test('reuse, hold and cross off work by keyboard, and are saved', async ({ launch }) => {
  let game = await launch();
  await game.play('ABBC');
  await game.guess('ACDE');
  for (const key of [
    'ControlOrMeta+r',
    'Space',
    'ControlOrMeta+k',
    'd',
    'ArrowRight',
    'f',
    'Enter',
  ])
    await game.page.keyboard.press(key);
  await expect(game.rows.last()).toHaveAccessibleName(/AFDE/);
  await game.app.close();
  game = await launch();
  await game.expectEntry('A[_]__');
  await expect(game.button('Position 1')).toHaveAccessibleDescription('A, held');
  await expect(game.button('D')).toHaveAccessibleDescription('crossed off');
});

test('the daily game is shared, and the whole message plays it', async ({ game, cli }) => {
  await cli('daily', 'masterbrain');
  await expect(game.page.getByText('Daily MasterBrain')).toBeVisible();
  await game.menu('Game', 'Sharing', 'Copy game ID');
  const { code } = await until(
    async () =>
      (await game.message.innerText()).includes('Copied') && parseGameId(await game.clipboard()),
  );
  await game.guess(code);
  await game.button('Review').click();
  await game.button('Share').click();
  await expect.poll(game.clipboard).toMatch(/^Sidemind daily \d{4}-.*1\/8\n⬛⬛⬛⬛\n/);

  await game.menu('Game', 'Sharing', 'Play game ID…');
  await game.page.getByRole('textbox').fill(await game.clipboard());
  await game.button('Play').click();
  await expect(game.button('Done')).toBeVisible();
  await game.guess(code);
  expect(JSON.parse((await cli('stats', '--json')).stdout)).toMatchObject({
    played: 2,
    won: 2,
    replayed: 1,
    boards: [{ dailyStreak: { current: 1 } }],
  });
  expect((await cli('daily', '5x8')).code).toBe(2);
});

test('a challenge is chosen in the window', async ({ game }) => {
  await game.menu('Game', 'Sharing', 'Challenge a friend…');
  await game.page.getByLabel('Your code').fill('ca');
  await game.button('Copy ID').click();
  await expect(game.message).toContainText('this board takes 4');
  for (const name of ['F', 'E', 'Copy ID']) await game.button(name).click();
  await expect.poll(game.clipboard).toBe(idOf('CAFE'));
});

test('statistics follow an import, and open any recent game’s review', async ({
  game,
  cli,
  home,
}) => {
  const games = madeUpGames(30);
  const onWbmind = games.filter(({ board }) => board.symbols === 6);
  writeFileSync(join(home, 'in.json'), exportFormat.format({ games }));
  await game.menu('Project', 'Statistics');
  await expect(game.page.getByRole('main')).toContainText('Finish a game');
  expect((await cli('import', join(home, 'in.json'))).stdout).toBe('Imported 30 games.\n');
  await expect(game.page.locator('.card').first()).toHaveText(`${onWbmind.length} played`);
  await expect(game.page.getByRole('img', { name: /best play 4\.34/ })).toBeVisible();
  await expect(game.page.getByRole('img', { name: /Skill, oldest first: \d+, \d+/ })).toBeVisible();
  await game.page.locator('.recent button').first().click();
  await expect(game.rows.first()).toHaveAccessibleName(new RegExp(onWbmind.at(-1).moves[0]));
  await game.button('Back').click();
  await expect(game.page.getByRole('heading', { level: 1 })).toHaveText('Statistics');
  for (const key of ['Escape', 'ControlOrMeta+s']) {
    await game.page.locator('.recent button').first().click();
    await game.rows.first().click();
    await expect(game.message).toContainText('Against');
    await game.page.keyboard.press(key);
    await expect(game.page.getByRole('heading', { level: 1 })).toHaveText('Statistics');
    await expect(game.page.locator('.message')).toHaveText('');
  }
});

test('the Project menu exports and imports', async ({ game, home }) => {
  // The file choosers are the system's own, and only have to name a file.
  const choose = (name) =>
    game.app.evaluate(
      ({ dialog }, path) => {
        dialog.showSaveDialog = dialog.showOpenDialog = async () => ({
          filePath: path,
          filePaths: [path],
        });
      },
      join(home, name),
    );
  writeFileSync(join(home, 'in.json'), exportFormat.format({ games: madeUpGames(3) }));
  await choose('in.json');
  await game.menu('Project', 'Import…');
  await expect(game.message).toHaveText('Imported 3 games.');
  await choose('out.csv');
  await game.menu('Project', 'Export as CSV…');
  await expect(game.message).toHaveText('Exported 3 games.');
  expect(readFileSync(join(home, 'out.csv'), 'utf8').trim().split('\r\n')).toHaveLength(4);
  await game.menu('Project', 'Import…');
  await expect(game.message).toContainText('Cannot import out.csv');
});
