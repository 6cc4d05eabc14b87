// A whole game, against what a real screen reader says.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sidemind } from '../support/game.ts';
import { until } from '../support/processes.ts';
import { expect, test } from './fixtures.ts';

/** Orca speaks through a real server, whose log has each utterance as it arrives. */
async function startOrca(desktop) {
  const { folder, env } = desktop;
  const config = join(folder, '.config/speech-dispatcher');
  mkdirSync(config, { recursive: true });
  writeFileSync(join(folder, '.libao'), 'default_driver=null\n');
  writeFileSync(join(config, 'speechd.conf'), 'AudioOutputMethod "libao"\n');
  const socket = env.SPEECHD_ADDRESS.split(':')[1];
  desktop.launch('speech-dispatcher', '-s', '-t0', '-l5', '-L', folder, '-S', socket);
  const log = () => readFileSync(join(folder, 'speech-dispatcher.log'), 'utf8');
  await until(() => log().includes('waiting for clients'));
  // It refuses to start while the same user has another Orca, on any desktop.
  const refused = desktop.launch('orca').done.then(({ stdout, stderr }) => {
    throw new Error(`Orca ended: ${stdout}${stderr}`);
  });
  const spoken = () =>
    [...log().matchAll(/Queueing message \|(.*?)\| with priority/gs)]
      .map(([, text]) => text.replace(/<.*?>/g, '').trim())
      .filter(Boolean);
  await Promise.race([refused, until(() => spoken().join().includes('Screen reader on'))]);
  return spoken;
}

test('a whole game and a puzzle are played by ear', async ({ desktop, launch, work, env }) => {
  test.slow();
  const spoken = await startOrca(desktop);
  const game = await launch();
  /** Presses keys, and returns all that was said up to the words expected. */
  async function hear(keys, words) {
    const before = spoken().length;
    if (keys) desktop.xdotool('key', ...keys.split(' '));
    const heard = () => spoken().slice(before).join(' | ');
    await expect.poll(heard, `after ${keys}`).toMatch(words);
    return heard();
  }
  async function guess(code, clue) {
    for (const [i, letter] of [...code].entries()) {
      await hear(letter.toLowerCase(), `${letter} in position ${i + 1}`);
    }
    return hear('Return', clue);
  }

  await expect.poll(() => spoken().join()).toMatch('Focus mode');
  await Promise.all([hear('', 'New game'), game.play('ABBC')]);
  await guess('ABCD', 'Guess 1: A B C D, 2 black, 1 white');
  for (let twice = 0; twice < 2; twice++) await hear('z', 'is not on this board');

  await hear('F1', 'How to play');
  await hear('Escape', 'Board');
  await guess('FFEE', 'Held back');
  await hear('Return', 'Guess 2: F F E E, 0 black, 0 white');

  await hear('alt+Tab', /Work|inaccessible|tab/i);
  await work.expectKeyboard();
  await hear('alt+Tab', 'Try 3 of 10');
  await hear('ctrl+j', 'Jumped to monitor 2 of 3');
  await hear('ctrl+alt+shift+m', '');
  await until(() => desktop.windows().length === 0);
  await hear('ctrl+alt+shift+m', 'Try 3 of 10');

  await guess('ABBC', /Cracked in 3/);
  for (let twice = 0; twice < 2; twice++) await hear('ctrl+n', 'New game');

  /** Presses a key, and waits for its answer, until the words have been heard. */
  async function pressUntil(key, answer, words) {
    const before = spoken().length;
    const heard = () => spoken().slice(before).join(' | ');
    for (let presses = 0; presses < 20 && !words.test(heard()); presses++) await hear(key, answer);
    expect(heard()).toMatch(words);
    return heard().match(words);
  }

  await hear('shift+Tab', /WBMind.*push button/);
  await hear('Return', /Games/);
  await pressUntil('Tab', /button/, /Daily puzzle.*Level \d+.*New/);
  await pressUntil('Tab', /button/, /Level 1, Count the blacks, 0 of 3 marks/);
  await hear('Tab', /Lesson.*button/);
  await hear('Escape', /Board/);
  await hear('b', 'B in position 1');

  const dealt = sidemind(env, 'play', 'TDY14-80K0N').done;
  await Promise.all([hear('', 'Guess 3: A B B, 2 black, 0 white'), dealt]);
  await pressUntil('Tab', /button/, /Reuse row 2.*Guess 2: B A A, 0 black, 1 white/);
  await hear('ctrl+e', 'Notes for position 1');
  await hear('Down', 'the symbol that must be there');
  await hear('space', 'Note one thing to suppose');
  await hear('a', /Position 1 is A.*only supposed/);
  await hear('space', /the opposite is true: A is not in position 1/);
  desktop.xdotool('key', 'Escape');
  await game.button('Hint').waitFor();
  await pressUntil('ctrl+t', /\w\./, /Row 1 earned no squares, so A and C are out/);
  const [, answer] = await pressUntil('ctrl+t', /\w\./, /(\w \w \w) is the only code/);
  await pressUntil('Tab', /button/, /\bA\W+push button.*crossed off/);
  await hear(`${answer.toLowerCase()} Return`, 'Solved, assisted');

  await hear('ctrl+s', 'Statistics');
  await pressUntil('Down', /\w/, /1 played/);

  // Only the welcome speaks of the mouse.
  const afterWelcome = spoken().filter((words) => !words.startsWith('Find the hidden code'));
  expect(afterWelcome.filter((words) => words.includes('Click'))).toEqual([]);
});
