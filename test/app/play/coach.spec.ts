import { score } from '../../../shared/rules/score.ts';
import { expect, test } from '../../support/fixtures.ts';
import { readHistory } from '../../support/history.ts';

async function pressHint(game) {
  const said = await game.message.textContent();
  await game.page.keyboard.press('Control+t');
  await expect(game.message).not.toHaveText(said);
}

test('hints give reasons and write notes, from a worker loaded on first use, and mark the game', async ({
  game,
  home,
}) => {
  await game.play('CFBC');
  await game.guess('AABC', 'DEBB');
  expect(game.page.workers()).toEqual([]);
  await game.send({ type: 'cross', symbol: 'C' });
  await expect(game.button('C')).toHaveClass(/crossed/);
  await game.button('Hint').click();
  await expect(game.message).toContainText(
    'You noted that C is out, but the clues do not show that.',
  );
  await expect(game.button('C')).not.toHaveClass(/crossed/);
  await game.button('Hint').click();
  await expect(game.message).toContainText('Try “Count the squares” on row 2.');
  await expect(game.button('B')).toHaveAccessibleDescription('');
  await game.button('Hint').click();
  await expect(game.message).toContainText(
    'With two Bs, row 2 would earn at least two squares, so there is no second B.',
  );
  await expect(game.page.locator('.row.highlighted .peg.highlighted')).toHaveText(['B', 'B']);
  await expect(game.button('B')).toHaveAccessibleDescription('at most 1');
  await game.button('12 left').click();
  await expect(game.message).toHaveText(/12 fit:( [A-F]{4}){12}/);
  await game.button('Best guess').click();
  await expect(game.message).toContainText(/[A-F]{4} is best/);
  expect((await game.entry()).replace(/\W/g, '')).toBe(
    (await game.message.innerText()).slice(0, 4),
  );
  await game.guess('CFBC');
  expect(readHistory(home).games).toMatchObject([{ assisted: true }]);
});

test('a Suppose is shown whole and apart from the notes, and Escape puts it away', async ({
  game,
}) => {
  const { page } = game;
  await game.send({ type: 'lesson', technique: 'suppose' });
  await expect(game.button('Skip')).toBeVisible();
  const place = await game.button('Position 1').boundingBox();
  await pressHint(game);
  await pressHint(game);
  const lines = game.message.locator('.line');
  await expect(lines.first()).toContainText('Suppose position');
  await expect(lines.last()).toContainText('That cannot be');
  await expect(lines.last()).toHaveCSS('font-weight', '700');
  for (const line of await lines.all()) await expect(line).toBeInViewport({ ratio: 1 });
  expect(await game.button('Position 1').boundingBox()).toEqual(place);
  expect((await page.locator('hint-step').boundingBox()).y).toBeGreaterThan(place.y + place.height);

  const supposed = page.locator('.notes .supposed');
  const lit = page.locator('.row.highlighted');
  await expect(lit).toHaveCount(2);
  await lines.nth(1).hover();
  await expect(lit).toHaveCount(1);
  await lines.last().focus();
  await expect(supposed).toHaveCount(0);
  await lines.first().focus();
  await expect(supposed).not.toHaveCount(0);
  await page.keyboard.press('Escape');
  await expect(supposed).toHaveCount(0);
  await expect(game.message).toContainText('Just one code fits');
});

test('nothing of a hint shows before its cost is accepted, and Back returns to a step', async ({
  game,
}) => {
  const { page } = game;
  await game.send({ type: 'daily' });
  await expect(page.getByText('Daily WBMind')).toBeVisible();
  for (const keys of ['Control+Shift+t', 'Control+l', 'Control+t']) {
    await page.keyboard.press(keys);
    await expect(game.message).toContainText('count as assisted');
    await expect(page.locator('footer')).not.toContainText('left');
    await game.expectEntry('[_]___');
    await page.keyboard.press('Backspace');
    await expect(game.message).not.toContainText('count as assisted');
  }

  await game.send({ type: 'play-id', id: 'RV7YS-00F4Y' });
  await expect(page.getByText('Level 5')).toBeVisible();
  await pressHint(game);
  await expect(game.message).toContainText('earns no mark');
  await expect(page.locator('.row.highlighted')).toHaveCount(0);
  await pressHint(game);
  await pressHint(game);
  await expect(game.message).toContainText('Step 1');
  await expect(game.button('Back')).toHaveCount(0);
  const first = await game.message.textContent();
  await pressHint(game);
  await pressHint(game);
  await expect(game.message).toContainText('Step 2');
  await game.button('Back').click();
  await expect(game.message).toHaveText(first);
  await pressHint(game);
  await expect(game.message).toContainText('Step 2');
});

test('a hint offers its guess, and does not overwrite what has been typed', async ({ game }) => {
  await game.page.keyboard.type('ff');
  await game.page.keyboard.press('Control+t');
  await expect(game.message).toContainText('AABC is best.');
  await game.expectEntry('FF[_]_');
  await game.button('Use it').click();
  await expect.poll(async () => (await game.entry()).replace(/\W/g, '')).toBe('AABC');
});

test('a hint still being worked out is dropped when the position changes', async ({ game }) => {
  await game.play('ABCDEF', '6x10');
  await game.page.keyboard.type('JJJJJJ');
  const workerClosed = game.page
    .waitForEvent('worker')
    .then((started) => started.waitForEvent('close'));
  // Held up until it is cancelled, however fast this machine is.
  await game.page.evaluate(() => {
    Worker.prototype.postMessage = () => {};
  });
  await game.button('Hint').click();
  await expect(game.page.getByRole('progressbar', { name: 'Thinking' })).toBeVisible();
  await game.page.keyboard.press('Enter');
  await workerClosed;
  await expect(game.page.getByRole('progressbar')).toHaveCount(0);
});

test('the coach counts the codes left, and warns before a ruled-out guess', async ({ game }) => {
  await game.play('CFBC');
  await game.flip('Coach');
  await game.guess('AABC');
  await expect(game.page.getByLabel('105 codes left')).toBeVisible();
  await game.page.keyboard.type('DDDD\n');
  await expect(game.message).toContainText('Row 1 rules out DDDD');
  await game.page.keyboard.press('Enter');
  await expect(game.rows).toHaveCount(2);
});

test('the review leads with the move that mattered, to try again uncounted', async ({
  game,
  home,
}) => {
  await game.play('CFBC');
  await game.guess('AABC', 'DDDD', 'CFBC');
  await game.button('Review').click();
  await expect(game.page.getByRole('main')).toContainText('Row 2 mattered most. DDDD could leave');
  await expect(game.page.getByRole('listitem').nth(1)).toContainText('Row 1 had ruled out DDDD.');
  await game.button('Try again from here').click();
  await expect(game.rows).toHaveAccessibleName('Guess 1: AABC, 2 black, 0 white');
  await expect(game.page.locator('.picker')).toContainText('Practice');
  await expect(game.message).toContainText('This is a new code that fits the same clues.');
  // The old code would have ended the game.
  await game.guess('CFBC');
  await expect(game.message).toHaveText(
    /^CFBC is better than your earlier DDDD\. It saves 0\.\d guesses on average\.$/,
  );
  expect(readHistory(home).games).toHaveLength(1);
});

test('the review praises a game in which nothing mattered, and a retry keeps the only code that fits', async ({
  game,
}) => {
  await game.play('CCDD');
  await game.guess('AABB', 'CCDD');
  await game.button('Review').click();
  await expect(game.page.getByRole('main')).toContainText('Well played. Row 2 told you most');

  await game.play('FFFF');
  await game.guess('AABC', 'DDEE', 'AAAA', 'FFFF');
  await game.button('Review').click();
  await game.button('Try again from here').click();
  await expect(game.message).toContainText('The code is the same, as no other fits the clues.');
  await game.guess('FFFF');
  await expect(game.message).toHaveText(
    'Cracked in 3, in practice. FFFF is better than your earlier AAAA.',
  );
});

test('Ami finds the player’s code, and the clue that was wrong', async ({ game }) => {
  const { page, message } = game;
  const code = 'FEED';
  await game.choose('You hide, Ami guesses');
  await expect(message).toContainText('Think of a code');
  for (const name of ['3 black', '1 white', 'Give clue']) await game.button(name).click();
  await expect(message).toContainText('That clue cannot exist');

  async function answerUntil(ending, lieInRow?) {
    let asked = await message.innerText();
    while (!ending.test(asked)) {
      // Ami's question ends with her guess and a question mark.
      const { black, white } = score(code, asked.slice(-5, -1), 'standard');
      const played = await game.rows.count();
      await page.keyboard.type(played === lieInRow ? '11\n' : `${black}${white}\n`);
      await expect(game.rows).toHaveCount(played + 1);
      await expect(message).not.toHaveText(asked);
      asked = await message.innerText();
    }
  }
  await game.button('Restart').click();
  await expect(message).toContainText('Think of a code');
  await answerUntil(/contradict/, 0);
  await page.getByLabel('Your code').fill(code);
  await page.keyboard.press('Enter');
  await expect(message).toContainText('Row 1 should be 0 black, 0 white');
  await game.button('Give clue').click();
  await expect(message).toContainText('What is the clue');
  const played = await game.rows.count();
  await page.keyboard.press('Escape');
  await game.choose('You hide, Ami guesses');
  await expect(message).toContainText('What is the clue');
  await expect(game.rows).toHaveCount(played);
  await answerUntil(/Got it/);
  await expect(game.rows.last()).toHaveAccessibleName(/FEED, 4 black/);
});

test('You hide is resumed after a restart', async ({ launch }) => {
  let game = await launch();
  await game.choose('You hide, Ami guesses');
  await expect(game.message).toContainText('Think of a code');
  await game.guess('00');
  await expect(game.message).toContainText('So A, B and C are out. 81 codes fit.');
  await game.kill();
  game = await launch();
  await expect(game.rows).toHaveAccessibleName('Guess 1: AABC, 0 black, 0 white');
  await expect(game.message).toContainText('What is the clue');
});
