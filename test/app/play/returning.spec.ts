import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { exportFormat } from '../../../shared/formats/exchange.ts';
import { parseGameId } from '../../../shared/rules/game-id.ts';
import { expect, test } from '../../support/fixtures.ts';
import { madeUpGames } from '../../support/history.ts';
import { until } from '../../support/processes.ts';

test('reuse, hold and cross off work by keyboard, and are saved', async ({ launch }) => {
  let game = await launch();
  await game.play('ABBC');
  await game.guess('ACDE');
  const keys = ['ControlOrMeta+r', 'Space', 'ControlOrMeta+k', 'd', 'ArrowRight', 'f', 'Enter'];
  for (const key of keys) await game.page.keyboard.press(key);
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
  await expect(game.message).toContainText('Copied');
  const { code } = await until(async () => parseGameId(await game.clipboard()));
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

test('statistics follow an import, and open any recent game’s review', async ({
  game,
  cli,
  home,
}) => {
  const games = madeUpGames(30);
  const onWbmind = games.filter(({ board }) => board.symbols === 6);
  writeFileSync(join(home, 'in.json'), exportFormat.format({ games, puzzles: [] }));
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
  const choose = (name) => game.chooseFile(join(home, name));
  writeFileSync(join(home, 'in.json'), exportFormat.format({ games: madeUpGames(3), puzzles: [] }));
  await choose('in.json');
  await game.menu('Project', 'Export and import', 'Import…');
  await expect(game.message).toHaveText('Imported 3 games.');
  await choose('out.csv');
  await game.menu('Project', 'Export and import', 'Export as CSV…');
  await expect(game.message).toHaveText('Exported 3 games.');
  expect(readFileSync(join(home, 'out.csv'), 'utf8').trim().split('\r\n')).toHaveLength(4);
  await game.menu('Project', 'Export and import', 'Import…');
  await expect(game.message).toContainText('Cannot import out.csv');
});
