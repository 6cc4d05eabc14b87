import { expect, test } from '../../support/fixtures.ts';

test('keys typed at once keep their order, and a held or doubled Enter plays one row', async ({
  desktop,
  game,
  real,
}) => {
  await game.play('ABBC');
  await real.click(game.button('F'));
  desktop.xdotool('type', '--delay', 0, 'aBcd\rfedc\r\rcafe\r');
  await expect(game.rows).toHaveCount(3);
  expect(
    await game.rows.evaluateAll((rows) => rows.map((row) => row.ariaLabel.slice(9, 13))),
  ).toEqual(['ABCD', 'FEDC', 'CAFE']);

  await game.page.evaluate(() => {
    window.repeats = 0;
    addEventListener('keydown', ({ repeat }) => {
      if (repeat) window.repeats += 1;
    });
  });
  desktop.xdotool('type', 'abbc');
  desktop.xdotool('key', 'Return', 'keydown', 'Return');
  await game.page.waitForFunction(() => window.repeats > 20);
  desktop.xdotool('keyup', 'Return');
  await expect(game.page.getByLabel('Code: ABBC')).toBeVisible();
});

test('typing on past a win keeps the result, and typing straight after Ctrl+N is played', async ({
  desktop,
  game,
  real,
}) => {
  await game.play('ABBC');
  await real.click(game.button('F'));
  desktop.xdotool('type', 'abbc\rdddd\rd');
  await expect(game.message).toHaveText('This game is over.');
  await expect(game.page.getByLabel('Code: ABBC')).toBeVisible();
  desktop.xdotool('key', '--delay', 0, 'ctrl+n', 'f', 'e', 'e', 'd', 'Return');
  await expect(game.rows).toHaveAccessibleName(/^Guess 1: FEED/);
});

test('a double click on Give up only warns', async ({ game, real, desktop }) => {
  await game.play('ABBC');
  await real.click(game.button('Give up'), '--repeat', 2, '--delay', 150, 1);
  await expect(game.message).toContainText('Giving up ends this game');
  desktop.xdotool('type', 'a');
  await game.expectEntry('A[_]__');
});

test('other layouts and the number pad type too', async ({ desktop, game, real }) => {
  const press = (layout, ...keycodes) => {
    desktop.x('setxkbmap', layout);
    desktop.xdotool('key', ...keycodes);
  };
  try {
    await game.play('3477', 'masterbrain');
    await expect.poll(desktop.focused).toBe(real.id);
    // The top row's 1 and 2, then the pad's 4 and 9.
    press('fr', 10, 11, 83, 81);
    await game.expectEntry('124[9]');
    await game.play('ABBC');
    // The keys that QWERTY has A and D on.
    press('ru', 38, 40);
    await game.expectEntry('AD[_]_');
  } finally {
    desktop.x('setxkbmap', 'us');
  }
});

test('pegs are dragged, rows reused, and a right click holds or crosses off', async ({
  game,
  real,
}) => {
  await game.play('ABBC');
  await game.guess('CDEF');
  const drag = async (from, position) =>
    real.drag(await real.centre(from), await real.centre(game.button(position)));
  await drag(game.button('B'), 'Position 3');
  await game.expectEntry('__[B]_');
  await drag(game.rows.locator('[data-symbol=F]'), 'Position 1');
  await game.expectEntry('[F]_B_');
  await real.click(game.button('Position 3'), 3);
  await real.click(game.button('E'), 3);
  await expect(game.button('Position 3')).toHaveAccessibleDescription('B, held');
  await expect(game.button('E')).toHaveAccessibleDescription('crossed off');
  await real.click(game.button('Reuse row 1'));
  await game.expectEntry('[C]DEF');
});

test('the Challenge and game ID fields read Russian keys as the board does', async ({
  desktop,
  game,
  real,
}) => {
  await expect.poll(desktop.focused).toBe(real.id);
  try {
    for (const item of ['Challenge a friend…', 'Play game ID…']) {
      await game.menu('Game', 'Sharing', item);
      await expect(game.page.getByRole('heading', { level: 1 })).toHaveText(item.slice(0, -1));
      await expect(game.page.getByRole('textbox')).toBeFocused();
      desktop.x('setxkbmap', 'ru');
      desktop.xdotool('key', 38, 40);
      await expect(game.page.getByRole('textbox')).toHaveValue('AD');
    }
  } finally {
    desktop.x('setxkbmap', 'us');
  }
});
