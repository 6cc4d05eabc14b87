import { expect } from '@playwright/test';
import { connectToApp } from '../../../electron/link/client.ts';
import { writeLine } from '../../../electron/link/lines.ts';
import { boardName } from '../../../shared/rules/board.ts';
import { TECHNIQUES } from '../../../shared/solver/proofs/techniques.ts';
import { t, translate } from '../../../shared/words/translate.ts';
import { boardOf } from '../../support/boards.ts';
import { answersTo } from '../../support/climb.ts';

/** The states that the usual tour leaves out, in which a longer word would have the least room. */
export async function tourTightSpots(game, env, visit) {
  const { page } = game;
  const picker = page.locator('.picker');
  await page.keyboard.press('Escape');
  await game.menu('Project', 'Jobs');
  await game.button('Dismiss all results').click();
  await game.button('Back').click();

  await game.play('3478', 'masterbrain');
  await visit('digits');
  await game.guess('3478');
  await page.locator('.win').waitFor();
  await visit('digits won');
  await game.play('3470', 'masterbrain');
  await game.guess('1111', '2111', '3470');
  await game.button('Review').click();
  await game.button('Try again from here').click();
  await expect(picker).toContainText('Practice');
  await visit('practice');
  await game.send({ type: 'new-game', board: boardOf('bulls-and-cows') });
  await expect(picker).toContainText('Bulls');
  await visit('bulls and cows');
  for (const board of ['masterbrain', 'bulls-and-cows'].map((name) => boardOf(name))) {
    const name = translate(boardName(board));
    await game.send({ type: 'daily', board });
    await expect(picker).toContainText(`Daily ${name}`);
    await visit(`daily ${name}`);
  }
  await game.send({ type: 'daily-puzzle', date: '2027-01-04' });
  await expect(picker).toContainText('Daily puzzle');
  await visit('daily puzzle');
  await game.send({ type: 'climb' });
  await expect(picker).toContainText('Climb');
  await visit('climb');
  await page.keyboard.type(`${answersTo(env).wrong}\n`);
  await page.locator('.win').waitFor();
  await visit('climb over');
  for (const technique of TECHNIQUES) {
    await game.send({ type: 'lesson', technique });
    await expect(page.locator('.lesson h2')).toHaveText(t(`technique-${technique}`));
    await visit(`lesson ${technique}`);
  }
  await game.menu('Project', 'Statistics');
  await page.getByRole('combobox').selectOption('puzzles');
  await visit('puzzle statistics');

  await game.play('3477', 'masterbrain');
  const link = await connectToApp(env.SIDEMIND_HOME);
  const job = {
    type: 'job',
    id: 'build',
    label: 'make',
    source: 'command',
    usualMs: 250_000,
    longAfterMs: 0,
  };
  writeLine(link, { ...job, elapsedMs: 250_000, end: { how: 'passed' } });
  await page.getByText('passed in').first().waitFor();
  await visit('job passed');
  await game.button('Dismiss').click();
  writeLine(link, { ...job, id: 'again', elapsedMs: 100_000 });
  await page.getByText('of about').waitFor();
  await visit('job on time');
  writeLine(link, { ...job, id: 'again', elapsedMs: 400_000 });
  await page.getByText('overdue').waitFor();
  await visit('job overdue');
  writeLine(link, { ...job, id: 'again', elapsedMs: 400_000, end: { how: 'failed', exitCode: 2 } });
  await page.getByText('failed').first().waitFor();
  await visit('job failed');
  await game.menu('View', 'Roll up');
  await page.locator('.timer').waitFor();
  await visit('rolled up');
  link.destroy();
}
