// A job that waits for an answer says so, and one that is working does not.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BIN, output, until } from '../support/processes.ts';
import { expect, holdIn, settled, test, writeScript } from './fixtures.ts';

const NEVER_LONG = { variables: { SIDEMIND_AFTER: '600' } };
const ASKING = { state: 'running', asking: true };

/** Each line, and the keys that end it. */
const QUESTIONS = [
  ['rm -i old', 'y'],
  ['read name', 'Ada'],
  ["python3 -c 'input()'", 'Ada'],
  ['ssh-keygen -y -f key', 'secret'],
  ['bash one-key', 'y'],
];

for (const [name, prefix, questions] of [
  ['bash', '', QUESTIONS],
  ['zsh', '', QUESTIONS.slice(0, 2)],
  ['fish', '', QUESTIONS.slice(0, 1)],
  ['bash', `${BIN} run `, QUESTIONS.slice(2)],
]) {
  test(`${name}: questions through ${prefix ? 'run' : 'the hook'}, however short the job`, async ({
    terminal,
    jobs,
  }) => {
    const shell = await terminal(name, NEVER_LONG);
    writeFileSync(join(shell.folder, 'old'), '');
    output('ssh-keygen', ['-t', 'ed25519', '-N', 'secret', '-f', join(shell.folder, 'key')]);
    writeFileSync(join(shell.folder, 'one-key'), 'read -n 1');
    // The first question starts the app.
    for (const [line, answer] of questions) {
      shell.type(prefix + line);
      await expect.poll(async () => (await jobs())[0], line).toMatchObject(ASKING);
      shell.type(answer);
      await settled(shell);
      // A quick command that was only typed leaves no result.
      const passed = expect.objectContaining({ state: 'passed' });
      await expect.poll(async () => (await jobs())[0]).toEqual(prefix ? passed : undefined);
    }
  });
}

test('the clock stands still at a question, which the estimate leaves out', async ({
  terminal,
  jobs,
  cli,
  remembered,
}) => {
  await cli();
  const shell = await terminal('bash');
  const release = holdIn(shell);
  writeScript(shell, 'deploy', './hold; read answer; ./hold');
  const began = performance.now();
  shell.type('./deploy');
  await expect.poll(jobs).toMatchObject([{ state: 'running' }]);
  expect((await jobs())[0]).not.toHaveProperty('asking');

  release(0);
  const [asking] = await until(async () => (await jobs())[0].asking && jobs());
  const asked = performance.now();
  expect((await cli('jobs')).stdout).toMatch(/^deploy\tneeds you/i);
  await until(() => performance.now() - asked > 1000);
  expect(await jobs()).toEqual([asking]);

  const questionMs = performance.now() - asked;
  shell.type('yes');
  await expect.poll(async () => (await jobs())[0]).not.toHaveProperty('asking');
  release(0);
  await settled(shell);
  expect(remembered()[0].runsMs[0]).toBeLessThan(performance.now() - began - questionMs);
});

test("hidden echo, polling, and another program's reading are no questions", async ({
  terminal,
  jobs,
  cli,
}) => {
  await cli();
  const shell = await terminal('zsh');
  const release = holdIn(shell);
  writeScript(shell, 'spinner', 'stty -echo; ./hold; stty echo');
  writeFileSync(join(shell.folder, 'polling'), 'read -t 600');
  for (const [line, end] of [
    ['./spinner', () => release(0)],
    ['bash polling', () => shell.type('')],
    [`${BIN} run ./hold &`, () => release(0)],
    [`${BIN} run sh -c 'seq 500; ./hold' | more`, () => [release(0), shell.press('q')]],
  ]) {
    shell.type(line);
    // A question would have stopped the clock.
    await expect
      .poll(async () => (await jobs()).find(({ state }) => state === 'running')?.elapsedMs, line)
      .toBeGreaterThan(1800);
    expect((await jobs())[0], line).not.toHaveProperty('asking');
    end();
    await expect.poll(async () => (await jobs())[0].state).not.toBe('running');
    await settled(shell);
  }
});
