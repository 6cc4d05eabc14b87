// Every screen in every theme, against the rules of accessibility that a program can check.
import axe from 'axe-core';
import { expect, test } from '../../support/fixtures.ts';
import { tour } from '../../support/tour.ts';

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

const smallTargets = (page) =>
  page.locator('button, input, select').evaluateAll((targets) =>
    targets
      .filter((target) => target.checkVisibility())
      .filter((target) => Math.min(target.offsetWidth, target.offsetHeight) < 24)
      .map((target) => target.outerHTML),
  );

const USUAL = { colorScheme: 'light', forcedColors: 'none', contrast: 'no-preference' };
/** For each look: the app's theme, and what the system asks for. */
const LOOKS = {
  light: { theme: 'light', media: USUAL },
  dark: { theme: 'dark', media: { ...USUAL, colorScheme: 'dark' } },
  workbench: { theme: 'workbench', media: USUAL },
  'high contrast': {
    theme: 'system',
    media: { ...USUAL, forcedColors: 'active', contrast: 'more' },
  },
};

/**
 * Runs in the page. Choosing a theme in the menu would replace the message that is on show, so this
 * sets the theme's attribute, and sets it again whenever a new view overwrites it.
 */
async function holdTheme(theme) {
  const root = document.documentElement;
  const apply = () => {
    if (root.dataset.theme !== theme) root.dataset.theme = theme;
  };
  window.themeHolder?.disconnect();
  window.themeHolder = new MutationObserver(apply);
  window.themeHolder.observe(root, { attributeFilter: ['data-theme'] });
  apply();
  // Laying the page out is what starts a font's loading.
  root.getBoundingClientRect();
  await document.fonts.ready;
}

async function axeViolations(page) {
  const violations = await page.evaluate(
    async (options) => (await window.axe.run(options)).violations,
    { runOnly: WCAG_22_AA, resultTypes: ['violations'] },
  );
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

const backgroundOf = (page) => page.evaluate(() => getComputedStyle(document.body).backgroundColor);

test('every screen passes axe, with targets of 24 px, in every theme', async ({ game, env }) => {
  test.slow();
  const { page } = game;
  await page.evaluate(axe.source);
  await tour(game, env, async (screen) => {
    const backgrounds = new Set();
    for (const [look, { theme, media }] of Object.entries(LOOKS)) {
      await page.emulateMedia(media);
      await page.evaluate(holdTheme, theme);
      expect.soft(await axeViolations(page), `${screen}, ${look}`).toEqual([]);
      expect.soft(await smallTargets(page), `${screen}, ${look}`).toEqual([]);
      backgrounds.add(await backgroundOf(page));
    }
    expect(backgrounds.size, 'each look took effect').toBe(Object.keys(LOOKS).length);
  });
});
