import { expect, test } from '../support/shared-app.ts';

test('a peg in a row is marked by a click, and says what its mark means', async ({ game }) => {
  const { page } = game;
  await game.play('CFBC');
  await game.guess('EABC');
  await page.keyboard.type('D');
  await game.button('Notes 1').click();
  await game.rows.locator('.peg').nth(1).click();
  await expect(game.button('Notes 2')).toHaveAccessibleDescription('anything but A');
  await page.keyboard.type('E');
  await expect(game.rows.locator('.struck')).toHaveText(['E', 'A']);
  await page.keyboard.press('Escape');
  await game.expectEntry('D[_]__');

  const tip = page.locator('.note-tip');
  await game.rows.locator('.struck').first().hover();
  await expect(tip).toBeVisible();
  await expect(tip).toHaveText('E is not in position 1.');
  await game.button('Reuse row 1').focus();
  await expect(tip).toHaveText('E is not in position 1. A is not in position 2.');

  for (const redo of ['Control+Shift+z', 'Control+y']) {
    await page.keyboard.press('Control+z');
    await expect(game.rows.locator('.struck')).toHaveText(['A']);
    await page.keyboard.press(redo);
    await expect(game.rows.locator('.struck')).toHaveText(['E', 'A']);
  }
});

test('a key without a note is named by its symbol and nothing else', async ({ game }) => {
  // Playwright trims a name before it compares, so this asks the browser.
  const session = await game.page.context().newCDPSession(game.page);
  const { nodes } = await session.send('Accessibility.getFullAXTree');
  await session.detach();
  const names = nodes.filter(({ role }) => role?.value === 'button').map(({ name }) => name.value);
  expect(names).toEqual(expect.arrayContaining([...'ABCDEF']));
});

test('notes on ten symbols list those struck or those left, whichever fits', async ({ game }) => {
  await game.play('3477', 'masterbrain');
  await game.button('Notes 1').click();
  await game.page.keyboard.type('012');
  await expect(game.button('Notes 1')).toHaveText('not012');
  await game.page.keyboard.type('5');
  await expect(game.button('Notes 1')).toHaveText('346789');
});
