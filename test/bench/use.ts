// How the app answers, and how it holds up, in use.
// Code that runs in the page must name no inner function: tsx would wrap it in a helper that the page lacks.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { boardOf } from '../support/boards.ts';
import { launchGame } from '../support/game.ts';
import { appendHistory, madeUpGames } from '../support/history.ts';
import { start } from '../support/processes.ts';
import { seeded } from '../support/random.ts';
import { launchTime, memoryOf, SIDEMIND } from './probes.ts';
import { limitRow, median, percentile, ratioRow, row } from './report.ts';

const TWO_FRAMES_MS = 33.4;

/** Times each key to the end of the frame that shows what it did. */
function recordLatencies() {
  let key;
  window.latencies = [];
  addEventListener(
    'keydown',
    (event) => {
      key = event;
    },
    true,
  );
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
          const rows = [{ guess: 'ABCDEF', clue: { black: 1, white: 2 } }];
          const question = { task: 'suggest', args: [board, rows] };
          // Asking again on every answer keeps it busy.
          solver.onmessage = () => solver.postMessage(question);
          solver.postMessage(question);
        },
        [worker, boardOf('6x10')],
      );
    }
    await game.page.evaluate(() => {
      window.latencies = [];
    });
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
      onView(({ game }) => {
        if (game.status !== 'playing') requestAnimationFrame(() => drawn());
      });
      for (let played = 0; played < count; played++) {
        send({ type: 'next-game' });
        if (played % 4 === 0) send({ type: 'jump' });
        for (const guess of ['AABC', 'DEEF']) {
          for (const symbol of guess) send({ type: 'type', symbol });
          send({ type: 'submit' });
        }
        await new Promise((resolve) => {
          drawn = resolve;
          send({ type: 'give-up' }, true);
        });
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
  for (const { games, launches } of homes.slice(1)) {
    ratioRow(
      `Launch with ${games} games / none`,
      median(launches.slice(1)),
      median(homes[0].launches.slice(1)),
      'ms',
      1.05,
    );
  }
}

/** Runs in the page: the time from the next Ctrl+S to the first figures. */
function timeStatisticsPage() {
  const pressed = new Promise((resolve) => {
    addEventListener(
      'keydown',
      ({ key, timeStamp }) => {
        if (key === 's') resolve(timeStamp);
      },
      true,
    );
  });
  window.openingMs = pressed.then(async (pressedAt) => {
    while (!document.querySelector('.card')) await new Promise(requestAnimationFrame);
    return performance.now() - pressedAt;
  });
}

async function openStatistics(game) {
  await game.page.evaluate(timeStatisticsPage);
  await game.page.keyboard.press('Control+s');
  const ms = await game.page.evaluate(() => window.openingMs);
  await game.button('Back').click();
  await delay(500);
  return ms;
}

export async function statistics({ desktop, newEnv }) {
  const reopeningMs = new Map();
  for (const games of [2000, 20_000, 200_000]) {
    const env = newEnv();
    appendHistory(env.SIDEMIND_HOME, madeUpGames(games));
    const game = await launchGame(env);
    await game.page.evaluate(recordLatencies);
    await game.page.evaluate(() => {
      void window.sidemind.statistics().then(() => {
        window.readAt = performance.now();
      });
    });
    const askedAt = await game.page.evaluate(() => performance.now());
    while (!(await game.page.evaluate(() => window.readAt))) {
      await start('xdotool', ['type', '--delay', '50', 'abcdefabcdef'], { env: desktop.env }).done;
    }
    const [keys, readAt] = await game.page.evaluate(() => [
      window.latencies.map(([, ms]) => ms),
      window.readAt,
    ]);
    row(`First reading of ${games} games`, `${(readAt - askedAt).toFixed(0)} ms`);
    if (games === 200_000) {
      limitRow(
        `Key to peg meanwhile (95th of ${keys.length})`,
        percentile(keys, 0.95),
        'ms',
        TWO_FRAMES_MS,
      );
    }
    const times = [];
    while (times.length < 9) times.push(await openStatistics(game));
    reopeningMs.set(games, median(times));
    await game.app.close();
  }
  limitRow('Statistics open again, 20,000 games', reopeningMs.get(20_000), 'ms', 100);
  ratioRow(
    'The same, 200,000 / 2,000 games',
    reopeningMs.get(200_000),
    reopeningMs.get(2000),
    'ms',
    1.5,
  );
}
