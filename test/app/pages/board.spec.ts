import { expect, test } from '../../support/shared-app.ts';

test('MasterBrain is lost, and stays for study until Ready', async ({ game }) => {
  await game.play('3477', 'masterbrain');
  for (const name of ['2', '9', '3', '1', 'Position 2', '1', 'Done']) {
    await game.button(name).click();
  }
  await expect(game.rows).toHaveAccessibleName('Guess 1: 2131, 0 black, 1 white');
  await expect(game.message).toContainText('Ami');
  await game.guess('0001', '0002', '0003', '0004', '0005', '0006');
  await game.page.keyboard.type('0007');
  await game.button('Done').dblclick({ delay: 60 });
  await expect(game.page.getByLabel('Code: 3477')).toBeVisible();
  await expect(game.rows).toHaveCount(8);
  await game.button('Ready').click();
  await expect(game.rows).toHaveCount(0);
});

test('refusals say why, and modified keys type nothing', async ({ game }) => {
  await game.play('ABBC');
  for (const key of ['Control+a', 'Alt+b', 'Meta+c', 'd', 'Enter']) {
    await game.page.keyboard.press(key);
  }
  await game.expectEntry('D[_]__');
  await expect(game.message).toContainText('Positions 2, 3 and 4 are still empty');
  await game.page.keyboard.press('z');
  await expect(game.message).toContainText('“Z” is not on this board');
});

test('Enter presses a control only when it was tabbed to', async ({ game }) => {
  await game.play('ABBC');
  await game.button('F').click();
  await game.guess('aaaa');
  await game.button('Give up').focus();
  await game.page.keyboard.press('Enter');
  await expect(game.message).toContainText('Giving up ends');
  await game.page.keyboard.press('Enter');
  await expect(game.page.getByLabel('Code: ABBC')).toBeVisible();
});

test('Ami joins any board when asked', async ({ game }) => {
  await game.play('ABBC');
  await game.guess('EEEE');
  await expect(game.message).not.toContainText('Ami');
  await game.flip('Ami comments on every board');
  await game.guess('DDDD');
  await expect(game.message).toContainText('Ami');
});

test('the review scores the game, and shows which pegs earned their squares', async ({ game }) => {
  await game.play('ABBC');
  await game.guess('AAAA', 'CCBE', 'ABBC');
  await game.button('Review').click();
  await expect(game.page.getByRole('heading')).toHaveText('Cracked in 3');
  await expect(game.page.getByRole('main')).toContainText(
    /\d+\s+skill.*\+\d\.\d\s+luck.*500 left.*AABC saves.*solved/s,
  );
  await game.rows.nth(1).click();
  await expect(game.message).toHaveText('Against ABBC: black for peg 3; white for peg 1.');
  await expect(game.page.locator('[data-square=white]')).toHaveText('C');
});
