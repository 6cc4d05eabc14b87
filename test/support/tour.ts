import { expect } from '@playwright/test';
import { sidemind } from './game.ts';
import { appendHistory, madeUpGames } from './history.ts';

const PAGES = [
  ['Project', 'How to play'],
  ['Project', 'About'],
  ['Project', 'Jobs'],
  ['Game', 'Sharing', 'Play game ID…'],
  ['Game', 'Sharing', 'Challenge a friend…'],
  ['View', 'Settings'],
  ['View', 'Global shortcut…'],
];

/** What a new player sees: the first screen, a lesson, a puzzle and its win. */
async function tourFirstMinute(game, visit) {
  const { page } = game;
  await game.button('Learn in a minute').waitFor();
  await visit('first screen');
  await game.button('Learn in a minute').click();
  await game.button('Skip').waitFor();
  await visit('lesson');
  await page.keyboard.type('ccc\n');
  await game.button('Go on').waitFor();
  await visit('lesson solved');

  await game.send({ type: 'lesson', technique: 'suppose' });
  await game.button('Skip').waitFor();
  while ((await page.locator('.notes .supposed').count()) === 0) {
    const said = await game.message.textContent();
    await page.keyboard.press('Control+t');
    await expect(game.message).not.toHaveText(said);
  }
  await visit('suppose');

  await game.send({ type: 'play-id', id: 'TDY14-80K0N' });
  await expect(page.locator('.picker')).toContainText('Level');
  await visit('puzzle');
  await page.keyboard.type('dbb\n');
  await page.locator('.win').waitFor();
  await visit('puzzle solved');
}

/** Stops at every kind of screen, with something on it. It starts from a new data folder. */
export async function tour(game, env, visit) {
  const { page } = game;
  await tourFirstMinute(game, visit);
  appendHistory(env.SIDEMIND_HOME, madeUpGames(24));
  await game.play('3477', 'masterbrain');
  await game.guess('2131', '3999', '3388');
  await page.keyboard.type('34');
  await visit('masterbrain');
  await game.button('Give up').click();
  await visit('warning');
  await game.confirm({ type: 'give-up' });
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
  await game.send({ type: 'use-tool', tool: 'in', symbol: 'C', position: 0 });
  await game.button('Notes 2').click();
  for (const key of ['a', 'd', 'ArrowLeft', 'Shift+C']) await page.keyboard.press(key);
  await expect(game.button('Notes 1')).toHaveAccessibleDescription('C');
  await visit('notes');
  await game.button('Suppose').click();
  await game.button('Count').click();
  await visit('counts');
  await game.button('at most 1').click();
  await game.button('B').click();
  await visit('suppose');
  await game.button('Drop').click();
  await game.button('Note it').waitFor();
  await visit('suppose dropped');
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
  await visit('puzzle missed');
  await game.button('see the reasons').click();
  await page.getByRole('listitem').first().waitFor();
  await visit('reasons');
  await game.choose('You hide, Ami guesses');
  await expect(game.message).toContainText('Think of a code');
  await page.keyboard.type('bw\n');
  await expect(game.message).toContainText('codes fit');
  await visit('you hide');
  await game.menu('Game', 'Games');
  await page.getByRole('button', { name: /^Level 12/ }).focus();
  await visit('games');
  await game.choose('Custom board');
  await visit('Custom board');
  for (const path of PAGES) {
    const item = path.at(-1);
    await game.menu(...path);
    await expect(page.getByRole('heading', { level: 1 })).toContainText(
      item === 'About' ? 'Sidemind' : item.replace('…', ''),
    );
    await visit(item.replace('…', ''));
  }
}
