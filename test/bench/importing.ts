// `sidemind import` on large files, sound and wrong.
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { exportFormat } from '../../shared/formats/exchange.ts';
import { madeUpGames } from '../support/history.ts';
import { CLI, start } from '../support/processes.ts';
import { limitRow, median, ratioRow, timed } from './report.ts';
import { setTimeout as delay } from 'node:timers/promises';

const exportOf = (games) => exportFormat.format({ games, puzzles: [] });

export async function importing({ newEnv }) {
  const file = `${newEnv().SIDEMIND_HOME}.json`;
  const run = (env, ...args) => timed(() => spawnSync(process.execPath, [CLI, ...args], { env }));

  /** Milliseconds for the import, and for `stats` afterwards. */
  function timesFor(games) {
    writeFileSync(file, exportOf(games));
    const envs = Array.from({ length: 5 }, newEnv);
    const importMs = median(envs.map((env) => run(env, 'import', file)));
    return { importMs, statsMs: median(envs.map((env) => run(env, 'stats'))) };
  }
  const games = madeUpGames(20_000);
  const different = timesFor(games);
  const copies = timesFor(
    games.map(({ activeMs }, i) => ({ ...games[0], activeMs: activeMs * 20_000 + i })),
  );
  ratioRow('Import, 20,000 copies / different games', copies.importMs, different.importMs, 'ms', 2);
  ratioRow('stats after that', copies.statsMs, different.statsMs, 'ms', 2);

  writeFileSync(file, exportOf(madeUpGames(260_000)));
  const wholeMs = run(newEnv(), 'import', file);
  const endings = [];
  for (const share of [0.05, 0.3, 0.6, 0.8, 0.9]) {
    const command = start(process.execPath, [CLI, 'import', file], { env: newEnv() });
    await delay(share * wholeMs);
    const pressedAt = performance.now();
    command.kill('SIGINT');
    await command.done;
    endings.push(performance.now() - pressedAt);
  }
  limitRow('Ctrl+C during an import of 260,000, slowest', Math.max(...endings), 'ms', 1000);

  for (const [name, text] of [
    ['90 MB of {}', `{"version":1,"games":[${'{},'.repeat(30e6)}{}]}`],
    ['99 MB of [', '['.repeat(99e6)],
  ]) {
    writeFileSync(file, text);
    limitRow(`Refusing ${name}`, run(newEnv(), 'import', file), 'ms', 2000);
  }
}
