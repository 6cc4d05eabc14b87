import { describe, expect, test } from 'vitest';
import { FIRST_PRESENCE, nextPresence, onShow } from '../../../../shared/jobs/presence.ts';

const job = (label, changes = {}) => ({
  label,
  long: true,
  asking: false,
  isUnseen: false,
  end: null,
  ...changes,
});
const BUILD = job('build');
const FAILED = { how: 'failed', exitCode: 2 };

/** Each call changes some facts, sends an event, and returns what shows. */
function desk(first = {}) {
  let presence = FIRST_PRESENCE;
  let facts = {
    now: 0,
    jobs: [BUILD],
    comeAndGo: true,
    board: 'away',
    isRolledUp: false,
    hasRoomForTicker: true,
    ...first,
  };
  return (changes = {}, event = 'facts-changed') => {
    facts = { ...facts, ...changes };
    presence = nextPresence(presence, event, facts);
    return onShow(presence, facts);
  };
}

describe('the ticker', () => {
  test.each([
    ['a long job', {}, true],
    ['a short one', { long: false }, false],
    ['a short one that asks', { long: false, asking: true, isUnseen: true }, true],
    ['a question that the player is at', { long: false, asking: true }, false],
    ['a new pass', { end: { how: 'passed' }, isUnseen: true }, true],
    ['a quick pass', { end: { how: 'passed' }, isUnseen: true, long: false }, false],
    ['a quick failure', { end: FAILED, isUnseen: true, long: false }, true],
    ['a failure that has been seen', { end: FAILED }, false],
  ])('and %s', (_name, changes, comes) => {
    const jobs = [job('make', changes)];
    expect(desk({ jobs })().tickerJobs).toEqual(comes ? jobs : []);
  });

  test.each([
    [{}, true, false],
    [{ board: 'elsewhere' }, true, false],
    [{ board: 'in-sight' }, false, false],
    [{ board: 'in-use' }, false, false],
    [{ board: 'in-use', hasRoomForTicker: false }, false, false],
    [{ board: 'in-sight', hasRoomForTicker: false }, false, true],
    [{ board: 'in-use', isRolledUp: true }, false, true],
    [{ hasRoomForTicker: false }, false, true],
    [{ comeAndGo: false }, false, true],
  ])('with %j shows: %s; a notification is needed: %s', (facts, shows, needsNotification) => {
    expect(desk(facts)()).toEqual({
      tickerJobs: shows ? [BUILD] : [],
      needsNotification,
      mustBoardLeave: false,
      isQuiet: false,
      changesAt: Infinity,
    });
  });

  test.each(['opened-by-hand', 'opened-by-play', 'facts-changed'])(
    'stays away after `hide`, until the board is back by %s',
    (event) => {
      const send = desk({ board: 'in-use' });
      send({}, 'hidden');
      expect(send({ board: 'away' })).toMatchObject({ tickerJobs: [], needsNotification: true });
      send({ board: event === 'facts-changed' ? 'in-use' : 'in-sight' }, event);
      expect(send({ board: 'away' }).tickerJobs).toEqual([BUILD]);
    },
  );

  test('is quiet for an hour, with no notification, or until that is switched off', () => {
    const send = desk();
    const quiet = { tickerJobs: [], needsNotification: false, isQuiet: true, changesAt: 3_600_005 };
    expect(send({ now: 5 }, 'quiet-switched')).toMatchObject(quiet);
    expect(send({ now: 3_600_004 })).toMatchObject(quiet);
    expect(send({ now: 3_600_005 })).toMatchObject({ tickerJobs: [BUILD], changesAt: Infinity });
    expect(send({}, 'quiet-switched').isQuiet).toBe(true);
    expect(send({}, 'quiet-switched').isQuiet).toBe(false);
  });
});

describe('the board', () => {
  test('that Play opened gives way to the ticker three seconds after it was last in use', () => {
    const send = desk();
    expect(send({ board: 'in-use' }, 'opened-by-play').changesAt).toBe(Infinity);
    expect(send({ board: 'in-sight', now: 1000 }).changesAt).toBe(4000);
    expect(send({ board: 'in-use', now: 3000 }).changesAt).toBe(Infinity);
    send({ board: 'in-sight', now: 5000 });
    expect(send({ now: 7999 })).toMatchObject({ mustBoardLeave: false, tickerJobs: [] });
    expect(send({ now: 8000 })).toMatchObject({ mustBoardLeave: true, tickerJobs: [BUILD] });
  });

  test.each([
    ['was opened by hand', [[{ board: 'in-use' }, 'opened-by-hand']]],
    ['came back from the taskbar', [[{ board: 'away' }], [{ board: 'in-use' }]]],
    ['may not come and go', [[{ comeAndGo: false }]]],
  ])('that %s stays', (_name, steps) => {
    const send = desk();
    send({ board: 'in-use' }, 'opened-by-play');
    for (const step of steps) send(...step);
    send({ board: 'in-sight' });
    expect(send({ now: 1e6 })).toMatchObject({ mustBoardLeave: false, changesAt: Infinity });
  });
});
