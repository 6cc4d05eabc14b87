import { idOf } from '../../support/boards.ts';
import { expect, test } from '../../support/fixtures.ts';

test('WBMind is played to a win with the mouse, as its manual has it', async ({ game }) => {
  await game.play('ABBC');
  await expect(game.page).toHaveTitle('Sidemind');
  await game.button('A').click();
  await expect(game.message).toHaveText('Click A again to move on, or just type.');
  for (const name of ['A', 'B', 'B', 'B', 'Position 3', 'Position 4', 'D', 'Check guess']) {
    await game.button(name).click();
  }
  await expect(game.rows).toHaveAccessibleName('Guess 1: ABCD, 2 black, 1 white');
  await expect(game.rows.locator('i.black')).toHaveCount(2);
  await game.guess('abbc');
  await expect(game.page.getByLabel('Code: ABBC')).toBeVisible();
  await expect(game.message).toContainText('Cracked in 2');
});

test('the Game menu changes boards, clue rules and difficulty, keeping each game', async ({
  game,
}) => {
  await game.play('ABBC');
  await game.guess('CCBE');
  await game.menu('Game', 'Difficulty', 'A–J (10 letters)');
  await expect(game.button('J')).toBeVisible();
  await game.menu('Game', 'Difficulty', '1994 clues');
  await expect(game.page.getByText('1994 clues · A–J')).toBeVisible();
  await game.play('ABBC', 'wbmind', { clues: '1994' });
  await game.guess('CCBE');
  await expect(game.rows).toHaveAccessibleName('Guess 1: CCBE, 1 black, 2 white');
  await game.menu('Game', 'Difficulty', '1994 clues');
  await expect(game.rows).toHaveAccessibleName('Guess 1: CCBE, 1 black, 1 white');
});

test('a game ID is copied, and played from its page', async ({ game }) => {
  await game.play('FEED');
  await game.menu('Game', 'Sharing', 'Copy game ID');
  await expect.poll(game.clipboard).toBe(idOf('FEED'));
  await game.page.keyboard.press('ControlOrMeta+o');
  const field = game.page.getByRole('textbox', { name: 'Game ID' });
  await field.fill('<b>no</b>');
  await field.press('Enter');
  await expect(game.message).toContainText('A game ID has 8');
  await expect(field).toHaveValue('<b>no</b>');
  await field.fill(idOf('3477', 'masterbrain').toLowerCase());
  await field.press('Enter');
  await expect(game.button('Done')).toBeVisible();
  await game.guess('3477');
  await expect(game.button('Ready')).toBeVisible();
});

test('new shows a fresh game on the board named, or the current one', async ({ game, cli }) => {
  await game.menu('Project', 'About');
  await cli('new', 'masterbrain');
  await expect(game.button('Done')).toBeVisible();
  await game.guess('0000');
  await cli('new');
  await expect(game.rows).toHaveCount(0);
  await expect(game.button('Done')).toBeVisible();
});
