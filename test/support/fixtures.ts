// Fixtures for checks of the real app. Each test starts an app of its own, with no data.
import { expect, test as base } from './command.ts';
import { startDesktop } from './desktop.ts';
import { launchGame, sidemind } from './game.ts';
import { plainEnv, start, stop } from './processes.ts';
import { realInput } from './real-input.ts';

export { expect };

export const test = base.extend({
  /** A private desktop, which the tests of one worker use in turn. */
  desktop: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads dependencies from the pattern
    async ({}, use) => {
      const desktop = process.platform === 'linux' ? await startDesktop() : undefined;
      await use(desktop);
      await desktop?.stop();
    },
    { scope: 'worker' },
  ],

  async env({ desktop, home }, use) {
    const env = plainEnv(desktop?.env ?? process.env, home);
    await use(env);
    await sidemind(env, 'quit').done;
  },

  /** Starts the app, with changes to its variables and with extra arguments. */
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
