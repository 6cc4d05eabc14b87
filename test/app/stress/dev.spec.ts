// `npm run dev`, on a copy of the project, so that the test can save files.
import {
  appendFileSync,
  cpSync,
  existsSync,
  readFileSync,
  renameSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { root } from '../../../build/setup/shell.js';
import { idOf } from '../../support/boards.ts';
import { expect, test as base } from '../../support/fixtures.ts';
import { removeFolder, scratchFolder } from '../../support/folders.ts';
import { runtime, sidemind } from '../../support/game.ts';
import { isAlive, start, stop, until } from '../../support/processes.ts';

const COPIED = ['build', 'electron', 'renderer', 'shared', 'package.json', 'tsconfig.json'];

const test = base.extend({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads dependencies from the pattern
  async project({}, use) {
    const project = scratchFolder();
    for (const name of COPIED) cpSync(join(root, name), join(project, name), { recursive: true });
    // A new clone has no generated catalogue.
    removeFolder(join(project, 'shared/locales/generated'));
    symlinkSync(join(root, 'node_modules'), join(project, 'node_modules'));
    await use(project);
    removeFolder(project);
  },

  async startDev({ project, env }, use) {
    const started = [];
    await use(() => {
      // Port 0 is any free one.
      const args = ['--import', 'tsx', 'build/dev.ts', '--inspect=0', '--remote-debugging-port=0'];
      const dev = start(process.execPath, args, {
        cwd: project,
        env: { ...env, ELECTRON_OVERRIDE_DIST_PATH: runtime.folder },
      });
      started.push(dev);
      return dev;
    });
    for (const dev of started) await stop(dev);
  },
});

/** The address in the `count`th line, from 1, that starts with these words. */
function printedAddress(dev, words, count) {
  const lines = () => dev.output.stderr.split('\n').filter((line) => line.startsWith(words));
  return until(() => lines()[count - 1]?.slice(words.length).trim(), 60_000);
}

/** The game's page, after the app's `count`th start. */
async function pageOf(dev, count) {
  const address = await printedAddress(dev, 'DevTools listening on', count);
  const browser = await chromium.connectOverCDP(address);
  const [context] = browser.contexts();
  const page = await until(() => context.pages().find((one) => one.url().startsWith('sidemind:')));
  await expect(page.getByRole('button', { name: 'Position 1' })).toBeVisible();
  return page;
}

/** Saves as many editors do: a new file takes the old one's name. */
function save(path, edit) {
  writeFileSync(`${path}~`, edit(readFileSync(path, 'utf8')));
  renameSync(`${path}~`, path);
}

/** The sources in a bundle's inline map. */
function mappedSources(bundle) {
  const [, encoded] = readFileSync(bundle, 'utf8').match(/^\/\/# sourceMappingURL=.*,(.*)$/m);
  return JSON.parse(Buffer.from(encoded, 'base64').toString()).sources.join('\n');
}

test('npm run dev follows each save, beside the real app', async ({
  project,
  startDev,
  desktop,
  game,
  env,
  work,
}) => {
  test.setTimeout(240_000);
  const path = (name) => join(project, name);
  const devPid = () => desktop.windows().find(({ pid }) => pid !== game.pid)?.pid;
  const dev = startDev();
  let page = await pageOf(dev, 1);
  const firstPid = await until(devPid);

  await test.step('both processes can be debugged', async () => {
    await desktop.window('DevTools');
    expect(await printedAddress(dev, 'Debugger listening on', 1)).toMatch(/^ws:\/\/127\.0\.0\.1:/);
    expect(mappedSources(path('.dev/dist/main.cjs'))).toContain('electron/app/app.ts');
    const script = await page.locator('script').getAttribute('src');
    expect(mappedSources(path(`.dev/dist/renderer${script}`))).toContain('renderer/main.ts');
  });

  await test.step('it has its own files, and leaves the global shortcut alone', async () => {
    await sidemind({ ...env, SIDEMIND_HOME: path('.dev/home') }, 'play', idOf('FFEE')).done;
    await page.keyboard.type('ABCD\n');
    await expect(page.getByLabel(/^Guess 1: ABCD/)).toBeVisible();
    expect(readFileSync(path('.dev/home/games.json'), 'utf8')).toContain('ABCD');
    expect(await page.evaluate(() => document.querySelector('sidemind-app').view.settings)).toEqual(
      expect.objectContaining({ shortcut: null }),
    );
    expect(existsSync(path('dist'))).toBe(false);
    expect(await startDev().done).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('already running'),
    });
  });

  await test.step('a change to the page reloads it, each time', async () => {
    for (const probe of ['first', 'second']) {
      save(path('renderer/main.ts'), (text) => `${text}document.body.id = '${probe}';\n`);
      await expect(page.locator('body')).toHaveId(probe);
    }
    await expect(page.getByLabel(/^Guess 1: ABCD/)).toBeVisible();
    expect(devPid()).toBe(firstPid);
  });

  await test.step('a mistake is reported, and the next save restarts with the game kept', async () => {
    const source = readFileSync(path('electron/main.ts'), 'utf8');
    appendFileSync(path('electron/main.ts'), 'const = ;\n');
    await expect.poll(() => dev.output.stdout).toContain('The build failed');
    expect(dev.output.stderr).toContain('electron/main.ts');
    expect(isAlive(firstPid)).toBe(true);

    save(path('electron/main.ts'), () => `${source}console.log(new Error('mended').stack);\n`);
    page = await pageOf(dev, 2);
    expect(isAlive(firstPid)).toBe(false);
    expect(dev.output.stdout).toMatch(/Error: mended\n.*electron\/main\.ts:\d+/);
    await expect(page.getByLabel(/^Guess 1: ABCD/)).toBeVisible();
  });

  await test.step('a changed sentence is shown, and the editor keeps the keyboard', async () => {
    await work.activate();
    const sentence = 'code-unknown-symbol = Freshly worded.';
    save(path('shared/locales/en.ftl'), (text) =>
      text.replace(/^code-unknown-symbol =.*(\n +.*)*/m, sentence),
    );
    page = await pageOf(dev, 3);
    await desktop.window('DevTools');
    await until(devPid);
    expect(desktop.focused()).toBe(work.id);
    await page.keyboard.type('z');
    await expect(page.getByRole('status')).toContainText('Freshly worded.');
  });

  await test.step('Ctrl+C ends it, and only it', async () => {
    const lastPid = await until(devPid);
    dev.kill('SIGINT');
    expect((await dev.done).code).toBe(0);
    expect(isAlive(lastPid)).toBe(false);
    await expect(game.rows).toHaveCount(0);
    await game.guess('FEDC');
  });
});
