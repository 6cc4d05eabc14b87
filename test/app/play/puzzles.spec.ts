import { join } from 'node:path';
import { parseAnyId } from '../../../shared/solver/puzzles.ts';
import { allCodes } from '../../support/boards.ts';
import { expect, test } from '../../support/fixtures.ts';
import { sidemind } from '../../support/game.ts';

const json = async (cli, ...args) => JSON.parse((await cli(...args, '--json')).stdout);

test('a puzzle is solved, shared, missed, explained and resumed, and its figures travel', async ({
  launch,
  cli,
  env,
  home,
}) => {
  let game = await launch();
  const { id, symbols, rows, ...rest } = await json(cli, 'puzzle');
  expect(rest).toEqual({ level: 1, repeats: true });
  const { steps } = await json(cli, 'explain', '--symbols', symbols, ...rows);
  await cli('play', id);
  await expect(game.rows).toHaveCount(rows.length);
  await game.guess(steps.at(-1).positions.join(''));
  await expect(game.message).toContainText(
    'Solved, unaided. You are at level 1, with 1 of 3 marks.',
  );
  await game.button('Share').click();
  await expect.poll(game.clipboard).toContain(id);

  await game.button('Next puzzle').click();
  await expect(game.button('Skip')).toBeVisible();
  await cli('puzzle', '--level', '2');
  await expect(game.page.locator('.picker')).toContainText('Level 2');
  await game.menu('Game', 'Sharing', 'Copy game ID');
  await expect.poll(game.clipboard).toMatch(/^\w{5}-\w{5}$/);
  const { board, code, guesses } = parseAnyId(await game.clipboard());
  const wrongCode = allCodes(board).find((each) => ![code, ...guesses].includes(each));
  await game.page.keyboard.type(`${wrongCode}\n`);
  await expect(game.message).toContainText('Try again uncounted');
  await expect(game.page.locator('.row.highlighted')).toHaveCount(1);
  await game.button('see the reasons').click();
  await expect(game.page.getByRole('listitem').last()).toContainText([...code].join(' · '));

  await game.kill();
  game = await launch();
  await expect(game.page.locator('footer')).toContainText('Uncounted');
  await game.menu('Project', 'Statistics');
  await expect(game.page.getByRole('main')).toContainText(/2\s+played\s*1\s+unaided\s*1\s+level/);

  const elsewhere = (...args) =>
    sidemind({ ...env, SIDEMIND_HOME: join(home, 'other') }, ...args).done;
  await cli('export', join(home, 'out.json'));
  expect((await elsewhere('import', join(home, 'out.json'))).stdout).toContain(
    '0 games and 2 puzzles',
  );
  expect((await elsewhere('import', join(home, 'out.json'))).stdout).toContain('2 already here');
  expect(await json(elsewhere, 'stats')).toMatchObject({
    played: 0,
    puzzles: { played: 2, solved: 1, missed: 1, level: 1, marks: 1 },
  });

  await game.choose('Level 9');
  await expect(game.page.locator('.picker')).toContainText('Level 9');
});
