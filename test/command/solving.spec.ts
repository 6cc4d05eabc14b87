import { expect, test } from '../support/command.ts';

const json = async (cli, ...args) => JSON.parse((await cli(...args, '--json')).stdout);

test('solve and strategy answer from the command line', async ({ cli }) => {
  expect(await json(cli, 'solve', 'aabc=2b')).toMatchObject({
    remaining: 105,
    exact: true,
    guess: expect.stringMatching(/^[A-F]{4}$/),
  });
  expect(await json(cli, 'solve', 'AABC=4/0')).toMatchObject({ expected: 0, winChance: 1 });
  const misses = [...'ABCD'].map((letter) => `${letter.repeat(4)}=0/0`);
  expect(await json(cli, 'solve', '--tries', '4', ...misses)).toMatchObject({
    remaining: 16,
    triesLeft: 0,
    winChance: 0,
  });
  expect(await json(cli, 'strategy')).toMatchObject({
    total: 5625,
    max: 6,
    tree: { guess: 'AABC', next: { '0/0': {} } },
  });
  expect((await cli('strategy', '--method', 'knuth')).stdout).toContain('Total: 5801');
  expect(await cli('solve', 'AAAA=0/0', 'CCDD=1/0', 'AABB=3/0')).toMatchObject({
    code: 1,
    stdout: '',
    stderr: expect.stringContaining('AAAA=0/0 (row 1) and AABB=3/0 (row 3)'),
  });
  for (const args of [
    ['solve', 'ABCD=3/1'],
    ['solve', 'ABCD'],
    ['solve', '--board', '7x10'],
    ['strategy', '--board', '5x9'],
  ]) {
    expect((await cli(...args)).code).toBe(2);
  }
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
  ]) {
    expect((await cli('score', '--symbols', symbols, code, guess)).stdout).toBe(
      '2 black, 2 white\n',
    );
  }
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
  expect(lock.remaining).toBe(1);
  expect(lock.steps.at(-1).positions).toEqual(['0', '4', '2']);

  const bulls = (...rows) => cli('solve', '--board', 'bulls-and-cows', ...rows);
  expect(await bulls('0123=2B', '4567=1A1B')).toEqual(await bulls('0123=0/2', '4567=1', '1'));
  expect(await bulls('0123=2B')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('Write 2/0 for bulls (blacks), or 0/2 for cows'),
  });

  expect(await cli('solve', '1122=B')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('sidemind solve --symbols 123456 1122=B'),
  });
  for (const rows of [['1234=0/0', '5612=0/0'], ['1234=1A2B']]) {
    expect((await cli('solve', ...rows)).stderr).toContain('--symbols 0123456789');
  }
  expect(await cli('explain', '--symbols', 'RGB', 'RRR=0', 'RGG=3/0')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('RRR=0/0 (row 1)'),
  });
  for (const args of [
    ['solve', '--symbols', '1123'],
    ['score', '--symbols', 'RGB', 'RGB', 'RGX'],
    ['puzzle', '--level', '13'],
    ['puzzle', '--daily', '2027-02-30'],
    ['puzzle', '--daily', '--level', '2'],
  ]) {
    expect((await cli(...args)).code).toBe(2);
  }
});

test('the daily puzzle of a date is printed, and each step of its proof names a technique', async ({
  cli,
}) => {
  const puzzle = JSON.parse((await cli('puzzle', '--daily', '2027-01-07', '--json')).stdout);
  expect(puzzle).toMatchObject({ id: 'NFJ6F-C1C6A', level: 7 });
  const { stdout } = await cli('explain', '--json', '--symbols', puzzle.symbols, ...puzzle.rows);
  const suppose = JSON.parse(stdout).steps.find(({ technique }) => technique === 'suppose');
  expect(suppose.text).toMatch(/^Suppose .* That cannot be, so /);
});
