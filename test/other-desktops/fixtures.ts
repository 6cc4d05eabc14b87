import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test as base } from '../support/fixtures.ts';
import { repeatUntil, until } from '../support/processes.ts';
import { startSession } from './sessions.ts';

export { expect } from '../support/fixtures.ts';

export const test = base.extend({
  manager: ['openbox', { option: true, scope: 'worker' }],

  desktop: [
    async ({ manager }, use) => {
      const desktop = await startSession(manager);
      await use(desktop);
      await desktop.stop();
    },
    { scope: 'worker' },
  ],

  /** The player's real work: a native window that notes what is typed into it. */
  async work({ desktop, home }, use) {
    const file = join(home, 'typed');
    const note = ['sh', '-c', `stty raw; exec cat >${file}`];
    const program = desktop.wayland
      ? desktop.launch('foot', '--window-size-pixels=1200x700', ...note)
      : desktop.launch('xterm', '-T', 'Work', '-geometry', '290x70+30+30', '-e', ...note);
    await until(() => existsSync(file));
    const count = () => readFileSync(file, 'utf8').split('.').length;
    /** Types a key that the game ignores, until it arrives here. */
    const expectKeyboard = async () => {
      const before = count();
      await repeatUntil(
        () => count() > before,
        () => desktop.xdotool('key', 'period'),
        100,
      );
    };
    const activate = async () => {
      await until(async () => {
        desktop.xdotool('mousemove', 299, 400, 'mousemove', 300, 400, 'click', 1);
        await expectKeyboard();
        return true;
      });
    };
    await activate();
    await use({ activate, expectKeyboard });
    program.kill();
  },

  game: async ({ launch, desktop }, use) =>
    use(await launch({}, desktop.wayland ? ['--ozone-platform=x11'] : [])),
});
