import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { root } from '../../../build/setup/shell.js';
import { EstimateStore } from '../../../electron/store/estimate-store.ts';
import { hashText } from '../../../shared/base/text.ts';
import { sessionFormat } from '../../../shared/formats/stored-session.ts';
import { tablesOf } from '../../../shared/play/session.ts';
import { expect, test } from '../../support/fixtures.ts';
import { runtime } from '../../support/game.ts';
import { repeatUntil, ROOT_FLAGS, start } from '../../support/processes.ts';
import { seeded } from '../../support/random.ts';
import { fullOrShort } from './length.ts';

test('kills at random moments lose no shown clue and count no game twice', async ({
  launch,
  home,
}) => {
  const moments = seeded('kills');
  const moves = seeded('moves');
  /** The most rows that each game was seen with, and whether it was seen to end. */
  const seen = new Map();
  const read = (name) =>
    existsSync(join(home, name)) ? readFileSync(join(home, name), 'utf8') : '';

  for (let kills = 0; ; kills++) {
    const game = await launch();
    await expect(game.message).not.toContainText('damaged');
    const history = read('history.jsonl')
      .split('\n')
      .filter(Boolean)
      .map((line) => JSON.parse(line));
    const recorded = history.map(({ id }) => id);
    expect(recorded).toEqual([...new Set(recorded)]);
    for (const [id, { rows, over }] of seen) {
      const stored = [
        ...history,
        ...(over ? [] : [sessionFormat.parse(read('games.json')).current.game]),
      ].find((each) => each.id === id);
      expect(stored?.moves.length, `game ${id} after ${kills} kills`).toBeGreaterThanOrEqual(rows);
    }
    if (kills === fullOrShort(200, 8)) break;

    await game.page.exposeFunction('saw', (id, rows, over) => {
      if (rows > 0) seen.set(id, { rows, over });
    });
    await game.page.evaluate(() =>
      window.sidemind.onView(({ game }) =>
        window.saw(game.id, game.rows.length, game.status !== 'playing'),
      ),
    );
    // Plays until the kill makes it throw.
    const playing = (async () => {
      for (;;) {
        const guess = Array.from({ length: 4 }, () => moves.pick('abcdef')).join('');
        await game.page.keyboard.type(`${guess}\n`);
        if (moves.below(3) === 0) {
          await game.confirm({ type: moves.pick(['give-up', 'next-game', 'next-game']) });
        }
      }
    })().catch(() => {});
    // This sleep waits for nothing: it picks the random moment of the kill.
    await delay(60 + moments.below(400));
    await game.kill();
    await playing;
  }
  expect(seen.size).toBeGreaterThan(0);
});

// Each step of a migration ends in a rename or a removal, so these are the states that a kill can leave.
test('a kill at each step of the migration loses nothing', async ({
  desktop,
  env,
  home,
  launch,
}) => {
  const sample = join(root, 'test/fixtures/fac5978');
  const oldGames = readFileSync(join(sample, 'games.json'), 'utf8');
  const { commands } = JSON.parse(readFileSync(join(sample, 'durations.json'), 'utf8'));
  const notesOf = (text) =>
    tablesOf(sessionFormat.parse(text)).map(({ game, entry }) => [game.id, entry]);
  const backupName = `games.json.version-1-${hashText(oldGames).toString(36)}`;

  for (const [step, file] of ['durations.json', backupName, 'games.json'].entries()) {
    const folder = join(home, String(step));
    cpSync(sample, folder, { recursive: true });
    const isRemoval = step === 0;
    const calls = isRemoval ? '/^unlink' : '/^rename';
    const path = join(folder, isRemoval ? file : `${file}.sidemind-tmp`);
    const kill = ['-P', path, '-e', `trace=${calls}`, '-e', `inject=${calls}:signal=KILL`];
    const app = start('strace', [...kill, runtime.executable, root, ...ROOT_FLAGS], {
      env: { ...env, SIDEMIND_HOME: folder },
      stdio: 'ignore',
    });
    // A key makes it save.
    await repeatUntil(
      () => app.signalCode,
      () => desktop.xdotool('key', 'Right', 'Left'),
      200,
    );
    expect(readFileSync(join(folder, 'games.json'), 'utf8')).toBe(oldGames);

    const game = await launch({ SIDEMIND_HOME: folder });
    await game.send({ type: 'move-cursor', by: 1 });
    await game.send({ type: 'move-cursor', by: -1 });
    await game.expectEntry('A[_]__');
    await game.app.close();
    expect(notesOf(readFileSync(join(folder, 'games.json'), 'utf8'))).toEqual(notesOf(oldGames));
    expect(readFileSync(join(folder, backupName), 'utf8')).toBe(oldGames);
    expect(readdirSync(folder)).not.toContain('durations.json');
    const estimates = new EstimateStore(folder);
    for (const { hash, runsMs } of commands) expect(estimates.runsOf(hash).runsMs).toEqual(runsMs);
  }
});
