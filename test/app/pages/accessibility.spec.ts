import { expect, test } from '../../support/shared-app.ts';

test('Tab reaches every control, with a visible focus', async ({ game }) => {
  const controls = await game.page.getByRole('button').count();
  const reached = new Set();
  for (let presses = 0; presses < controls + 2; presses++) {
    await game.page.keyboard.press('Tab');
    const [name, outline] = await game.page.evaluate(() => {
      const control = document.activeElement.closest('button');
      return control
        ? [control.ariaLabel ?? control.innerText, getComputedStyle(control).outlineStyle]
        : [];
    });
    if (outline === 'solid') reached.add(name);
  }
  expect(reached.size).toBe(controls);
});

test('a clue and a win move briefly, and not at all under reduced motion', async ({ game }) => {
  const animations = async (reducedMotion) => {
    await game.page.emulateMedia({ reducedMotion });
    await game.play('ABBC');
    await game.guess('ABBC');
    return game.rows
      .locator('i, .peg')
      .evaluateAll((parts) => [
        ...new Set(parts.map((part) => getComputedStyle(part).animationName)),
      ]);
  };
  expect(await animations('reduce')).toEqual(['none']);
  expect(await animations('no-preference')).toEqual(['hop', 'arrive']);
  await expect.poll(() => game.page.evaluate(() => document.getAnimations().length)).toBe(0);
});

test('a win on the last try has room, and moves for under a second or not at all', async ({
  game,
}) => {
  await game.play('ABBC');
  await game.guess(
    ...[...'ABCDEF'].map((letter) => letter.repeat(4)),
    'AABB',
    'CCDD',
    'EEFF',
    'ABBC',
  );
  await expect(game.page.locator('.win-heading')).toHaveText('Cracked in 10');
  const panel = await game.page.locator('.win').boundingBox();
  const row = await game.rows.last().boundingBox();
  expect(panel.y).toBeGreaterThanOrEqual(row.y + row.height);
  expect(panel.height).toBeGreaterThan(70);

  const lastEnd = async (reducedMotion) => {
    await game.page.emulateMedia({ reducedMotion });
    return game.page.locator('.secret .peg, win-moment *').evaluateAll((parts) => {
      const styles = parts.map((part) => getComputedStyle(part));
      return Math.max(
        ...styles.map(
          (each) => parseFloat(each.animationDelay) + parseFloat(each.animationDuration),
        ),
      );
    });
  };
  expect(await lastEnd('reduce')).toBe(0);
  const seconds = await lastEnd('no-preference');
  expect(seconds).toBeGreaterThan(0);
  expect(seconds).toBeLessThan(1);
});

test('the theme follows the system', async ({ game }) => {
  for (const [colorScheme, colour] of [
    ['dark', 'rgb(27, 29, 35)'],
    ['light', 'rgb(247, 245, 240)'],
  ]) {
    await game.page.emulateMedia({ colorScheme });
    await expect(game.page.locator('body')).toHaveCSS('background-color', colour);
  }
});
