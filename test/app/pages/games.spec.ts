import { expect, test } from '../../support/shared-app.ts';

test('the Games page is worked by keys, and a lock shows that its digits differ', async ({
  game,
}) => {
  const { page } = game;
  const button = (name) => page.getByRole('button', { name });
  await expect(page.locator('.picker')).toContainText('may repeat');
  await page.keyboard.press('Control+g');
  await button(/^Level 12/).waitFor();
  for (const key of ['Down', 'Down', 'Down', 'Down', 'Right', 'Right']) {
    await page.keyboard.press(`Arrow${key}`);
  }
  await expect(button(/^Level 9, A lock of 3 digits/)).toBeFocused();
  await page.keyboard.press('Tab');
  await expect(button('Lesson')).toBeFocused();
  await expect(button('Lesson')).toHaveAccessibleDescription('Suppose');
  await page.keyboard.press('Shift+Tab');
  await page.keyboard.press('Enter');
  await expect(page.locator('.picker')).toContainText(/Level 9.*no repeats/s);

  // The puzzle is in front already, so choosing it only closes the page.
  const rows = await game.rows.allInnerTexts();
  await game.choose('Level 9');
  expect(await game.rows.allInnerTexts()).toEqual(rows);
});

test('a warning leaves the Games page open for the second press', async ({ game }) => {
  await game.play('FEED');
  await game.guess('AABB');
  await game.page.locator('.picker').click();
  await game.page.getByRole('button', { name: /^WBMind.*Try 2 of 10/ }).waitFor();
  await game.page.keyboard.press('Control+n');
  await expect(game.message).toContainText(/again/);
  await expect(game.page.getByRole('heading', { name: 'Games' })).toBeAttached();
  await game.page.keyboard.press('Control+n');
  await expect(game.page.locator('footer')).toContainText('Try 1 of 10');
});
