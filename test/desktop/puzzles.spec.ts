import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { sessionFormat } from '../../shared/formats/stored-session.ts';
import { expect, test } from '../support/fixtures.ts';
import { repeatUntil } from '../support/processes.ts';

test('by real keys: Ctrl+P deals a puzzle, Enter the next, and a click gives a reason', async ({
  desktop,
  game,
  real,
  home,
}) => {
  const picker = game.page.locator('.picker');
  desktop.xdotool('key', 'ctrl+p');
  await expect(picker).toContainText('Level 1');
  const { code } = sessionFormat.parse(readFileSync(join(home, 'games.json'), 'utf8')).current.game;
  desktop.xdotool('key', ...code.toLowerCase(), 'Return');
  await expect(game.message).toContainText('Solved, unaided');
  // Enter counts only once the keys have been still for a second.
  const nextIsDealt = async () => (await picker.innerText()).includes('Level 2');
  await repeatUntil(nextIsDealt, () => desktop.xdotool('key', 'Return'), 1500);
  await real.click(game.button('Hint'));
  await expect(game.page.locator('.row.highlighted')).toHaveCount(1);
});
