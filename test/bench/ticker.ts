// What a job costs when it brings only the ticker, and how soon Play brings the board.
import { setTimeout as delay } from 'node:timers/promises';
import { BACKGROUND_FLAG } from '../../electron/link/launch-flags.ts';
import { runtime } from '../support/game.ts';
import { heldJob } from '../support/jobs.ts';
import { ROOT_FLAGS, start, stop } from '../support/processes.ts';
import { tickerButtonPoint } from '../support/ticker.ts';
import { BARE, cpuOver, memoryOf, openApp, SIDEMIND } from './probes.ts';
import { limitRow, median, ratioRow } from './report.ts';

const SETTLE_MS = 12_000;
const SAMPLE_SECONDS = 20;

async function openTicker(desktop, env) {
  const app = start(runtime.executable, [SIDEMIND, ...ROOT_FLAGS, BACKGROUND_FLAG], { env });
  // Otherwise the job would start an app of its own.
  await delay(2000);
  const job = heldJob(env, '--after', '0');
  const { x, y } = await tickerButtonPoint(desktop);
  desktop.xdotool('mousemove', x, y);
  // One xdotool stays running, so that its own start is not measured.
  const mouse = start('xdotool', ['-'], { env: desktop.env });
  return {
    pids: [app.pid, job.pid],
    clickPlay: () => mouse.stdin.write('click --delay 0 1\n'),
    async close() {
      await job.exit(0);
      await stop(mouse);
      await stop(app);
    },
  };
}

export async function tickerWeight({ desktop, focus, newEnv }) {
  const bareApp = await openApp(BARE, newEnv(), focus);
  await delay(SETTLE_MS);
  const bare = memoryOf(bareApp.pid);
  await bareApp.close();

  const { pids, clickPlay, close } = await openTicker(desktop, newEnv());
  await delay(SETTLE_MS);
  ratioRow('Memory with only the ticker', memoryOf(pids[0]), bare, 'MB', 1.05);
  // A follower looks less often as its job goes on.
  await delay(40_000);
  const percent = (await cpuOver(SAMPLE_SECONDS, ...pids)) / SAMPLE_SECONDS / 10;
  limitRow('CPU while the ticker counts, follower included', percent, '% of a core', 1);
  clickPlay();
  await delay(SETTLE_MS);
  ratioRow('Memory with both windows', memoryOf(pids[0]), bare, 'MB', 1.2);
  await close();
}

/** Either way, the board is drawn before it is shown, so it takes keys once it has the keyboard. */
export async function play({ desktop, focus, newEnv }) {
  const env = newEnv();
  const plays = [];
  const launches = [];
  for (let round = 0; round < 8; round++) {
    const app = await openApp(SIDEMIND, env, focus);
    launches.push(app.focusedAt - app.startedAt);
    await delay(500);
    await app.close();

    const { clickPlay, close } = await openTicker(desktop, env);
    await delay(1000);
    const focused = focus.next();
    const clickedAt = focus.now();
    clickPlay();
    plays.push((await focused) - clickedAt);
    await close();
  }
  // The first round fills the caches.
  const [fromPlay, cold] = [plays, launches].map((times) => median(times.slice(1)));
  ratioRow('First Play to a board, beside a launch', fromPlay, cold, 'ms', 0.5);
}
