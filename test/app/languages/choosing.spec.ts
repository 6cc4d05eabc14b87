import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '../../support/fixtures.ts';

const AUSTRIAN = { LANGUAGE: 'de_AT' };

test('a new folder follows the system, and Settings changes the language', async ({ launch }) => {
  const first = await launch(AUSTRIAN);
  await expect(first.page.locator('html')).toHaveAttribute('lang', 'de');
  await first.app.close();
  const { page, button } = await launch(AUSTRIAN);
  await expect(page.locator('html')).toHaveAttribute('lang', 'de');
  await page.keyboard.press('Control+,');
  await page.locator('#language').selectOption('ar');
  await expect(page.locator('html')).toHaveAttribute('dir', 'rtl');
  await page.locator('#language').selectOption('en');
  await expect(button('Project')).toBeVisible();
});

test('an existing folder stays English, and is asked once', async ({ launch, home }) => {
  mkdirSync(home, { recursive: true });
  writeFileSync(join(home, 'settings.json'), '{"version":1,"settings":{},"place":null}');
  const first = await launch(AUSTRIAN);
  await expect(first.message.locator('[lang=de]')).toContainText('Deutsch');
  await first.button('A').click();
  await first.expectEntry('[A]___');
  await expect(first.message).toContainText('Deutsch');
  await first.guess('abcd');
  await expect(first.message).not.toContainText('Deutsch');
  await expect(first.button('Project')).toBeVisible();
  await first.app.close();
  const second = await launch(AUSTRIAN);
  await expect(second.button('Project')).toBeVisible();
  await expect(second.message).not.toContainText('Deutsch');
});

test('taking the offer changes the window, and not the command', async ({ launch, home, cli }) => {
  mkdirSync(home, { recursive: true });
  writeFileSync(join(home, 'settings.json'), '{"version":1,"settings":{},"place":null}');
  const game = await launch(AUSTRIAN);
  await game.message.getByRole('button').first().click();
  await expect(game.button('Projekt')).toBeVisible();
  await expect(game.message.getByText('Englisch')).toHaveCount(0);
  const stored = () => JSON.parse(readFileSync(join(home, 'settings.json'), 'utf8'));
  await expect.poll(() => stored().settings.language).toBe('de');
  expect((await cli('play', 'AAAA-AAAB')).stderr).toContain('That game ID has a typo');
});
