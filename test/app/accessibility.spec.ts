import axe from 'axe-core';
import { expect, test } from '../support/fixtures.ts';
import { tour } from '../support/tour.ts';

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

const smallTargets = (page) =>
  page
    .locator('button, input, select')
    .evaluateAll((targets) =>
      targets
        .filter((target) => Math.min(target.offsetWidth, target.offsetHeight) < 24)
        .map((target) => target.outerHTML),
    );

for (const theme of ['light', 'dark', 'workbench', 'high contrast']) {
  test(`every screen passes axe, with targets of 24 px, in the ${theme} theme`, async ({
    game,
    env,
  }) => {
    if (theme === 'high contrast')
      await game.page.emulateMedia({ forcedColors: 'active', contrast: 'more' });
    else await game.send({ type: 'set-theme', theme });
    await game.page.evaluate(axe.source);
    await tour(game, env, async (screen) => {
      const violations = await game.page.evaluate(
        async (tags) => (await window.axe.run({ runOnly: tags })).violations,
        WCAG_22_AA,
      );
      expect
        .soft(
          violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
          screen,
        )
        .toEqual([]);
      expect.soft(await smallTargets(game.page), screen).toEqual([]);
    });
  });
}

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
    'Guess 1: 3477, 4 black, 0 white. Cracked in 1, unaided: a streak of 1.',
  ]);
});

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

test('the theme follows the system', async ({ game }) => {
  for (const [colorScheme, colour] of [
    ['dark', 'rgb(27, 29, 35)'],
    ['light', 'rgb(247, 245, 240)'],
  ]) {
    await game.page.emulateMedia({ colorScheme });
    await expect(game.page.locator('body')).toHaveCSS('background-color', colour);
  }
});
