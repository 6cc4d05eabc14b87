import { expect, test as base } from '@playwright/test';
import { startDesktop } from './desktop.ts';
import { removeFolder, scratchFolder } from './folders.ts';
import { launchGame, sidemind } from './game.ts';
import { start, stop } from './processes.ts';
import { realInput } from './real-input.ts';

export { expect };

export const test = base.extend({
  desktop: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads dependencies from the pattern
    async ({}, use) => {
      const desktop = process.platform === 'linux' ? await startDesktop() : undefined;
      await use(desktop);
      await desktop?.stop();
    },
    { scope: 'worker' },
  ],

  // oxlint-disable-next-line no-empty-pattern -- as above
  async home({}, use) {
    const home = scratchFolder();
    await use(home);
    removeFolder(home);
  },

  async env({ desktop, home }, use) {
    // Playwright forces colour, which makes Node warn anyone who has NO_COLOR set.
    const { FORCE_COLOR: _, ...inherited } = desktop?.env ?? process.env;
    const env = { ...inherited, SIDEMIND_HOME: home };
    await use(env);
    await sidemind(env, 'quit').done;
  },

  /** Runs the command to its end. */
  cli: ({ env }, use) => use((...args) => sidemind(env, ...args).done),

  async launch({ env }, use) {
    const games = [];
    await use(async (changes = {}, args = []) => {
      games.push(await launchGame({ ...env, ...changes }, args));
      return games.at(-1);
    });
    for (const { app } of games) await app.close();
    expect(games.flatMap(({ errors }) => errors)).toEqual([]);
  },

  game: async ({ launch }, use) => use(await launch()),

  /** Another application's window, which has the keyboard. */
  async work({ desktop }, use) {
    const program = start(
      'xev',
      ['-name', 'Work', '-geometry', '1800x900+50+50', '-event', 'keyboard'],
      { env: desktop.env },
    );
    const id = await desktop.window('Work');
    const activate = async () => {
      desktop.x('wmctrl', '-ia', id);
      await expect.poll(desktop.focused).toBe(id);
    };
    await activate();
    await use({ id, activate });
    await stop(program);
  },

  /** The game with a real pointer and keyboard. */
  async real({ desktop, game }, use) {
    const id = await desktop.window();
    await expect.poll(desktop.focused).toBe(id);
    await use(realInput(desktop, game, id));
    desktop.resetMonitors();
  },
});
