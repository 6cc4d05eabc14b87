import { expect, test } from '../../support/fixtures.ts';

test('after a night’s sleep, the window no longer speaks of yesterday’s daily as today’s', async ({
  game,
}) => {
  await game.send({ type: 'daily' });
  await game.confirm({ type: 'give-up' });
  await game.send({ type: 'daily' });
  await expect(game.message).toContainText('You have played today’s game');

  await game.app.evaluate(({ powerMonitor }) => {
    const realNow = Date.now;
    Date.now = () => realNow() + 86_400_000;
    powerMonitor.emit('resume');
  });
  await expect(game.message).toContainText('Given up');
  await expect(game.message).not.toContainText('midnight');
  await expect(game.page.locator('.picker .daily')).toBeVisible();
  await game.page.locator('.picker').click();
  await expect(game.page.getByRole('button', { name: /^Daily game.*New/ })).toBeVisible();
});
