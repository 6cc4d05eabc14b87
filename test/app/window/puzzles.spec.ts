import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { sessionFormat } from '../../../shared/formats/stored-session.ts';
import { expect, test } from '../../support/fixtures.ts';
import { repeatUntil } from '../../support/processes.ts';

test('by real keys: Ctrl+P opens a lesson, Enter the next, Skip a puzzle, and Hint a nudge', async ({
  desktop,
  game,
  real,
  home,
}) => {
  const picker = game.page.locator('.picker');
  desktop.xdotool('key', 'ctrl+p');
  await expect(picker).toContainText('Lesson');
  const { code } = sessionFormat.parse(readFileSync(join(home, 'games.json'), 'utf8')).current.game;
  desktop.xdotool('key', ...code.toLowerCase(), 'Return');
  await expect(game.message).toContainText(`Yes, the code is ${code}`);
  // Enter counts only once the keys have been still for a second.
  const nextIsDealt = async () =>
    (await game.page.locator('.lesson').innerText()).includes('Count the blacks');
  await repeatUntil(nextIsDealt, () => desktop.xdotool('key', 'Return'), 1500);
  await real.click(game.button('Skip'));
  await expect(picker).toContainText('Level 1');
  await real.click(game.button('Hint'));
  await expect(game.message).toContainText('earns no mark');
  desktop.xdotool('key', 'ctrl+t');
  await expect(game.page.locator('.row.highlighted')).toHaveCount(1);
});
