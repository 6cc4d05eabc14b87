// The real app, driven through Playwright.
import { _electron, expect } from '@playwright/test';
import { findRuntime, installedRuntime } from '../../build/setup/runtime.js';
import { root } from '../../build/setup/shell.js';
import { idOf } from './boards.ts';
import { BIN, CLI, ROOT_FLAGS, start, until } from './processes.ts';

export const runtime = installedRuntime() ?? findRuntime();

/** Starts the `sidemind` command. */
export const sidemind = (env, ...args) =>
  process.platform === 'win32'
    ? start(process.execPath, [CLI, ...args], { env })
    : start(BIN, args, { env });

export async function launchGame(
  env,
  args = [],
  executablePath = runtime.executable,
  folder = root,
) {
  const app = await _electron.launch({
    executablePath,
    args: [folder, ...ROOT_FLAGS, ...args],
    env,
    colorScheme: null,
    chromiumSandbox: process.getuid?.() !== 0,
  });
  const page = await app.firstWindow();
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  app.process().stderr.on('data', (text) => {
    if (/Uncaught|Unhandled|Ignored a message/.test(text)) errors.push(String(text));
  });

  const game = {
    app,
    page,
    errors,
    // While the app is busy starting, the debugger can lose an answer.
    pid: await until(() => app.evaluate(() => process.pid)),
    message: page.getByRole('status'),
    rows: page.getByLabel(/^Guess \d+:/),
    button: (name) => page.getByRole('button', { name, exact: true }),
    send: (intent) => page.evaluate((value) => window.sidemind.send(value), intent),
    /** Sends an intent as if its warning had been seen. */
    confirm: (intent) => page.evaluate((value) => window.sidemind.send(value, true), intent),
    async giveUp() {
      await game.button('Give up').click();
      await expect(game.message).toContainText('Giving up ends');
      await game.button('Give up').click();
    },
    /** The half-built row, with the current position in brackets: "A[B]__". */
    entry: () =>
      page.locator('.position').evaluateAll((all) =>
        all
          .map((position) => {
            const symbol = position.querySelector('.peg').textContent.trim() || '_';
            return position.ariaCurrent === 'true' ? `[${symbol}]` : symbol;
          })
          .join(''),
      ),
    expectEntry: (text) => expect.poll(game.entry).toBe(text),

    /** Starts the game that has this code. */
    async play(code, board?, changes?) {
      const shown = () => page.evaluate(() => document.querySelector('sidemind-app').view.game.id);
      const before = await shown();
      expect((await sidemind(env, 'play', idOf(code, board, changes)).done).stderr).toBe('');
      await expect.poll(shown).not.toBe(before);
      await expect(game.button('Position 1')).toBeVisible();
    },
    async guess(...guesses) {
      for (const guess of guesses) {
        const played = await game.rows.count();
        await page.keyboard.type(`${guess}\n`);
        await expect(game.rows).toHaveCount(played + 1);
      }
    },
    /** Chooses an item of the application menu; test/app/window does it with a real pointer. */
    async menu(...path) {
      // The menus are built only after the board is up.
      const hasMenu = () => app.evaluate(({ Menu }) => Menu.getApplicationMenu() !== null);
      await expect.poll(hasMenu).toBe(true);
      await app.evaluate(({ Menu }, labels) => {
        const item = labels.reduce(
          (parent, label) => parent.submenu.items.find((child) => child.label === label),
          { submenu: Menu.getApplicationMenu() },
        );
        item.click();
      }, path);
    },
    /** Opens the Games page, and presses the button whose name begins with these words. */
    async choose(name) {
      await game.menu('Game', 'Games');
      const button = page
        .locator('games-page')
        .getByRole('button', { name: RegExp(`^${name}\\b`) });
      await button.click();
      await page.locator('games-page').waitFor({ state: 'detached' });
    },
    /** Changes the window's language, and waits until it has been drawn. */
    async speak(language) {
      await game.send({ type: 'set-language', language });
      await expect(page.locator('html')).toHaveAttribute('lang', language);
      await page.evaluate(async () => {
        await new Promise(requestAnimationFrame);
        await document.fonts.ready;
      });
    },
    /** Flips a switch on the Settings page, and comes back. */
    async flip(label) {
      await game.menu('View', 'Settings');
      await page.getByRole('checkbox', { name: label }).click();
      await game.button('Back').click();
    },
    /** Makes the system's file choosers, which would wait for a person, answer with this file. */
    chooseFile: (path) =>
      app.evaluate(({ dialog }, filePath) => {
        dialog.showSaveDialog = async () => ({ filePath });
        dialog.showOpenDialog = async () => ({ filePaths: [filePath] });
      }, path),
    clipboard: () => app.evaluate(({ clipboard }) => clipboard.readText()),
    async kill() {
      const closed = app.waitForEvent('close');
      process.kill(game.pid, 'SIGKILL');
      await closed;
    },
  };
  await page.getByRole('banner').getByRole('button').first().waitFor();
  return game;
}
