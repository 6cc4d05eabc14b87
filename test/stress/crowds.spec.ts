import { root } from '../../build/setup/shell.js';
import { expect, test } from '../support/fixtures.ts';
import { runtime, sidemind } from '../support/game.ts';
import { ROOT_FLAGS, start } from '../support/processes.ts';
import { fullOrShort } from './length.ts';

test('many launches at once give one window', async ({ env, desktop }) => {
  const half = { length: fullOrShort(10, 3) };
  const apps = Array.from(half, () =>
    start(runtime.executable, [root, ...ROOT_FLAGS], { env, stdio: 'ignore' }),
  );
  const commands = await Promise.all(Array.from(half, () => sidemind(env).done));
  expect(commands.filter(({ code }) => code !== 0)).toEqual([]);
  const survivors = () => {
    const [window, ...others] = desktop.windows();
    return [
      ...others,
      ...apps
        .filter(({ exitCode, pid }) => exitCode === null && pid !== window?.pid)
        .map(({ pid }) => pid),
    ];
  };
  await expect.poll(survivors, { timeout: 60_000 }).toEqual([]);
  expect(desktop.windows()).toHaveLength(1);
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
