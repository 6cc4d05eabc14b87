import { expect, test } from '../../support/shared-app.ts';

test('a peg in a row is noted by a click, and says what its note means', async ({ game }) => {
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

test('a Suppose is dashed, and is dropped or kept, by mouse and by keys', async ({ game }) => {
  const { page } = game;
  await game.play('CFBC');
  await game.guess('EABC');
  const row = await game.rows.boundingBox();
  for (const name of ['Notes', 'Suppose', 'E', 'Count', 'at least 2', 'C']) {
    await game.button(name).click();
  }
  await expect(game.rows.locator('.supposed')).toHaveText(['E']);
  await expect(game.button('C')).toHaveAccessibleDescription('at least 2. This is only supposed.');
  expect(await game.rows.boundingBox()).toEqual(row);
  await game.button('Drop').click();
  await expect(game.message).toContainText('the opposite is true: E is not in position 1.');
  await game.button('Note it').click();
  await expect(game.button('Notes 1')).toHaveAccessibleDescription('anything but E');
  await expect(page.locator('main .supposed')).toHaveCount(0);

  await page.keyboard.press('Space');
  await game.button('Keep').waitFor();
  for (const key of ['PageDown', 'c', 'Shift+Space']) await page.keyboard.press(key);
  await expect(game.button('C')).toHaveAccessibleDescription('exactly 2');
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
