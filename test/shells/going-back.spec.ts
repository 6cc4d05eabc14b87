// Finding and raising a job's own terminal, with real terminals and a real keyboard.
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BIN, isAlive, output, start, stop, until } from '../support/processes.ts';
import { homeFor } from '../support/shell-tools.ts';
import { terminalFixtures, visitEach } from '../support/terminals.ts';
import { clickTickerButton, isTickerShowing } from '../support/ticker.ts';
import { expect, test as base } from './fixtures.ts';

const test = base.extend(terminalFixtures);

test('two xterms, one of them minimised on another workspace', async ({
  terminals,
  desktop,
  program,
  job,
}) => {
  const jobs = [job('far'), job('near')];
  program('xterm', '-T', 'far', '-e', jobs[0].path);
  const far = await desktop.window('far');
  desktop.xdotool('windowminimize', '--sync', far, 'set_desktop_for_window', far, 1);
  program('xterm', '-T', 'near', '-e', jobs[1].path);
  await desktop.window('near');
  let changes = 0;
  const stopWatching = terminals.watch(() => changes++);
  await visitEach(terminals, desktop, jobs);
  expect(changes).toBeGreaterThan(0);
  stopWatching();

  const address = await jobs[0].address();
  process.kill(await jobs[0].pid());
  await expect.poll(() => terminals.canGoTo(address)).toBe(false);
  expect(await terminals.goTo(address)).toBe(false);
});

test('tmux: a pane, another window and another session, but not once detached', async ({
  terminals,
  desktop,
  program,
  job,
  home,
}) => {
  const jobs = ['left', 'right', 'window', 'session'].map(job);
  const options = ['-f', '/dev/null', '-S', join(home, 'tmux')];
  const tmux = (...args) => output('tmux', [...options, ...args]);
  tmux('new-session', '-d', '-s', 'first', jobs[0].path);
  try {
    tmux('split-window', jobs[1].path, ';', 'new-window', jobs[2].path);
    tmux('new-session', '-d', jobs[3].path);
    program('xterm', '-e', 'tmux', ...options, 'attach', '-t', 'first');
    await visitEach(terminals, desktop, jobs);

    const address = await jobs[3].address();
    let isThere = true;
    const look = async () => {
      isThere = await terminals.hasKeyboard(address);
      return isThere;
    };
    const stopWatching = terminals.watch(() => void look());
    expect(await look()).toBe(true);
    tmux('switch-client', '-t', 'first');
    await expect.poll(() => isThere).toBe(false);
    stopWatching();

    tmux('detach-client');
    await expect.poll(() => terminals.canGoTo(address)).toBe(false);
    expect(isAlive(await jobs[3].pid())).toBe(true);
  } finally {
    tmux('kill-server');
  }
});

test('one process with several windows, some of them with tabs or with no name', async ({
  terminals,
  desktop,
  program,
  job,
}) => {
  const [first, second, tab, otherTab, unnamed] = ['1', '2', '3', '4', '5'].map(job);
  const next = (kind, command) => [kind, '-e', command];
  program(
    'xfce4-terminal',
    ...next('--disable-server', first.path),
    ...next('--window', second.path),
    ...next('--window', `env -u WINDOWID ${unnamed.path}`),
    ...next('--window', tab.path),
    ...next('--tab', otherTab.path),
  );
  await otherTab.pid();
  await expect
    .poll(() => desktop.x('wmctrl', '-lx').match(/^.* xfce4-terminal\..*$/gm))
    .toHaveLength(4);
  await visitEach(terminals, desktop, [first, second]);

  expect(await terminals.canGoTo(await unnamed.address())).toBe(false);
  expect(await terminals.goTo(await tab.address())).toBe(true);
  expect(await terminals.hasKeyboard(await tab.address())).toBe(false);
  expect(await terminals.hasKeyboard(await otherTab.address())).toBe(false);
});

test('a terminal with no window here is not taken for the one that launched it', async ({
  terminals,
  desktop,
  program,
  job,
}) => {
  const inner = job('inner');
  const launch = `import pty; pty.spawn("${inner.path}")`;
  program('xterm', '-T', 'outer', '-e', 'python3', '-c', launch);
  const outer = await desktop.window('outer');
  const address = await inner.address();
  expect(address.windowId).toBeGreaterThan(0);
  await expect.poll(desktop.focused).toBe(outer);
  expect(await terminals.canGoTo(address)).toBe(false);
  expect(await terminals.hasKeyboard(address)).toBe(false);
});

test("the ticker's button goes to a question, and to a failure", async ({
  desktop,
  env,
  home,
  jobs,
  work,
}) => {
  const folder = join(home, 'user');
  const own = homeFor('bash', folder, env, { after: 'touch ready' });
  writeFileSync(join(folder, 'deploy'), 'read answer; until [ -e go ]; do sleep 0.1; done; exit 3');
  const options = { env: { ...own, SIDEMIND_AFTER: '1' }, cwd: folder };
  const xterm = start('xterm', ['-T', 'shell', '-e', 'bash'], options);
  const shell = await desktop.window('shell');
  await until(() => existsSync(join(folder, 'ready')) && desktop.focused() === shell);
  const goToIt = async () => {
    await expect.poll(() => isTickerShowing(desktop)).toBe(true);
    await clickTickerButton(desktop);
    await expect.poll(desktop.focused).toBe(shell);
  };
  try {
    desktop.xdotool('type', 'sh deploy\r');
    await expect.poll(jobs).toMatchObject([{ asking: true }]);
    expect(isTickerShowing(desktop)).toBe(false);
    await work.activate();
    await goToIt();
    await expect.poll(() => isTickerShowing(desktop)).toBe(false);
    desktop.xdotool('key', 'y', 'Return');
    await expect.poll(async () => (await jobs())[0].asking).toBeUndefined();

    await work.activate();
    await expect.poll(async () => (await jobs())[0].elapsedMs).toBeGreaterThan(1000);
    writeFileSync(join(folder, 'go'), '');
    await expect.poll(jobs).toMatchObject([{ state: 'failed', exitCode: 3 }]);
    await goToIt();
    await expect.poll(() => isTickerShowing(desktop)).toBe(false);

    // This one has ended before its follower starts, and still finds its terminal.
    desktop.xdotool('type', `${BIN} run false\r`);
    await expect.poll(async () => (await jobs())[0].label).toBe('false');
    await expect.poll(() => isTickerShowing(desktop)).toBe(false);
  } finally {
    await stop(xterm);
  }
});
