import { join } from 'node:path';
import { test as base } from '../support/fixtures.ts';
import { isAlive, output, until } from '../support/processes.ts';
import { homeFor, SHELLS } from '../support/shell-tools.ts';

export { expect } from '../support/fixtures.ts';

export const test = base.extend({
  jobs: ({ cli }, use) => use(async () => JSON.parse((await cli('jobs', '--json')).stdout)),

  /** Opens a real shell in a real terminal. */
  async terminal({ env, home }, use) {
    const closers = [];
    await use(async (name, { variables = {}, ...lines } = {}) => {
      const folder = join(home, `user${closers.length}`);
      const own = { ...homeFor(name, folder, env, lines), SIDEMIND_AFTER: '1', ...variables };
      const tmux = (...args) =>
        output('tmux', ['-f', '/dev/null', '-S', join(folder, 'tmux'), ...args], { env: own });
      tmux('new-session', '-d', '-x', 160, '-y', 100, '-c', folder, 'env', ...SHELLS[name].command);
      const pid = Number(tmux('display', '-p', '#{pane_pid}'));
      const screen = () => tmux('capture-pane', '-p', '-J').replace(/ +$/gm, '');
      const ready = () => until(() => screen().endsWith('ready>'));
      const close = () => {
        if (isAlive(pid)) tmux('kill-server');
      };
      closers.push(close);
      await ready();
      const prompts = () => screen().split('ready>').length;
      const type = (line) => tmux('send-keys', '-l', `${line}\r`);
      const run = async (line) => {
        const before = prompts();
        type(line);
        await until(() => prompts() > before);
        await ready();
      };
      return {
        pid,
        folder,
        screen,
        type,
        run,
        ready,
        close,
        press: (key) => tmux('send-keys', key),
      };
    });
    closers.forEach((close) => close());
  },
});
