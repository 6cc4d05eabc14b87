// The window's coming and going, with a real list of jobs and a fake clock.
import { describe, expect, test, vi } from 'vitest';
import { howToTell, initialPresence, nextPresence } from '../../../../electron/jobs/presence.ts';
import { TimedMachine } from '../../../../electron/jobs/timed-machine.ts';
import { AN_HOUR, CTRL_C, FAILED, listOnFakeClock, PASSED, STOPPED, wait } from './fake-jobs.ts';

const LINGER_MS = 5000;
const TWO_MINUTES = 120_000;

function openApp({ startedByJob = false, comeAndGo = true } = {}) {
  const { list, start } = listOnFakeClock();
  const settings = { comeAndGo };
  const window = { isShowing: !startedByJob };
  const notices = [];
  const machine = new TimedMachine({
    initial: initialPresence(startedByJob),
    next: (presence, event, now) =>
      nextPresence(presence, event, { now, jobs: list.jobs, settings, ...window }),
    wakeAt: ({ reviewAt }) => reviewAt,
    perform(effect) {
      if (effect.type === 'leave-notice') notices.push(effect.job.label);
      else window.isShowing = effect.type === 'show';
    },
  });
  list.on('change', () => machine.send({ type: 'jobs-changed' }));

  const player = {
    touch: () => machine.send({ type: 'touched' }),
    hide: () => machine.send({ type: 'banished' }),
    pressEscape() {
      player.touch();
      window.isShowing = false;
    },
    show() {
      window.isShowing = true;
      player.touch();
    },
  };
  return { list, start, window, player, settings, notices };
}

function minimisedApp(options) {
  const app = openApp(options);
  app.player.pressEscape();
  return app;
}

/** An app that knows how long `make` takes. */
function appWithEstimate(usualMs) {
  const app = minimisedApp();
  return { ...app, make: (details) => app.start('make', { usualMs, ...details }) };
}

function expectToComeIn(ms, window) {
  wait(ms - 1);
  expect(window.isShowing).toBe(false);
  wait(1);
  expect(window.isShowing).toBe(true);
}

function expectToLeaveIn(ms, window) {
  wait(ms - 1);
  expect(window.isShowing).toBe(true);
  wait(1);
  expect(window.isShowing).toBe(false);
}

function expectToStayAMinute(window) {
  wait(60_000);
  expect(window.isShowing).toBe(true);
}

function expectToStay(window) {
  wait(AN_HOUR);
  expect(window.isShowing).toBe(true);
}

describe('coming', () => {
  test('it comes when a job becomes long, and stays for two minutes', () => {
    const { start, window } = minimisedApp();
    start('make', { longAfterMs: 10_000 });
    wait(9999);
    expect(window.isShowing).toBe(false);
    wait(1);
    expect(window.isShowing).toBe(true);
    expectToLeaveIn(TWO_MINUTES, window);
    expect(vi.getTimerCount()).toBe(0);
  });

  test('it does not come for a short job, even one that fails', () => {
    const { start, window } = minimisedApp();
    start('make', { longAfterMs: 10_000 }).end(FAILED);
    wait(AN_HOUR);
    expect(window.isShowing).toBe(false);
  });

  test.each([
    [PASSED, true],
    [FAILED, true],
    [CTRL_C, false],
    [STOPPED, false],
  ])('a long job first heard of as %j brings it: %s', (end, comes) => {
    const { start, window } = minimisedApp();
    start('make', { hashes: ['a'], end });
    expect(window.isShowing).toBe(comes);
  });

  test('after Escape the same job does not bring it back, but another does', () => {
    const { list, start, window, player } = minimisedApp();
    const film = start('film');
    player.pressEscape();
    list.put({ id: film.id, label: 'film', elapsedMs: 500 });
    film.end(FAILED);
    expect(window.isShowing).toBe(false);
    start('make');
    expect(window.isShowing).toBe(true);
  });

  test('a job that began while the player was playing does not bring it back after Escape', () => {
    const { start, window, player } = openApp();
    const make = start('make');
    player.pressEscape();
    make.end(PASSED);
    expect(window.isShowing).toBe(false);
  });

  test('a job that is resumed with fg brings it again', () => {
    const { start, window } = minimisedApp();
    start('make', { shell: { processes: [7], resumes: false } }).end(STOPPED);
    expectToLeaveIn(LINGER_MS, window);
    start('fg', { shell: { processes: [7], resumes: true } });
    expectToLeaveIn(TWO_MINUTES, window);
  });

  test('an app that a job started stays hidden until a job calls it', () => {
    const { list, start, window } = openApp({ startedByJob: true });
    list.withdraw(start('server', { longAfterMs: 1000 }).id);
    start('make', { longAfterMs: 10_000 });
    expectToComeIn(10_000, window);
  });
});

describe('with an estimate', () => {
  test('it comes for a job with ten seconds to go, and stays until that is twice overdue', () => {
    const { make, window } = appWithEstimate(12_000);
    make({ longAfterMs: 2000 });
    expectToComeIn(2000, window);
    expectToLeaveIn(22_000, window);
  });

  test('a long estimate keeps it beyond two minutes', () => {
    const { make, window } = appWithEstimate(600_000);
    make({});
    expectToLeaveIn(1_200_000, window);
  });
});

describe('leaving', () => {
  test('a server does not pin it after a build, and its result does not bring it back', () => {
    const { start, window } = minimisedApp();
    const server = start('server');
    wait(100_000);
    start('build').end(PASSED);
    expectToLeaveIn(20_000, window);
    server.end(FAILED);
    expect(window.isShowing).toBe(false);
  });

  test('it leaves at once when the last job that brought it is withdrawn', () => {
    const { list, start, window, notices } = minimisedApp();
    const first = start('first');
    const second = start('second');
    list.withdraw(first.id);
    expect(window.isShowing).toBe(true);
    list.withdraw(second.id);
    expect([window.isShowing, notices]).toEqual([false, []]);
  });

  test.each([PASSED, { how: 'finished' }, CTRL_C, STOPPED])('it lingers after %j', (end) => {
    const { start, window } = minimisedApp();
    const make = start('make');
    wait(60_000);
    make.end(end);
    expectToLeaveIn(LINGER_MS, window);
    wait(AN_HOUR);
    expect(window.isShowing).toBe(false);
    expect(vi.getTimerCount()).toBe(0);
  });

  test('it waits for the last long job, and not for a short one', () => {
    const { start, window } = minimisedApp();
    const first = start('first');
    const second = start('second');
    first.end(PASSED);
    expectToStayAMinute(window);
    second.end(PASSED);
    wait(2000);
    start('short', { longAfterMs: 600_000 });
    expectToLeaveIn(LINGER_MS - 2000, window);
  });

  test.each([0, 2000])(
    'a job that is long after %i ms of the lingering keeps it',
    (longAfterMs) => {
      const { start, window } = minimisedApp();
      start('first').end(PASSED);
      const second = start('second', { longAfterMs });
      expectToStayAMinute(window);
      second.end(PASSED);
      expectToLeaveIn(LINGER_MS, window);
    },
  );

  test('it leaves if a job started the app, and stays if the player did', () => {
    const byJob = openApp({ startedByJob: true });
    byJob.start('make').end(PASSED);
    expectToLeaveIn(LINGER_MS, byJob.window);

    const byPlayer = openApp();
    byPlayer.start('make').end(PASSED);
    expectToStay(byPlayer.window);
  });

  test('once the player has touched it, even while it lingers, it stays', () => {
    const { start, window, player } = minimisedApp();
    start('make').end(PASSED);
    wait(LINGER_MS - 1);
    player.touch();
    expectToStay(window);
  });
});

describe('a failure', () => {
  test.each([FAILED, { how: 'interrupted', exitCode: 143 }])(
    '%j keeps the window for two minutes, and then leaves a notice',
    (end) => {
      const { list, start, window, notices } = minimisedApp();
      const make = start('make');
      wait(60_000);
      make.end(end);
      start('lint').end(PASSED);
      expectToLeaveIn(TWO_MINUTES, window);
      expect(notices).toEqual(['make']);
      expect(list.jobs).toMatchObject([{ end }]);
    },
  );

  test('a lost job keeps the window', () => {
    const { start, window } = minimisedApp();
    start('make').disconnect();
    expectToLeaveIn(TWO_MINUTES, window);
  });

  test('a rerun that passes lets it go', () => {
    const { start, window } = minimisedApp();
    start('make', { hashes: ['a'] }).end(FAILED);
    start('make', { hashes: ['a'] }).end(PASSED);
    expectToLeaveIn(LINGER_MS, window);
  });

  test('once it has been seen, it does not keep the window for a later job', () => {
    const { list, start, window, player, notices } = minimisedApp();
    start('make').end(FAILED);
    player.pressEscape();
    start('later').end(PASSED);
    expectToLeaveIn(LINGER_MS, window);
    expect(list.jobs.map(({ label }) => label)).toContain('make');
    expect(notices).toEqual([]);
  });

  test('it has not been seen if the window was minimised when it was touched', () => {
    const { start, window, player } = minimisedApp();
    start('make', { longAfterMs: 10_000 }).end(FAILED);
    player.touch();
    start('later').end(PASSED);
    expectToLeaveIn(TWO_MINUTES, window);
  });
});

describe('keeping it away', () => {
  test('a hidden window comes for no job until the player shows it', () => {
    const { start, window, player } = openApp();
    player.hide();
    expect(window.isShowing).toBe(false);
    // As when Jump is chosen from the tray.
    player.touch();
    start('make').end(FAILED);
    wait(AN_HOUR);
    expect(window.isShowing).toBe(false);

    player.show();
    player.pressEscape();
    start('later');
    expect(window.isShowing).toBe(true);
  });

  test('hiding it while it lingers still keeps the next job from showing it', () => {
    const { start, window, player } = minimisedApp();
    start('make').end(PASSED);
    player.hide();
    wait(LINGER_MS);
    start('later');
    expect(window.isShowing).toBe(false);
  });

  test('with "come and go" off, it neither comes nor goes', () => {
    const minimised = minimisedApp({ comeAndGo: false });
    minimised.start('make');
    expect(minimised.window.isShowing).toBe(false);

    const lingering = minimisedApp();
    lingering.start('make').end(PASSED);
    lingering.settings.comeAndGo = false;
    expectToStay(lingering.window);
  });

  test('with it off, a job that starts the app still opens the window', () => {
    const { start, window } = openApp({ startedByJob: true, comeAndGo: false });
    start('make').end(PASSED);
    expectToStay(window);
  });
});

test.each([
  [{ long: true, end: PASSED }, { seesStrip: false, hasKeyboard: false }, 'notification'],
  [{ long: false, end: FAILED }, { seesStrip: false, hasKeyboard: true }, 'notification'],
  [{ long: true, end: FAILED }, { seesStrip: true, hasKeyboard: true }, 'message'],
  [{ long: false, end: FAILED }, { seesStrip: true, hasKeyboard: true }, 'nothing'],
  [{ long: true, end: PASSED }, { seesStrip: true, hasKeyboard: false }, 'nothing'],
  [{ long: true, end: CTRL_C }, { seesStrip: false, hasKeyboard: false }, 'nothing'],
  [{ long: true, end: STOPPED }, { seesStrip: true, hasKeyboard: true }, 'nothing'],
])('the result %j, with %j, is told by %s', (job, attention, how) => {
  expect(howToTell(job, attention)).toBe(how);
});
