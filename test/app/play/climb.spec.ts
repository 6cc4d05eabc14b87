import { answersTo } from '../../support/climb.ts';
import { expect, test } from '../../support/fixtures.ts';
import { sidemind } from '../../support/game.ts';
import { tickerPage } from '../../support/ticker.ts';

test('a climb outlasts slips, a restart and a wait, and ends with a miss', async ({
  launch,
  cli,
  env,
}) => {
  const bestClimb = async () => JSON.parse((await cli('stats', '--json')).stdout).puzzles.bestClimb;
  let game = await launch();
  expect(await bestClimb()).toBe(0);
  await game.page.locator('.picker').click();
  await game.page.getByRole('button', { name: /^Climb/ }).click();
  await expect(game.message).toContainText('One miss ends the climb.');
  for (const item of ['Hint', 'List the codes left']) {
    await game.button('Skip').dblclick();
    await expect(game.message).toContainText('That uses this climb’s one skip.');
    await game.menu('Game', item);
    await expect(game.message).toContainText('A climb has no hints');
  }
  await game.button('Give up').dblclick();
  await expect(game.message).toContainText('That ends your climb');
  await game.guess(answersTo(env).right);
  await expect(game.page.locator('.win')).toContainText('Solved: 1');

  await game.kill();
  game = await launch();
  await expect(game.button('Next puzzle')).toBeVisible();
  await game.page.keyboard.press('Escape');
  await sidemind({ ...env, SIDEMIND_AFTER: '0' }, 'begin', 'make').done;
  await (await tickerPage(game.app)).getByRole('button', { name: 'Play' }).click();
  await expect(game.page.locator('footer')).toContainText('Solved: 1');
  await expect(game.page.locator('.picker')).toContainText('Climb');

  await game.button('Skip').click();
  await expect(game.message).toContainText('That uses this climb’s one skip.');
  await game.button('Skip').click();
  await game.button('Next puzzle').click();
  await expect(game.button('Skip')).toBeDisabled();

  await game.page.keyboard.type(`${answersTo(env).wrong}\n\n`);
  await expect(game.page.locator('.win')).toContainText(/Climb over\s+Solved: 1\s*Best: 1/);
  await expect(game.page.locator('.row.highlighted')).toHaveCount(1);
  await expect(game.page.getByText('The climb is over. Your score is 1')).toBeAttached();
  await game.button('Share').click();
  await expect.poll(game.clipboard).toBe('Sidemind climb · Solved: 1\nBest: 1');
  await game.button('Reasons').click();
  await expect(game.button('New climb')).toBeVisible();
  expect(await bestClimb()).toBe(1);
});
