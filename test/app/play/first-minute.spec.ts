import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '../../support/fixtures.ts';

test('a newcomer clicks through the lessons and a puzzle, and turns the hook on', async ({
  launch,
  home,
}) => {
  const game = await launch({ SHELL: '/bin/zsh', ZDOTDIR: home });
  await game.button('Learn in a minute').click();
  for (const code of ['CCC', 'BAB']) {
    await expect(game.button('Skip')).toBeVisible();
    for (const name of [...code, 'Check guess']) await game.button(name).click();
    await game.button('Go on').click();
  }
  await expect(game.page.locator('.picker')).toContainText('Level 1');
  await game.giveUp();
  await game.button('Turn it on').click();
  await expect(game.message).toContainText('next new terminal');
  expect(readFileSync(join(home, '.zshrc'), 'utf8')).toContain('hook.zsh');

  await game.play('ABBC');
  for (const name of 'AB') await game.button(name).click();
  await game.expectEntry('AB[_]_');
});
