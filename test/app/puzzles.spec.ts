import { join } from 'node:path';
import { parseAnyId } from '../../shared/solver/puzzles.ts';
import { allCodes } from '../support/boards.ts';
import { expect, test } from '../support/fixtures.ts';
import { sidemind } from '../support/game.ts';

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
  await expect(game.message).toContainText('Solved, unaided. You are at level 2.');
  await game.button('Share').click();
  await expect.poll(game.clipboard).toContain(id);

  await game.button('Next puzzle').click();
  await expect(game.page.locator('.picker')).toContainText('Level 2');
  await game.menu('Game', 'Sharing', 'Copy game ID');
  await expect.poll(game.clipboard).toMatch(/^\w{5}-\w{5}$/);
  const { board, code, guesses } = parseAnyId(await game.clipboard());
  await game.page.keyboard.type(
    `${allCodes(board).find((each) => ![code, ...guesses].includes(each))}\n`,
  );
  await expect(game.message).toContainText('Try again uncounted');
  await expect(game.page.locator('.row.lit')).toHaveCount(1);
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
    puzzles: { played: 2, solved: 1, missed: 1, level: 1, bestLevel: 2 },
  });
});

test('games from the real world are read in their own symbols and clues', async ({ cli }) => {
  expect(await json(cli, 'solve', '--symbols', '123456', '1122=B')).toMatchObject({
    remaining: 256,
    guess: expect.stringMatching(/^[1-6]{4}$/),
  });
  for (const [symbols, code, guess] of [
    ['RGBYWK', 'RGBY', 'ygbr'],
    ['🔴🟢🔵🟡', '🔴🟢🔵🟡', '🟡🟢🔵🔴'],
    ['1234', '１２３４', '4231'],
    ['bB"\\', 'bB"\\', '\\B"b'],
  ])
    expect((await cli('score', '--symbols', symbols, code, guess)).stdout).toBe(
      '2 black, 2 white\n',
    );
  expect(await json(cli, 'strategy', '--symbols', '123456')).toMatchObject({
    tree: { guess: '1123' },
  });

  const lock = await json(
    cli,
    'explain',
    '--symbols',
    '0123456789',
    '--no-repeats',
    ...'682=1/0 614=0/1 206=0/2 738=0/0 780=0/1'.split(' '),
  );
  expect(lock.steps[0]).toMatchObject({
    rows: [4],
    positions: Array(3).fill('0124569'),
    counts: { 7: [0, 0] },
  });
  expect([lock.remaining, lock.steps.at(-1).positions]).toEqual([1, ['0', '4', '2']]);

  const bulls = (...rows) => cli('solve', '--board', 'bulls-and-cows', ...rows);
  expect(await bulls('0123=2B', '4567=1A1B')).toEqual(await bulls('0123=0/2', '4567=1', '1'));
  expect(await bulls('0123=2B')).toMatchObject({
    stdout: (await bulls('0123=2/0')).stdout,
    stderr: expect.stringContaining('as 2 blacks'),
  });

  expect(await cli('solve', '1122=B')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('sidemind solve --symbols 123456 1122=B'),
  });
  for (const rows of [['1234=0/0', '5612=0/0'], ['1234=1A2B']])
    expect((await cli('solve', ...rows)).stderr).toContain('--symbols 0123456789');
  expect(await cli('explain', '--symbols', 'RGB', 'RRR=0', 'RGG=3/0')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('RRR=0/0 (row 1)'),
  });
  for (const args of [
    ['solve', '--symbols', '1123'],
    ['score', '--symbols', 'RGB', 'RGB', 'RGX'],
    ['puzzle', '--level', '9'],
  ])
    expect((await cli(...args)).code).toBe(2);
});
