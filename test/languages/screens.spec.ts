// Every screen, in every language. The tour finds its way in English, and changes at each stop.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { parse, serialize, Visitor } from '@fluent/syntax';
import { readCatalogue, translatedLanguages } from '../../build/catalogue.ts';
import { root } from '../../build/setup/shell.js';
import { translationOf, writeTranslations } from '../../build/translations.ts';
import { expect, test } from '../support/fixtures.ts';
import { removeFolder, scratchFolder } from '../support/folders.ts';
import { launchGame, runtime } from '../support/game.ts';
import { tour } from '../support/tour.ts';

test.setTimeout(300_000);

async function speak(game, language) {
  await game.send({ type: 'set-language', language });
  await expect(game.page.locator('html')).toHaveAttribute('lang', language);
  await game.page.evaluate(async () => {
    await new Promise(requestAnimationFrame);
    await document.fonts.ready;
  });
}

/** Runs in the page. Finds text that is cut off by a box that does not scroll, and each text's size. */
function measure() {
  const clipped = [];
  const sizes = {};
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    const parent = node.parentElement;
    const text = node.textContent.trim();
    if (!text || !parent.checkVisibility() || parent.closest('.unseen, option, .job .name'))
      continue;
    const range = document.createRange();
    range.selectNode(node);
    const box = range.getBoundingClientRect();
    const place = `${parent.closest('[class]')?.classList[0]} ${parent.localName}`;
    sizes[place] = Math.min(sizes[place] ?? 99, parseFloat(getComputedStyle(parent).fontSize));
    let canScroll = false;
    for (let outer = parent; outer; outer = outer.parentElement) {
      const { overflowX, overflowY } = getComputedStyle(outer);
      canScroll ||= ['auto', 'scroll'].includes(overflowY);
      if (overflowX === 'visible' && outer.localName !== 'button') continue;
      const edge = outer.getBoundingClientRect();
      const isTooWide = box.left < edge.left - 1 || box.right > edge.right + 1;
      // A font's box is a little taller than its line.
      const isTooTall = !canScroll && (box.top < edge.top - 4 || box.bottom > edge.bottom + 4);
      if (isTooWide || isTooTall) clipped.push(text);
    }
  }
  return { clipped: [...new Set(clipped)], sizes };
}

test('no text is clipped, or smaller than in English', async ({ game, env }) => {
  const faults = [];
  await tour(game, env, async (screen) => {
    const english = await game.page.evaluate(measure);
    for (const tag of [...translatedLanguages(), 'en']) {
      await speak(game, tag);
      const { clipped, sizes } = await game.page.evaluate(measure);
      const shrunk = Object.keys(sizes).filter((place) => sizes[place] < english.sizes[place]);
      faults.push(...clipped.map((text) => `${tag}, ${screen}: clipped “${text}”`));
      faults.push(...shrunk.map((place) => `${tag}, ${screen}: shrunk ${place}`));
      await game.page.screenshot({ path: test.info().outputPath(`${tag} ${screen}.png`) });
    }
  });
  expect(faults).toEqual([]);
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

/** The tour's job, the player's shell, and the names of keys. */
const NOT_OURS = /make -j8|\S*\/\S+|\b(bash|zsh|fish|Ctrl|Alt|Shift)\b/g;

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
      await speak(game, 'ru');
      await expect.poll(menuWords).not.toContain('Project');
      for (const text of [...(await game.page.evaluate(wordsInPage)), ...(await menuWords())]) {
        if (/[a-z]{2}/.test(text.replace(NOT_OURS, ''))) bypassed.add(text.trim());
      }
      await speak(game, 'en');
      await expect.poll(menuWords).toContain('Project');
    });
  } finally {
    await game.app.close();
    removeFolder(copy);
  }
  expect([...bypassed]).toEqual([]);
});
