// Fixtures for checks of the command alone: they start no desktop and no Electron.
import { expect, test as base } from '@playwright/test';
import { removeFolder, scratchFolder } from './folders.ts';
import { sidemind } from './game.ts';
import { plainEnv } from './processes.ts';

export { expect };

export const test = base.extend({
  /** The test's own data folder. */
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads dependencies from the pattern
  async home({}, use) {
    const home = scratchFolder();
    await use(home);
    removeFolder(home);
  },

  /** Names no display, so that a slow job cannot open a window on the developer's screen. */
  async env({ home }, use) {
    const env = plainEnv(process.env, home);
    delete env.DISPLAY;
    delete env.WAYLAND_DISPLAY;
    await use(env);
    // Other systems always have a display, so a job may have started the app.
    if (process.platform !== 'linux') await sidemind(env, 'quit').done;
  },

  /** Runs the command to its end. */
  cli: ({ env }, use) => use((...args) => sidemind(env, ...args).done),
});
