import { expect } from '@playwright/test';
import { appendHistory } from '../../electron/store/history.ts';
import { sidemind } from './game.ts';
import { madeUpGames } from './history.ts';

const PAGES = [
  ['Project', 'How to play'],
  ['Project', 'About'],
  ['Project', 'Jobs'],
  ['Game', 'Board', 'Custom board…'],
  ['Game', 'Sharing', 'Play game ID…'],
  ['Game', 'Sharing', 'Challenge a friend…'],
  ['View', 'Settings'],
  ['View', 'Global shortcut…'],
];

/** Stops at every kind of screen, with something on it. */
export async function tour(game, env, visit) {
  const { page } = game;
  appendHistory(env.SIDEMIND_HOME, madeUpGames(24));
  await game.play('3477', 'masterbrain');
  await game.guess('2131', '3999', '3388');
  await page.keyboard.type('34');
  await visit('masterbrain');
  await game.button('Give up').click();
  await visit('masterbrain over');

  for (const status of [0, 2]) {
    const job = [process.execPath, '-e', `process.exit(${status})`];
    await sidemind(env, 'run', '--name', 'make -j8', ...job).done;
  }
  await game.play('CFBC');
  await game.guess('AABC', 'DEBB', 'CDFC');
  await page.keyboard.type('cf');
  await game.send({ type: 'hold', position: 0 });
  await game.send({ type: 'cross', symbol: 'E' });
  await expect(game.button('E')).toHaveAccessibleDescription('crossed off');
  await visit('wbmind');
  await game.send({ type: 'mark', tool: 'in', symbol: 'C', position: 0 });
  await game.button('Notes 2').click();
  for (const key of ['a', 'd', 'ArrowLeft', 'Shift+C']) await page.keyboard.press(key);
  await expect(game.button('Notes 1')).toHaveAccessibleDescription('C');
  await visit('notes');
  await game.button('Close notes').click();
  await game.guess('bc');
  await expect(game.message).toContainText('Skill');
  await visit('result');
  await game.button('Review').click();
  await expect(page.getByText('solved')).toBeVisible();
  await game.rows.nth(2).click();
  await visit('review');

  await game.menu('Project', 'Statistics');
  await expect(page.getByRole('img', { name: /Skill, oldest first: \d+, \d+, / })).toBeVisible();
  await visit('statistics');
  await game.play('CFBC');
  await game.guess('AABC', 'DEBB');
  // The coach marks the game as assisted, so Hint will not first warn about the streak.
  await game.flip('Coach');
  await game.flip('Coach');
  await game.button('Hint').click();
  await game.button('12 left').waitFor();
  await visit('hint');
  await sidemind(env, 'play', '0PMWX-G0V7R').done;
  await game.button('Notes 5').waitFor();
  await page.keyboard.type('aaaaa\n');
  await game.button('see the reasons').waitFor();
  await visit('puzzle');
  await game.button('see the reasons').click();
  await page.getByRole('listitem').first().waitFor();
  await visit('reasons');
  await game.menu('Game', 'Board', 'You hide, Ami guesses');
  await expect(game.message).toContainText('Think of a code');
  await page.keyboard.type('bw\n');
  await expect(game.message).toContainText('codes fit');
  await visit('you hide');
  for (const path of PAGES) {
    const item = path.at(-1);
    await game.menu(...path);
    await expect(page.getByRole('heading', { level: 1 })).toContainText(
      item === 'About' ? 'Sidemind' : item.replace('…', ''),
    );
    await visit(item.replace('…', ''));
  }
}
