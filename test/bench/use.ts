// How the app answers, and how it holds up, in use.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { appendHistory } from '../../electron/store/history.ts';
import { boardOf } from '../support/boards.ts';
import { launchGame } from '../support/game.ts';
import { madeUpGames } from '../support/history.ts';
import { start } from '../support/processes.ts';
import { seeded } from '../support/random.ts';
import { launchTime, memoryOf, SIDEMIND } from './probes.ts';
import { limitRow, median, percentile, ratioRow, row } from './report.ts';

const TWO_FRAMES_MS = 33.4;

/** Times each key to the end of the frame that shows what it did. */
function recordLatencies() {
  let key;
  window.latencies = [];
  addEventListener('keydown', (event) => (key = event), true);
  new MutationObserver(() => {
    const pressed = key;
    key = undefined;
    if (!pressed || pressed.ctrlKey) return;
    requestAnimationFrame(() => {
      void scheduler.postTask(
        () =>
          window.latencies.push([pressed.key === 'Enter', performance.now() - pressed.timeStamp]),
        { priority: 'user-blocking' },
      );
    });
  }).observe(document.querySelector('main'), {
    subtree: true,
    childList: true,
    characterData: true,
  });
}

export async function latency({ desktop, newEnv }) {
  const game = await launchGame(newEnv());
  const { pick } = seeded('latency');
  await game.page.evaluate(recordLatencies);
  for (const busy of ['', ', solver working']) {
    if (busy) {
      const worker = readdirSync(join(SIDEMIND, 'dist/renderer/assets')).find((name) =>
        name.startsWith('worker'),
      );
      await game.page.evaluate(
        ([file, board]) => {
          const solver = new Worker(`assets/${file}`, { type: 'module' });
          (solver.onmessage = () =>
            solver.postMessage({
              task: 'suggest',
              args: [board, [{ guess: 'ABCDEF', clue: { black: 1, white: 2 } }]],
            }))();
        },
        [worker, boardOf('6x10')],
      );
    }
    await game.page.evaluate(() => (window.latencies = []));
    for (let games = 0; games < 15; games++) {
      await game.play('FFFF');
      const rows = Array.from(
        { length: 8 },
        () => `${pick('abcde')}${pick('abcde')}${pick('abcde')}${pick('abcde')}\r`,
      );
      await start('xdotool', ['type', '--delay', '90', rows.join('')], { env: desktop.env }).done;
    }
    const all = await game.page.evaluate(() => window.latencies);
    for (const [name, enter] of [
      ['Key to peg', false],
      ['Enter to clue', true],
    ]) {
      const times = all.filter(([isEnter]) => isEnter === enter).map(([, ms]) => ms);
      limitRow(
        `${name}${busy} (99th of ${times.length})`,
        percentile(times, 0.99),
        'ms',
        TWO_FRAMES_MS,
      );
    }
  }
  await game.app.close();
}

export async function endurance({ desktop, newEnv }) {
  const game = await launchGame(newEnv());
  const id = await desktop.window();
  const size = () => `${desktop.box(id).width}x${desktop.box(id).height}`;
  const before = size();
  async function memoryAfter(games) {
    await game.page.evaluate(async (count) => {
      const { send, onView } = window.sidemind;
      let drawn;
      onView(
        ({ game: { status } }) => status !== 'playing' && requestAnimationFrame(() => drawn()),
      );
      for (let played = 0; played < count; played++) {
        send({ type: 'next-game' });
        if (played % 4 === 0) send({ type: 'jump' });
        for (const guess of ['AABC', 'DEEF']) {
          for (const symbol of guess) send({ type: 'type', symbol });
          send({ type: 'submit' });
        }
        await new Promise((resolve) => send({ type: 'give-up' }, (drawn = resolve)));
      }
    }, games);
    await delay(15_000);
    return memoryOf(game.pid);
  }
  const early = await memoryAfter(200);
  ratioRow('Memory after 2,000 games, 500 Jumps / 200', await memoryAfter(1800), early, 'MB', 1.1);
  row('Window size after that', `${before} to ${size()}`, 'unchanged', before === size());
  await game.app.close();
}

export async function history({ focus, newEnv }) {
  const homes = [0, 2000, 20_000].map((games) => ({ games, env: newEnv(), launches: [] }));
  for (const { games, env } of homes) appendHistory(env.SIDEMIND_HOME, madeUpGames(games));
  for (let round = 0; round < 16; round++) {
    for (const { env, launches } of homes) launches.push(await launchTime(SIDEMIND, env, focus));
  }
  for (const { games, env, launches } of homes.slice(1)) {
    ratioRow(
      `Launch with ${games} games / none`,
      median(launches.slice(1)),
      median(homes[0].launches.slice(1)),
      'ms',
      1.05,
    );
    const times = [];
    // Each in a fresh app, since the first opening is the slowest.
    while (times.length < 5) {
      const game = await launchGame(env);
      await delay(1000);
      times.push(
        await game.page.evaluate(async () => {
          const started = performance.now();
          document.querySelector('sidemind-app').act({ type: 'open', page: 'statistics' });
          while (!document.querySelector('.card')) await new Promise(requestAnimationFrame);
          return performance.now() - started;
        }),
      );
      await game.app.close();
    }
    limitRow(`Statistics open with ${games} games`, median(times), 'ms', 300);
  }
}
