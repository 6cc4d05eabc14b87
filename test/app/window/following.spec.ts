import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '../../support/fixtures.ts';
import { heldJob } from '../../support/jobs.ts';

test('Settings turns the hook on and off, and a job is told not to be followed', async ({
  launch,
  cli,
  env,
  home,
}) => {
  const game = await launch({ SHELL: '/bin/zsh', ZDOTDIR: home });
  const main = game.page.getByRole('main');
  const hook = game.page.getByRole('checkbox', { name: 'Follow long commands' });
  const startUpFile = join(home, '.zshrc');

  await game.menu('Project', 'Jobs');
  await game.button('Turn on in Settings').click();
  await expect(hook).toHaveAccessibleDescription(new RegExp(`zsh.*${startUpFile}`));
  await hook.click();
  await expect(game.message).toContainText('next new terminal');
  expect(readFileSync(startUpFile, 'utf8')).toContain('hook.zsh');
  await game.menu('Project', 'Jobs');
  await expect(main).toContainText('Nothing is running.');
  await expect(main).not.toContainText('--install');

  const jobs = ['npm run dev', 'npm run build'].map((name) => heldJob(env, '--name', name));
  await expect(main.getByRole('listitem')).toHaveCount(2);
  const server = main.getByRole('listitem').filter({ hasText: 'npm run dev' });
  await server.getByRole('button', { name: "Don't follow this" }).click();
  await expect(main.getByRole('listitem')).toHaveText([/npm run build/]);
  expect((await cli('ignore', '--json')).stdout).toBe('["npm run dev"]\n');
  await cli('ignore', 'npm');
  await expect(main.getByRole('listitem')).toHaveCount(0);
  for (const job of jobs) await job.exit(0);

  await game.menu('View', 'Settings');
  await game.button('Follow npm again').click();
  await expect(game.page.locator('.rules li')).toHaveText(['npm run dev']);
  await expect(hook).toBeChecked();
  await hook.click();
  await expect(game.message).toContainText('no longer');
  expect(readFileSync(startUpFile, 'utf8')).not.toContain('sidemind');
});
