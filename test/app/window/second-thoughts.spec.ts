// Warnings, held-back rows and hints must not outlive their moment. Real keys and a real pointer.
import { expect, test } from '../../support/fixtures.ts';

test('a warning that has gone confirms nothing, and names the streak after a restart', async ({
  desktop,
  launch,
}) => {
  const first = await launch();
  await first.play('FEED');
  await first.guess('FEED');
  await first.play('CAFE');
  await first.guess('AAAA');
  await first.app.close();

  const game = await launch();
  await expect.poll(desktop.focused).toBe(await desktop.window());
  const warning = 'That abandons 1 guess and ends your streak of 1.';
  desktop.xdotool('key', 'ctrl+n');
  await expect(game.message).toContainText(warning);
  desktop.xdotool('key', 'F1', 'Escape');
  await expect(game.message).not.toContainText(warning);
  desktop.xdotool('key', 'ctrl+n');
  await expect(game.message).toContainText(warning);
  await expect(game.rows).toHaveCount(1);
  await game.menu('Game', 'New game');
  await expect(game.rows).toHaveCount(0);
});

test('stray keys, a hint and a closed page leave nothing behind', async ({
  desktop,
  game,
  real,
}) => {
  await game.play('FEED');
  desktop.xdotool('type', 'xyaaaa');
  await game.expectEntry('AAA[A]');
  await real.click(game.button('Check guess'));
  desktop.xdotool('type', 'bbbb\r');
  await expect(game.rows).toHaveCount(2);

  desktop.xdotool('key', 'ctrl+shift+t');
  await expect(game.message).toContainText('best');
  desktop.xdotool('key', 'ctrl+BackSpace', 'type', 'ffe');
  await game.expectEntry('FFE[_]');
  await game.choose('MasterBrain');
  await expect(game.button('Done')).toBeVisible();
  await game.choose('WBMind');
  await expect(game.page.locator('footer')).toContainText('Try 3 of 10');
  // The list of codes comes from the same worker, so a hint that ran again would be here first.
  desktop.xdotool('key', 'ctrl+l');
  await expect(game.message).toContainText('codes are left');
  await game.expectEntry('FFE[_]');

  await game.send({ type: 'puzzle', level: 1 });
  await expect(game.page.locator('footer')).toContainText('One try');
  await game.giveUp();
  await expect(game.message).toContainText('Enter deals the next');
  desktop.xdotool('key', 'ctrl+i');
  await expect(game.page.getByRole('heading', { level: 1 })).toHaveText('Reasons');
  desktop.xdotool('key', 'Escape', 'Return');
  await expect(game.button('Skip')).toBeVisible();
});
