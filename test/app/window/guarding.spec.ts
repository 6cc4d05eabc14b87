// The board must not spend guesses or streaks by accident. Real keys and a real pointer throughout.
import { expect, test } from '../../support/fixtures.ts';

test('a window without the keyboard looks different in every theme', async ({
  game,
  real,
  work,
}) => {
  const look = () =>
    game.page.evaluate(() => {
      const [bar, peg] = ['title-bar', '.position .peg'].map((part) =>
        getComputedStyle(document.querySelector(part)),
      );
      return [bar.background + bar.borderBottom, peg.background + peg.boxShadow];
    });
  for (const theme of ['light', 'dark', 'workbench']) {
    await game.send({ type: 'set-theme', theme });
    await real.click(game.page.locator('.status'));
    await expect(game.page.locator('html')).toHaveAttribute('data-keyboard', 'here');
    const [bar, cursor] = await look();
    await work.activate();
    await expect
      .poll(async () => (await look()).filter((part) => part === bar || part === cursor))
      .toEqual([]);
  }
});

test('shell commands spend no guess, and one slip costs no Enter', async ({
  desktop,
  game,
  real,
}) => {
  await game.play('FEED');
  await expect.poll(desktop.focused).toBe(real.id);
  desktop.xdotool('type', 'git add -A\rgit add -A\rmake clean\r');
  await expect(game.message).toContainText('Held back: 4 keys');
  await expect(game.rows).toHaveCount(0);
  desktop.xdotool('key', 'Return');
  await expect(game.rows).toHaveCount(1);
  desktop.xdotool('key', 'ctrl+n', 'ctrl+n', 'type', 'bbxbb\r');
  await expect(game.rows).toHaveAccessibleName(/BBBB/);
});

test('what would cost guesses or a streak is said once, and done on the second press', async ({
  desktop,
  game,
  real,
  cli,
}) => {
  await game.play('FEED');
  desktop.xdotool('type', 'feed\r');
  await expect(game.message).toHaveText(/Cracked in 1, unaided: a streak of 1\. Skill\s\d+\./);
  await expect(game.page.getByText('Cracked in 1, unaided')).toHaveCount(1);
  await real.click(game.button('Share'));
  await expect.poll(game.clipboard).toContain('1/10');

  await game.play('CAFE');
  desktop.xdotool('type', 'aaaa\r');
  await real.click(game.button('Hint'));
  await expect(game.message).toContainText('A hint ends your streak of 1');
  desktop.xdotool('key', 'ctrl+n');
  await expect(game.message).toContainText('abandons 1 guess and ends your streak of 1');
  desktop.xdotool('key', 'b', 'ctrl+n');
  await game.expectEntry('B[_]__');
  await expect(game.message).toContainText('abandons');
  desktop.xdotool('key', 'ctrl+n');
  await expect(game.rows).toHaveCount(0);
  expect(JSON.parse((await cli('stats', '--json')).stdout)).toMatchObject({
    abandoned: 1,
    assisted: 0,
  });

  desktop.xdotool('key', 'ctrl+shift+d');
  await expect(game.page.getByText('Daily WBMind')).toBeVisible();
  desktop.xdotool('key', 'ctrl+t');
  await expect(game.message).toContainText('count as assisted');
  desktop.xdotool('key', 'ctrl+t');
  await expect(game.message).toContainText(/codes are left|is best/);
  const [giveUp, hint] = await Promise.all(
    ['Give up', 'Hint'].map((name) => real.centre(game.button(name))),
  );
  expect(hint[0] - giveUp[0]).toBeGreaterThan(150);
});

test('Ctrl+Z undoes a click on an earlier row, a cleared row and a peg dragged off', async ({
  desktop,
  game,
  real,
}) => {
  await game.play('FEED');
  desktop.xdotool('type', 'aaaa\rbcd');
  await real.click(game.button('Reuse row 1'));
  await game.expectEntry('[A]AAA');
  desktop.xdotool('key', 'ctrl+z');
  await game.expectEntry('BCD[_]');
  await real.drag(await real.centre(game.button('Position 2')), await real.centre(game.message));
  await game.expectEntry('B[_]D_');
  desktop.xdotool('key', 'ctrl+BackSpace');
  await game.expectEntry('[_]___');
  desktop.xdotool('key', 'ctrl+z', 'ctrl+z');
  await game.expectEntry('BCD[_]');
});

test('Escape twice from a page stops at the board', async ({ desktop, game, real }) => {
  desktop.xdotool('key', 'F1');
  await expect(game.page.getByRole('main')).toContainText(/Notes.*assisted.*daily game.*Jobs/s);
  desktop.xdotool('key', 'Escape', 'Escape', 'c');
  await game.expectEntry('C[_]__');
  expect(desktop.property(real.id, '_NET_WM_STATE')).not.toContain('HIDDEN');
});

test('clicking A, B, C, D offers to advance, one click away', async ({ game, real }) => {
  for (const name of ['A', 'B', 'C', 'D', 'Advance after every pick', 'E']) {
    await real.click(game.button(name));
  }
  await game.expectEntry('ABC[E]');
});
