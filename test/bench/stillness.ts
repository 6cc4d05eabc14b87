// The goal at rest: no timer fires, in the page or in the main process, and no frame is drawn.
import { setTimeout as delay } from 'node:timers/promises';
import { launchGame } from '../support/game.ts';
import { until } from '../support/processes.ts';
import { row } from './report.ts';
import { AGEING_MS, bringToRest, RESTING_STATES } from './weight.ts';

/** Runs in the main process: counts every `setTimeout` and `setInterval` that fires from now on. */
function countMainTimers() {
  const { createHook, executionAsyncResource } = process.getBuiltinModule('node:async_hooks');
  globalThis.timersFired = 0;
  createHook({
    before() {
      if (executionAsyncResource().constructor?.name === 'Timeout') globalThis.timersFired += 1;
    },
  }).enable();
}

/** Counts the timers and frames of the next `ms`. The page's come from Chromium's own trace. */
async function activityOver(ms, { app, page }) {
  const devTools = await page.context().newCDPSession(page);
  const names = [];
  devTools.on('Tracing.dataCollected', ({ value }) => {
    for (const { name } of value) names.push(name);
  });
  const includedCategories = ['devtools.timeline', 'disabled-by-default-devtools.timeline.frame'];
  await devTools.send('Tracing.start', { traceConfig: { includedCategories } });
  await app.evaluate(countMainTimers);
  await delay(ms);
  const mainTimers = await app.evaluate(() => globalThis.timersFired);
  const traceEnded = new Promise((resolve) => devTools.once('Tracing.tracingComplete', resolve));
  await devTools.send('Tracing.end');
  await traceEnded;

  const count = (wanted) => names.filter((name) => name === wanted).length;
  return {
    timers: mainTimers + count('TimerFire') + count('FireAnimationFrame'),
    frames: count('DrawFrame'),
  };
}

/** These windows are not those of `rest`, because tracing would add to the CPU measured there. */
export async function stillness({ desktop, newEnv }) {
  const games = [];
  for (const state of RESTING_STATES) {
    const env = newEnv();
    const game = await launchGame(env);
    await until(() =>
      desktop.windows().some(({ id, pid }) => pid === game.pid && id === desktop.focused()),
    );
    await bringToRest(desktop, env, state);
    games.push(game);
  }
  await delay(AGEING_MS);
  const activities = await Promise.all(games.map((game) => activityOver(60_000, game)));
  for (const [i, { timers, frames }] of activities.entries()) {
    row(
      `A minute at rest, ${RESTING_STATES[i]}`,
      `${timers} timers, ${frames} frames`,
      'no timer, no frame',
      timers === 0 && frames === 0,
    );
  }
  for (const { app } of games) await app.close();
}
