// Every screen, in every language. The tour finds its way in English, and changes at each stop.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { parse, serialize, Visitor } from '@fluent/syntax';
import { readCatalogue, translatedLanguages } from '../../../build/catalogue.ts';
import { root } from '../../../build/setup/shell.js';
import { translationOf, writeTranslations } from '../../../build/translations.ts';
import { expect, test } from '../../support/fixtures.ts';
import { removeFolder, scratchFolder } from '../../support/folders.ts';
import { launchGame, runtime } from '../../support/game.ts';
import { tour } from '../../support/tour.ts';
import { measure } from './measure.ts';
import { tourTightSpots } from './tight-spots.ts';

test.setTimeout(300_000);

/** Russian and Arabic take the system's font, and a bare Linux has only this wide one. */
async function measureInWidestFont(page) {
  const root = page.locator('html');
  await root.evaluate(({ style }) => style.setProperty('--font', 'DejaVu Sans'));
  const measured = await page.evaluate(measure);
  await root.evaluate(({ style }) => style.removeProperty('--font'));
  return measured;
}

test('no text is clipped, overlaps, or is smaller than in English', async ({ game, env }) => {
  const { page } = game;
  const found = [];
  await page.emulateMedia({ reducedMotion: 'reduce' });
  async function visit(screen) {
    const english = await page.evaluate(measure);
    for (const tag of [...translatedLanguages(), 'en']) {
      await game.speak(tag);
      const { faults, sizes } = await page.evaluate(measure);
      const shrunk = Object.keys(sizes).filter((place) => sizes[place] < english.sizes[place]);
      found.push(...faults.map((fault) => `${tag}, ${screen}: ${fault}`));
      found.push(...shrunk.map((place) => `${tag}, ${screen}: shrunk ${place}`));
      if (faults.length > 0 || tag === process.env.PICTURES) {
        await page.screenshot({ path: test.info().outputPath(`${tag} ${screen}.png`) });
      }
      if (!['ru', 'ar'].includes(tag)) continue;
      const wide = await measureInWidestFont(page);
      found.push(...wide.faults.map((fault) => `${tag} in DejaVu, ${screen}: ${fault}`));
    }
  }
  await tour(game, env, visit);
  await tourTightSpots(game, env, visit);
  expect(found).toEqual([]);
});

/** English with each small letter replaced, so that any word still readable bypassed the catalogue. */
function pseudoLanguage() {
  class Disguiser extends Visitor {
    override visitTextElement(element) {
      element.value = element.value.replace(/[a-z]/g, 'ø');
    }
  }
  const resource = parse(readCatalogue('en'), {});
  new Disguiser().visit(resource);
  // Lists are joined by the tag's own words, and Russian's have no Latin letters.
  return translationOf('ru', serialize(resource, {}));
}

/** Runs in the page. All that can be read or heard, but for the user's own words. */
function wordsInPage() {
  const copy = document.body.cloneNode(true) as HTMLElement;
  for (const element of copy.querySelectorAll('option[lang], .folder, code')) element.remove();
  const names = ['aria-label', 'aria-description', 'title', 'placeholder', 'data-badge'];
  const labels = [...copy.querySelectorAll('*')].flatMap((element) =>
    names.map((name) => element.getAttribute(name) ?? ''),
  );
  return [...copy.textContent.split('\n'), ...labels];
}

/** Runs in the main process. */
function wordsInMenus({ Menu }) {
  const labelsOf = (menu) =>
    (menu?.items ?? []).flatMap((item) => [item.label, ...labelsOf(item.submenu)]);
  return labelsOf(Menu.getApplicationMenu());
}

/** The tour's job, the player's shell, and a key that has one name everywhere. */
const NOT_OURS = /make -j8|\S*\/\S+|\b(bash|zsh|fish|Alt)\b/g;

test('all text comes from the catalogue', async ({ env }) => {
  const copy = scratchFolder();
  for (const name of ['dist', 'package.json']) {
    cpSync(join(root, name), join(copy, name), { recursive: true });
  }
  writeTranslations(join(copy, 'dist'), [pseudoLanguage()]);
  const game = await launchGame(env, [], runtime.executable, copy);
  const menuWords = () => game.app.evaluate(wordsInMenus);
  const bypassed = new Set();
  try {
    await tour(game, env, async () => {
      await game.speak('ru');
      await expect.poll(menuWords).not.toContain('Project');
      for (const text of [...(await game.page.evaluate(wordsInPage)), ...(await menuWords())]) {
        if (/[a-z]{2}/.test(text.replace(NOT_OURS, ''))) bypassed.add(text.trim());
      }
      await game.speak('en');
      await expect.poll(menuWords).toContain('Project');
    });
  } finally {
    await game.app.close();
    removeFolder(copy);
  }
  expect([...bypassed]).toEqual([]);
});
