import { SITUATIONS } from '../../shared/words/ami.ts';
import { idOf } from '../support/boards.ts';
import { expect, test } from '../support/fixtures.ts';

test('WBMind is played to a win with the mouse, as its manual has it', async ({ game }) => {
  await game.play('ABBC');
  await expect(game.page).toHaveTitle('Sidemind');
  await game.button('A').click();
  await expect(game.message).toHaveText('Click A again to move on, or just type.');
  for (const name of ['A', 'B', 'B', 'B', 'Position 3', 'Position 4', 'D', 'Check guess'])
    await game.button(name).click();
  await expect(game.rows).toHaveAccessibleName('Guess 1: ABCD, 2 black, 1 white');
  await expect(game.rows.locator('i.black')).toHaveCount(2);
  await game.guess('abbc');
  await expect(game.page.getByLabel('Code: ABBC')).toBeVisible();
  await expect(game.message).toContainText('Cracked in 2');
});

test('MasterBrain is lost, and stays for study until Ready', async ({ game }) => {
  await game.play('3477', 'masterbrain');
  for (const name of ['2', '9', '3', '1', 'Position 2', '1', 'Done'])
    await game.button(name).click();
  await expect(game.rows).toHaveAccessibleName('Guess 1: 2131, 0 black, 1 white');
  await expect(game.message).toContainText('Ami');
  await game.guess('0001', '0002', '0003', '0004', '0005', '0006');
  await game.page.keyboard.type('0007');
  await game.button('Done').dblclick({ delay: 60 });
  await expect(game.page.getByLabel('Code: 3477')).toBeVisible();
  await expect(game.rows).toHaveCount(8);
  await game.button('Ready').click();
  await expect(game.rows).toHaveCount(0);
});

test('refusals say why, and modified keys type nothing', async ({ game }) => {
  await game.play('ABBC');
  for (const key of ['Control+a', 'Alt+b', 'Meta+c', 'd', 'Enter'])
    await game.page.keyboard.press(key);
  await game.expectEntry('D[_]__');
  await expect(game.message).toContainText('Positions 2, 3 and 4 are still empty');
  await game.page.keyboard.press('z');
  await expect(game.message).toContainText('“Z” is not on this board');
});

test('Enter presses a control only when it was tabbed to', async ({ game }) => {
  await game.play('ABBC');
  await game.button('F').click();
  await game.guess('aaaa');
  await game.button('Give up').focus();
  await game.page.keyboard.press('Enter');
  await expect(game.page.getByLabel('Code: ABBC')).toBeVisible();
});

test('the Game menu changes boards, clue rules and difficulty, keeping each game', async ({
  game,
}) => {
  await game.play('ABBC');
  await game.guess('CCBE');
  await game.menu('Game', 'Board', 'Difficulty', 'A–J (10 letters)');
  await expect(game.button('J')).toBeVisible();
  await game.menu('Game', 'Board', 'Difficulty', '1994 clues');
  await expect(game.page.getByText('1994 clues · A–J')).toBeVisible();
  await game.play('ABBC', 'wbmind', { clues: '1994' });
  await game.guess('CCBE');
  await expect(game.rows).toHaveAccessibleName('Guess 1: CCBE, 1 black, 2 white');
  await game.menu('Game', 'Board', 'Difficulty', '1994 clues');
  await expect(game.rows).toHaveAccessibleName('Guess 1: CCBE, 1 black, 1 white');
});

test('a game ID is copied, and played from its page', async ({ game }) => {
  await game.play('FEED');
  await game.menu('Game', 'Sharing', 'Copy game ID');
  await expect.poll(game.clipboard).toBe(idOf('FEED'));
  await game.page.keyboard.press('ControlOrMeta+o');
  const field = game.page.getByRole('textbox', { name: 'Game ID' });
  await field.fill('<b>no</b>');
  await field.press('Enter');
  await expect(game.message).toContainText('A game ID has 8');
  await expect(field).toHaveValue('<b>no</b>');
  await field.fill(idOf('3477', 'masterbrain').toLowerCase());
  await field.press('Enter');
  await expect(game.button('Done')).toBeVisible();
  await game.guess('3477');
  await expect(game.button('Ready')).toBeVisible();
});

test('help and About open in the window, and Escape returns', async ({ game }) => {
  await game.page.keyboard.press('F1');
  await expect(game.page.getByRole('main')).toContainText(/How to play.*An example.*Keys.*Quit/s);
  await expect(game.page.getByRole('main')).toContainText(/ends a streak.*daily game.*Jobs/s);
  await game.menu('Project', 'Jobs');
  await expect(game.page.getByRole('main')).toContainText(
    /Run this once.*sidemind init --install/s,
  );
  await game.menu('Project', 'About');
  await expect(game.page.getByRole('main')).toContainText(/Sophocles Metsis.*Dana McPhee/s);
  await game.page.keyboard.press('Escape');
  await expect(game.button('Check guess')).toBeVisible();
  await game.play('3477', 'masterbrain');
  await game.page.keyboard.press('F1');
  await expect(game.page.getByLabel('2103 earns 1 black, 1 white')).toBeVisible();
});

test('Ami joins any board when asked', async ({ game }) => {
  await game.play('ABBC');
  await game.guess('EEEE');
  await expect(game.message).not.toContainText('Ami');
  await game.flip('Ami comments on every board');
  await game.guess('DDDD');
  await expect(game.message).toContainText('Ami');
});

test('every remark of Ami’s fits the message area in every font', async ({ game }) => {
  await game.play('3477', 'masterbrain');
  for (const theme of ['light', 'workbench']) {
    const tooLong = await game.message.evaluate(
      async (area, [name, lines]) => {
        document.documentElement.dataset.theme = name;
        area.getBoundingClientRect();
        await document.fonts.ready;
        return lines.filter((line) => {
          area.querySelector('p').replaceChildren(area.querySelector('b'), ` ${line}`);
          return area.scrollHeight > area.clientHeight;
        });
      },
      [theme, SITUATIONS.flatMap(([, lines]) => lines)],
    );
    expect(tooLong).toEqual([]);
  }
});
