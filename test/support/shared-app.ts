// Fixtures for checks of the page. They use one app in turn, which saves starting it for each.
//
// Every test begins on a new WBMind game, with the default settings and a freshly loaded page.
// The history is not reset, so a test of streaks, statistics or a first run belongs in test/app.
import { DEFAULT_SETTINGS } from '../../shared/play/settings.ts';
import { WBMIND } from '../../shared/rules/board.ts';
import { expect, test as base } from './fixtures.ts';
import { removeFolder, scratchFolder } from './folders.ts';
import { launchGame } from './game.ts';
import { plainEnv } from './processes.ts';

export { expect };

const NEW_PLAYERS_SETTINGS = { ...DEFAULT_SETTINGS, language: 'system' };

async function resetSettings(game) {
  const settings = () =>
    game.page.evaluate(() => document.querySelector('sidemind-app').view.settings);
  for (const [setting, value] of Object.entries(await settings())) {
    const usual = NEW_PLAYERS_SETTINGS[setting];
    if (value === usual) continue;
    if (typeof usual === 'boolean') await game.send({ type: 'toggle', setting });
    else await game.send({ type: `set-${setting}`, [setting]: usual });
  }
  await expect.poll(settings).toEqual(NEW_PLAYERS_SETTINGS);
}

async function reset(game) {
  // Dealing over an unfinished game would ask for a second press.
  await game.confirm({ type: 'give-up' });
  await resetSettings(game);
  await game.send({ type: 'new-game', board: WBMIND });
  await game.page.emulateMedia({ colorScheme: null, reducedMotion: null });
  await game.page.reload();
  await expect(game.button('Check guess')).toBeVisible();
  await expect(game.rows).toHaveCount(0);
}

export const test = base.extend({
  sharedApp: [
    async ({ desktop }, use) => {
      const home = scratchFolder();
      const env = plainEnv(desktop?.env ?? process.env, home);
      const game = await launchGame(env);
      await use({ home, env, game });
      await game.app.close();
      removeFolder(home);
    },
    { scope: 'worker' },
  ],

  home: ({ sharedApp }, use) => use(sharedApp.home),
  env: ({ sharedApp }, use) => use(sharedApp.env),

  async game({ sharedApp: { game } }, use) {
    await use(game);
    await reset(game);
    expect(game.errors).toEqual([]);
  },
});
