// The pages that the menus open.
import { idOf } from '../../support/boards.ts';
import { expect, test } from '../../support/shared-app.ts';

test('help and About open in the window, and Escape returns', async ({ game }) => {
  await game.page.keyboard.press('F1');
  await expect(game.page.getByRole('main')).toContainText(/How to play.*An example.*Keys.*Quit/s);
  await expect(game.page.getByRole('main')).toContainText(/ends a streak.*daily game.*Jobs/s);
  await game.menu('Project', 'Jobs');
  await expect(game.page.getByRole('main')).toContainText(/sidemind run.*sidemind watch/s);
  await game.menu('Project', 'About');
  await expect(game.page.getByRole('main')).toContainText(/Sophocles Metsis.*Dana McPhee/s);
  await game.page.keyboard.press('Escape');
  await expect(game.button('Check guess')).toBeVisible();
  await game.play('3477', 'masterbrain');
  await game.page.keyboard.press('F1');
  await expect(game.page.getByLabel('2103 earns 1 black, 1 white')).toBeVisible();
});

test('a custom board is refused with a reason, or played in a window that fits', async ({
  game,
}) => {
  const choose = (label, option) =>
    game.page.getByLabel(label, { exact: true }).selectOption(option);
  await game.choose('Custom board');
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

test('a challenge is chosen in the window', async ({ game }) => {
  await game.menu('Game', 'Sharing', 'Challenge a friend…');
  await game.page.getByLabel('Your code').fill('ca');
  await game.button('Copy ID').click();
  await expect(game.message).toContainText('this board takes 4');
  for (const name of ['F', 'E', 'Copy ID']) await game.button(name).click();
  await expect.poll(game.clipboard).toBe(idOf('CAFE'));
});
