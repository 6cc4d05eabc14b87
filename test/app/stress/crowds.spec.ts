import { existsSync, lstatSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../../build/setup/shell.js';
import { localFolder } from '../../../electron/system/folders.ts';
import { expect, test } from '../../support/fixtures.ts';
import { runtime, sidemind } from '../../support/game.ts';
import { family, ROOT_FLAGS, start, until } from '../../support/processes.ts';
import { fullOrShort } from './length.ts';

test('many launches at once give one window', async ({ env, desktop, home }) => {
  // This many by the binary, and as many again by the command.
  const count = fullOrShort(10, 3);
  for (let i = 0; i < count; i++) {
    start(runtime.executable, [root, ...ROOT_FLAGS], { env, stdio: 'ignore', cwd: home });
  }
  const commands = await Promise.all(
    Array.from({ length: count }, () => sidemind({ ...env, HOME: home }).done),
  );
  expect(commands.filter(({ code }) => code !== 0)).toEqual([]);
  // Every launch of this test has `home` as its working folder, which is how they are found.
  const isOurs = (pid) =>
    existsSync(`/proc/${pid}/cwd`) && realpathSync(`/proc/${pid}/cwd`) === realpathSync(home);
  const survivors = () => {
    const winner = family(desktop.windows()[0]?.pid);
    return family(1).filter((pid) => !winner.includes(pid) && isOurs(pid));
  };
  await until(() => survivors().length === 0, 60_000);
  expect(desktop.windows().map(({ pid }) => isOurs(pid))).toEqual([true]);
});

test('a launch that finds the lock half taken gives way', async ({ env, desktop, home }) => {
  const app = [runtime.executable, root, ...ROOT_FLAGS];
  // Holds the first launch between making Chromium's lock and listening on its socket.
  const slowly = ['-e', 'trace=listen', '-e', 'inject=listen:delay_enter=2s:when=1'];
  start('strace', [...slowly, ...app], { env, stdio: 'ignore' });
  await until(() => lstatSync(join(localFolder(home), 'chromium/SingletonLock')));
  const second = start(app[0], app.slice(1), { env, stdio: 'ignore' });
  await until(() => second.exitCode !== null || desktop.windows().length > 1);
  expect(second.exitCode).toBe(0);
  await expect.poll(() => desktop.windows().length).toBe(1);
});

test('many jobs at once all get their results', async ({ env, game }) => {
  const codes = Array.from({ length: fullOrShort(50, 15) }, (_, i) => i);
  const jobs = codes.map(
    (code) =>
      sidemind(env, 'run', '--name', `job ${code}`, 'sh', '-c', `sleep 0.${code % 4}; exit ${code}`)
        .done,
  );
  expect((await Promise.all(jobs)).map(({ code }) => code)).toEqual(codes);
  await game.button(`+${codes.length - 1}`).click();
  for (const code of codes) {
    const line = game.page
      .getByRole('listitem')
      .filter({ has: game.page.getByText(`job ${code}`, { exact: true }) });
    await expect(line).toContainText(code ? `failed (exit ${code})` : 'passed');
  }
});
