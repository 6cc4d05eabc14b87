import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { descendantsOf, listProcesses } from '../../electron/system/processes/tree.ts';
import { storedEstimates } from '../support/estimates.ts';
import { test as base } from '../support/fixtures.ts';
import { isAlive, output, until } from '../support/processes.ts';
import { homeFor, SHELLS } from '../support/shell-tools.ts';

export { expect } from '../support/fixtures.ts';

const WAIT = 'until [ -s go ]; do sleep 0.1; done; read status <go; rm go; exit $status';

export function writeScript(shell, name, text) {
  writeFileSync(join(shell.folder, name), `#!/bin/sh\n${text}\n`, { mode: 0o755 });
}

/** Writes the program `./hold`, which runs until the function returned here gives it a status. */
export function holdIn(shell) {
  writeScript(shell, 'hold', WAIT);
  return (status) => writeFileSync(join(shell.folder, 'go'), `${status}\n`);
}

/** The processes that the hook has started to watch this shell's commands. */
export const watchersOf = ({ pid }) =>
  listProcesses().filter((each) => {
    try {
      const variables = readFileSync(`/proc/${each.pid}/environ`, 'utf8').split('\0');
      return variables.includes(`SIDEMIND_SHELL=${pid}`);
    } catch {
      return false;
    }
  });

const RECEIPTS = `/tmp/sidemind-${process.getuid!()}/shells`;

/** The files that the hook is keeping for this shell. */
export const receiptsOf = ({ pid }) =>
  existsSync(RECEIPTS) ? readdirSync(RECEIPTS).filter((name) => name.startsWith(`${pid}-`)) : [];

/** Waits until Node has taken over from the small watcher, and is watching the terminal. */
export const followerOf = (shell) =>
  until(() =>
    watchersOf(shell).find(({ pid }) =>
      descendantsOf(pid).some(
        ({ name, group, foregroundGroup }) => name === 'perl' && group === foregroundGroup,
      ),
    ),
  );

/** Waits until the follower has come and gone, though the command is still running. */
export async function leftAlone(shell) {
  await until(() => receiptsOf(shell).length > 0);
  await until(() => receiptsOf(shell).length === 0 && watchersOf(shell).length === 0);
}

/** Waits until nothing of the hook's is left, neither a process nor a file. */
export async function settled(shell) {
  await shell.ready();
  await until(() => receiptsOf(shell).length === 0 && watchersOf(shell).length === 0);
}

export const test = base.extend({
  jobs: ({ cli }, use) => use(async () => JSON.parse((await cli('jobs', '--json')).stdout)),

  remembered: ({ home }, use) => use(() => storedEstimates(home)),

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
      let isClosed = false;
      const close = () => {
        if (!isClosed && isAlive(pid)) tmux('kill-server');
        isClosed = true;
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
        paste(text) {
          tmux('set-buffer', text);
          tmux('paste-buffer', '-p');
        },
        press: (key) => tmux('send-keys', key),
      };
    });
    closers.forEach((close) => close());
  },
});
