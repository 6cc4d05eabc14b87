import { expect, test } from '../../support/fixtures.ts';

test('a screen reader hears each symbol, clue, remark and result once', async ({ game }) => {
  await game.play('3477', 'masterbrain');
  await game.page.evaluate(() => {
    window.heard = [];
    for (const region of document.querySelectorAll('[aria-live], [role=status]')) {
      new MutationObserver(() => window.heard.push(region.textContent.trim())).observe(region, {
        subtree: true,
        childList: true,
        characterData: true,
      });
    }
  });
  for (const [i, digit] of [...'3477'].entries()) {
    await game.page.keyboard.press(digit);
    await game.page.waitForFunction((count) => window.heard.length > count, i);
  }
  await game.guess('');
  expect(await game.page.evaluate(() => window.heard)).toEqual([
    ...[...'3477'].map((digit, i) => `${digit} in position ${i + 1}`),
    expect.stringMatching(/^Ami First try/),
    'Guess 1: 3 4 7 7, 4 black, 0 white. Cracked in 1, unaided: a streak of 1.',
  ]);
});
