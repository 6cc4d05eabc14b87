// `sidemind run` must not get in the command's way.
import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { localFolder } from '../../../electron/system/folders.ts';
import { estimatesPath } from '../../support/estimates.ts';
import { expect, test } from '../../support/fixtures.ts';
import { sidemind } from '../../support/game.ts';
import { expectJobWithoutWindow } from '../../support/jobs.ts';
import { BIN, start, until } from '../../support/processes.ts';
import { tickerWindow } from '../../support/ticker.ts';

const RUN = `'${BIN}' run --after 600`;

/** An interactive bash on a real pseudo-terminal. */
async function terminal(env) {
  const shell = start('script', ['-qfec', 'bash --norc -i', '/dev/null'], {
    env: { ...env, TERM: 'dumb', SHELL: '/bin/sh', HISTFILE: '' },
  });
  let read = 0;
  const see = async (pattern) => {
    const match = await until(() => pattern.exec(shell.output.stdout.slice(read)));
    read += match.index + match[0].length;
    return match;
  };
  const prompt = () => see(/bash-[\d.]+[#$] $/);
  await prompt();
  return { type: (keys) => shell.stdin.write(keys), see, prompt, shell };
}

test('32 MB pass through pipes byte for byte, and the app keeps none of them open', async ({
  env,
  home,
  desktop,
}) => {
  const data = randomBytes(32e6);
  writeFileSync(join(home, 'in'), data);
  const job = `until xwininfo -root -tree 2>/dev/null | grep -q ticker; do sleep 0.1; done; cat`;
  const pipeline = `cat in | ${RUN} --after 0 sh -c '${job}' 2>&1 | cat > out`;
  expect((await start('bash', ['-c', pipeline], { env, cwd: home }).done).code).toBe(0);
  expect(readFileSync(join(home, 'out')).equals(data)).toBe(true);
  expect(desktop.x('xwininfo', '-root', '-tree')).toContain('Sidemind ticker');
});

test('on a terminal: one Ctrl-C arrives once and spares the game; it stops a loop; Ctrl-Z and fg work', async ({
  env,
  home,
  desktop,
}) => {
  const counter = join(home, 'count.cjs');
  writeFileSync(
    counter,
    `let interrupts = 0;
    process.on('SIGINT', () => {
      interrupts += 1;
      console.log('interrupt', interrupts);
    });
    process.stdin.on('data', () => {
      console.log('total', interrupts);
      process.exit(0);
    });
    console.log('tty', process.stdin.isTTY, process.stdout.isTTY);`,
  );
  const { type, see, prompt, shell } = await terminal(env);
  type(`${RUN} --after 0 '${process.execPath}' ${counter}\n`);
  await see(/tty .*true.*true/);
  await until(() => tickerWindow(desktop));
  type('\x03');
  await see(/interrupt/);
  type('\x1a');
  await see(/Stopped/);
  await prompt();
  type('fg\n');
  await see(/count\.cjs/);
  type('\n');
  expect((await see(/total \D*?(?:\[33m)?(\d+)(?:\D|$)/))[1]).toBe('1');
  await prompt();

  type(`for i in 1 2 3; do ${RUN} sh -c 'echo lap$((6*7)); exec cat'; done\n`);
  await see(/lap42/);
  type('\x03');
  await prompt();
  type('exit $?\n');
  const { code, stdout } = await shell.done;
  expect(code).toBe(130);
  expect(stdout.match(/lap42/g)).toHaveLength(1);
  expect(desktop.x('xwininfo', '-root', '-tree')).toContain('Sidemind ticker');
});

test('with no runtime the command still runs', ({ env }) =>
  expectJobWithoutWindow({ ...env, ELECTRON_OVERRIDE_DIST_PATH: '/nowhere' }));

test('the ticker comes up without taking focus, and only for a job that lasts', async ({
  env,
  desktop,
  work,
  cli,
  home,
}) => {
  await cli('run', 'true');
  const early = await cli('run', '--after', '600', 'sleep', '0.5');
  expect(early.code).toBe(0);
  expect(existsSync(join(localFolder(home), 'chromium'))).toBe(false);

  const wrapper = sidemind(env, 'run', 'cat');
  await until(() => tickerWindow(desktop));
  wrapper.stdin.end();
  await wrapper.done;
  await until(() => existsSync(estimatesPath(home)));
  expect(desktop.focused()).toBe(work.id);
});

test('a job that ends before the app is up still gets its result there', async ({
  cli,
  desktop,
}) => {
  await cli('run', '--after', '0', 'sleep', '0.2');
  await until(() => tickerWindow(desktop));
  await expect.poll(async () => (await cli('jobs')).stdout).toContain('passed');
});
