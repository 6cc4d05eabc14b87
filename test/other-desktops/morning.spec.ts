// A morning's work in a real terminal with the hook. Every key must reach the terminal, and the
// board must never come, since nobody asks for it.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BIN, start, stop, until } from '../support/processes.ts';
import { homeFor } from '../support/shell-tools.ts';
import { isTickerShowing } from '../support/ticker.ts';
import { expect, test } from './fixtures.ts';

const UNTIL_TOLD = 'until [ -e go ]; do sleep 0.1; done; rm go';
const PROGRAMS = {
  build: UNTIL_TOLD,
  tests: `${UNTIL_TOLD}; exit 1`,
  serve: 'touch serving; sleep 600',
  // It holds the terminal raw, as an editor does, until a Q is typed.
  edit: 'stty raw; touch editing; until [ "$(head -c1)" = q ]; do :; done; stty sane',
  deploy: `printf 'Sure? '; read answer`,
  assistant: `${BIN} begin turn; ${UNTIL_TOLD}; ${BIN} ask turn; read answer
${BIN} ask turn --answered; ${UNTIL_TOLD}; ${BIN} end turn`,
};

test('no key goes astray, and the board never comes unasked', async ({
  desktop,
  env,
  home,
  cli,
}) => {
  test.setTimeout(180_000);
  const folder = join(home, 'user');
  const variables = { ...homeFor('bash', folder, env), SIDEMIND_AFTER: '1', SHELL: '/bin/bash' };
  for (const [name, text] of Object.entries(PROGRAMS)) {
    writeFileSync(join(folder, name), `#!/bin/sh\n${text}\n`, { mode: 0o755 });
  }
  const shell = ['script', '--quiet', '--flush', '--log-in=keys', '--log-out=screen'];
  const [terminal, ...options] = desktop.wayland ? ['foot'] : ['xterm', '-e'];
  const program = desktop.own(
    start(terminal, [...options, ...shell], { env: variables, cwd: folder }),
  );
  const read = (name) => readFileSync(join(folder, name), 'utf8');
  // Bash may draw a prompt twice, but it asks for bracketed paste only once for each.
  const prompts = () => read('screen').split('\x1b[?2004h').length - 1;
  const jobs = async () => JSON.parse((await cli('jobs', '--json')).stdout);
  const hasKeyboard = () =>
    desktop.wayland ? desktop.askShell('!!global.display.focus_window') : desktop.focused() > 0;
  await until(() => prompts() > 0 && hasKeyboard());

  let typed = '';
  let boardsSeen = 0;
  function type(text) {
    typed += text;
    desktop.xdotool('type', '--delay', 15, text);
    boardsSeen += desktop.windows().length;
  }
  function control(letter, character) {
    typed += character;
    desktop.xdotool('key', `ctrl+${letter}`);
  }
  /** Types ahead all the while, and then erases it. */
  async function typeUntil(isDone) {
    await until(() => {
      type('asdf');
      return isDone();
    });
    control('u', '\x15');
  }
  async function run(name, meanwhile) {
    const before = prompts();
    // Keys that came before bash had let go of the terminal outlive Ctrl+U, and turn up at this prompt.
    control('u', '\x15');
    type(`./${name}\r`);
    await meanwhile();
    await until(() => prompts() > before);
  }
  async function switchTo(workspace) {
    desktop.workspace(workspace);
    await until(() => desktop.x('xprop', '-root', '_NET_CURRENT_DESKTOP').endsWith(`${workspace}`));
  }
  const finish = () => writeFileSync(join(folder, 'go'), '');
  const hasTicker = () => isTickerShowing(desktop);
  const isRunning = async (name) =>
    (await jobs()).some(({ label, state }) => label.includes(name) && state === 'running');
  const isAsking = async () => (await jobs()).some(({ asking }) => asking);

  await run('build', async () => {
    await typeUntil(hasTicker);
    await switchTo(1);
    expect(hasTicker()).toBe(true);
    await switchTo(0);
    await typeUntil(hasTicker);
    finish();
  });
  await run('tests', async () => {
    await typeUntil(() => isRunning('tests'));
    finish();
  });
  await run('serve', async () => {
    await typeUntil(() => existsSync(join(folder, 'serving')));
    control('c', '\x03');
  });
  await run('edit', async () => {
    await typeUntil(() => existsSync(join(folder, 'editing')));
    type('some words, and then q');
  });
  await run('deploy', async () => {
    await typeUntil(isAsking);
    type('yes\r');
  });
  await run('assistant', async () => {
    await typeUntil(() => isRunning('turn'));
    finish();
    await typeUntil(isAsking);
    type('yes\r');
    await typeUntil(async () => !(await isAsking()));
    finish();
  });

  // The log's first line is its heading.
  const received = read('keys').replace(/^.*\n/, '');
  const counts = { keysAstray: typed.length - received.length, boardsSeen };
  console.log(
    `${typed.length} keys typed, ${counts.keysAstray} astray; ${boardsSeen} boards unasked`,
  );
  expect(counts).toEqual({ keysAstray: 0, boardsSeen: 0 });
  expect(received).toBe(typed);
  await stop(program);
});
