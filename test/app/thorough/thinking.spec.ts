// Notes, the board picker and the window's look, with a real pointer and keys.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '../../support/fixtures.ts';
import { appendHistory, madeUpGames } from '../../support/history.ts';
import { clickAt } from '../../support/player.ts';
import { until } from '../../support/processes.ts';

async function expectNotes(game) {
  await expect(game.button('Notes 2')).toHaveAccessibleDescription('anything but A or E');
  await expect(game.button('Notes 3')).toHaveAccessibleDescription('B');
  await expect(game.button('C')).toHaveAccessibleDescription('in the code');
  await expect(game.rows.locator('.crossed')).toHaveText('E');
  await expect(game.rows.locator('.struck')).toHaveText('A');
  await expect(game.rows.locator('.settled')).toHaveText('B');
}

test('notes are taken by mouse alone, and are no help', async ({ game, real, cli }) => {
  await game.play('CFBC');
  await game.guess('EABC');
  await expect(game.page.locator('.notes button')).toHaveText([...'????']);
  const clicks = ['Notes 2', 'A', 'Notes 3', 'Settle', 'B', 'Out', 'E', 'In', 'C', 'Close notes'];
  for (const name of clicks) await real.click(game.button(name));
  await expectNotes(game);
  await game.guess('CFBC');
  expect(JSON.parse((await cli('stats', '--json')).stdout)).toMatchObject({ won: 1, assisted: 0 });
});

test('notes are taken by keyboard alone, spoken and saved', async ({
  desktop,
  game,
  real,
  launch,
}) => {
  await game.play('CFBC');
  await game.guess('EABC');
  await expect.poll(desktop.focused).toBe(real.id);
  desktop.xdotool('key', 'ctrl+e', 'Right', 'a');
  await expect(game.page.locator('[aria-live]').first()).toHaveText('Position 2 is anything but A');
  desktop.xdotool('key', 'Right', 'shift+b', 'Up', 'c', 'Up', 'e', 'Escape', 'd');
  await game.expectEntry('D[_]__');
  await game.app.close();
  await expectNotes(await launch());
});

test('rows have numbers; a message lights the one it names, and the coach those contradicted', async ({
  desktop,
  game,
  real,
}) => {
  await game.play('CFBC');
  await game.guess('DDEE', 'AABC');
  await expect.poll(desktop.focused).toBe(real.id);
  desktop.xdotool('type', 'aabc\r');
  await expect(game.page.locator('.highlighted .number')).toHaveText('2');
  await game.flip('Coach');
  desktop.xdotool('key', 'ctrl+BackSpace', 'd');
  await expect(game.page.locator('.against .number')).toHaveText(['1']);
  desktop.xdotool('type', 'abc\r');
  await expect(game.message).toContainText('Row 1 rules out');
  await expect(game.page.locator('.highlighted .number')).toHaveText('1');
});

test('the board’s name picks the last custom board, and marks the daily game until it is played', async ({
  desktop,
  game,
  real,
  cli,
}) => {
  const picker = game.page.locator('.picker');
  await cli('new', '5x8');
  await cli('new', 'masterbrain');
  await expect(picker).toHaveAccessibleDescription(/daily game is waiting/);
  desktop.xdotool('mousemove', 0, 0);
  await real.click(picker);
  await real.click(game.page.getByRole('button', { name: /^Custom 5×8/ }));
  await expect(picker).toContainText('Custom 5×8');

  await cli('daily', 'wbmind');
  await cli('run', 'false');
  await expect(game.page.locator('status-strip')).toContainText(/Daily.*false/s);
  await game.giveUp();
  await real.click(game.button('New game'));
  await expect(picker).toContainText('WBMind');
  await expect(picker).toHaveAccessibleDescription('Choose a game');
});

test('it comes back to its place after a larger board or size', async ({ game, real, cli }) => {
  const before = real.box();
  for (const [grow, shrink] of [
    [() => cli('new', '6x10'), () => cli('new', 'wbmind')],
    [() => game.menu('View', 'Size', '200%'), () => game.menu('View', 'Size', '100%')],
  ]) {
    await grow();
    await expect.poll(() => real.box().x).toBeLessThan(before.x);
    await shrink();
    await expect.poll(real.box).toEqual(before);
  }
});

test('with the dark theme, menus open dark', async ({ desktop, launch, home }) => {
  writeFileSync(
    join(home, 'settings.json'),
    '{"version":1,"settings":{"theme":"dark"},"place":null}',
  );
  await launch();
  await clickAt(desktop, await desktop.window(), 28, 16);
  const menu = await until(() => desktop.openMenus()[0]);
  // The mean green of the last 25,000 pixels, which take four bytes each.
  const brightness = () => {
    const pixels = execFileSync('xwd', ['-silent', '-id', String(menu)], {
      env: desktop.env,
    }).subarray(-100_000);
    return pixels.filter((_, i) => i % 4 === 1).reduce((sum, green) => sum + green, 0) / 25_000;
  };
  await expect.poll(() => Math.abs(brightness() - 55)).toBeLessThan(30);
  desktop.xdotool('key', 'Escape');
});

test('statistics say why assisted wins leave the chart empty', async ({ game, home }) => {
  appendHistory(
    home,
    madeUpGames(1).map((each) => ({ ...each, moves: [each.code], left: null, assisted: true })),
  );
  await game.menu('Project', 'Statistics');
  await expect(game.page.getByRole('main')).toContainText('wins so far were assisted');
});
