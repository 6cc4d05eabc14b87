import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { expect, test } from '../support/fixtures.ts';
import { seeded } from '../support/random.ts';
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
        ...(over ? [] : [JSON.parse(read('games.json')).current.game]),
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
          await game.send({ type: moves.pick(['give-up', 'next-game', 'next-game']) });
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
