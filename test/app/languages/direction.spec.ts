// Users' text must be drawn in the order in which it was typed, whatever is around it.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '../../support/fixtures.ts';
import { heldJob } from '../../support/jobs.ts';
import { startNotifier } from '../../support/notifier.ts';
import { start, stop, until } from '../../support/processes.ts';
import { tickerPage } from '../../support/ticker.ts';

/** Runs in the page. The characters of an element as they are drawn, each line from the left. */
function drawn(element) {
  const characters = [];
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    for (let i = 0; i < node.length; i++) {
      const range = new Range();
      range.setStart(node, i);
      range.setEnd(node, i + 1);
      const { x, y, width } = range.getBoundingClientRect();
      if (width > 0) characters.push({ x, y, character: node.data[i] });
    }
  }
  characters.sort((a, b) => (Math.abs(a.y - b.y) > 8 ? a.y - b.y : a.x - b.x));
  return characters.map(({ character }) => character).join('');
}

/** A tooltip or a notification cannot be measured, so the page draws its text from the right. */
async function drawnFromRight(page, text) {
  const line = await page.evaluateHandle((textContent) => {
    const element = Object.assign(document.createElement('div'), { dir: 'rtl', textContent });
    element.style.cssText = 'position: fixed; white-space: pre';
    return document.body.appendChild(element);
  }, text);
  const order = await line.evaluate(drawn);
  await line.evaluate((element) => element.remove());
  return order;
}

const expectDrawn = (locator, text) => expect.poll(() => locator.evaluate(drawn)).toContain(text);

/** Each Arabic word runs from the right, and the parts of the path from the left. */
const NAME = './درس/ورد.sh';
const NAME_DRAWN = './سرد/درو.sh';

for (const language of ['ar', 'en']) {
  test(`in ${language}, a job’s name keeps its order wherever it shows`, async ({
    desktop,
    env,
    launch,
    cli,
    home,
  }) => {
    mkdirSync(home, { recursive: true });
    const address = `--address=unix:path=${join(home, 'bus')}`;
    const bus = start('dbus-daemon', ['--session', '--nofork', '--print-address', address], {
      env,
    });
    const DBUS_SESSION_BUS_ADDRESS = (await until(() => bus.output.stdout)).trim();
    const notifier = await startNotifier(desktop, { ...env, DBUS_SESSION_BUS_ADDRESS });
    try {
      const game = await launch({ DBUS_SESSION_BUS_ADDRESS });
      const { page } = game;
      await desktop.window();
      await game.speak(language);
      const job = heldJob(env, '--after', '0', '--name', NAME);
      await expectDrawn(page.locator('status-strip .name'), NAME_DRAWN);
      await job.exit(0);

      await cli('toggle');
      await expect.poll(() => desktop.windows()).toEqual([]);
      const next = heldJob(env, '--after', '0', '--name', NAME);
      await expectDrawn((await tickerPage(game.app)).locator('.name'), NAME_DRAWN);

      await cli('hide');
      await next.exit(1);
      const title = await until(() => /summary: '(.*)'/.exec(notifier.output.stdout)?.[1]);
      expect(await drawnFromRight(page, title)).toBe(NAME_DRAWN);
      await game.app.close();
    } finally {
      await stop(notifier);
      await stop(bus);
    }
  });
}

test('in Arabic, a rule and a folder keep their order', async ({ game, env, cli }) => {
  const { page } = game;
  await game.speak('ar');
  const job = heldJob(env, '--after', '0', '--name', 'build');
  const folder = page.locator('status-strip .folder');
  expect(await drawnFromRight(page, await folder.getAttribute('title'))).toMatch(/^[/~].*\w$/);
  await job.exit(0);

  const rule = './g++';
  expect((await cli('ignore', rule)).stdout).not.toMatch(/\p{Bidi_Control}/u);
  await page.keyboard.press('Control+,');
  const line = page.locator('li', { hasText: rule });
  await expectDrawn(line, rule);
  const tooltip = await line.getByRole('button').getAttribute('title');
  expect(await drawnFromRight(page, tooltip)).toContain(rule);
});

test('in Arabic, a file’s name keeps its order within a sentence', async ({ launch, home }) => {
  mkdirSync(home, { recursive: true });
  writeFileSync(
    join(home, 'settings.json'),
    '{"version":1,"settings":{"language":"ar","درس.b":1}}',
  );
  const game = await launch();
  await expectDrawn(game.message, 'settings.json');
  await expectDrawn(game.message, 'سرد.b');
});
