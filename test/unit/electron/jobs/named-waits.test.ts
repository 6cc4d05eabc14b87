// Real named wait files and a real list, on a fake clock.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { randomUUID } from 'node:crypto';
import { expect, onTestFinished, test, vi } from 'vitest';
import {
  readNamedWaits,
  removeNamedWait,
  writeBeginning,
  writeSign,
} from '../../../../electron/link/named-wait-files.ts';
import { NamedWaits } from '../../../../electron/jobs/named-waits.ts';
import { privatePath } from '../../../../electron/link/address.ts';
import { removeFolder } from '../../../support/folders.ts';
import { AN_HOUR, FAILED, listOnFakeClock, PASSED, wait } from './fake-jobs.ts';

const HASH = 'a'.repeat(64);

function appWithNamedWaits() {
  const { list, home } = listOnFakeClock();
  const namedWaitsFolder = privatePath(home, '-waits');
  onTestFinished(() => removeFolder(namedWaitsFolder));
  const told = [];
  list.on('change', () =>
    told.push(...list.jobs.filter((job) => job.end && job.isUnseen).map(({ end }) => end.how)),
  );
  let order = 0;
  function begin(details = {}) {
    const id = randomUUID();
    writeBeginning(home, {
      id,
      key: id,
      order: ++order,
      label: 'think',
      folder: '/api',
      nameHash: HASH,
      hash: HASH,
      beganAt: Date.now(),
      longAfterMs: 10_000,
      usualMs: null,
      callers: [],
      terminal: {},
      ...details,
    });
    const say = (says, place = ++order) =>
      writeSign(home, { id: randomUUID(), key: id, order: place, at: Date.now(), says });
    return { say };
  }
  return { list, home, told, begin, namedWaits: new NamedWaits(home, list) };
}

test('it has its whole time, whenever the app starts and however the clock is set', () => {
  const { list, home, told, begin, namedWaits } = appWithNamedWaits();
  const namedWait = begin();
  wait(11_000);
  namedWaits.catchUp();
  vi.setSystemTime(Date.now() + AN_HOUR);
  wait(1000);
  namedWait.say(PASSED);
  namedWaits.catchUp();
  expect(list.jobs).toMatchObject([{ elapsedMs: 12_000, end: PASSED }]);
  expect([told, readNamedWaits(home)]).toEqual([['passed'], []]);
});

test.each([
  [1000, [{ elapsedMs: 11_000, end: FAILED }]],
  [AN_HOUR, []],
])('one that ended %i ms before the app was up is listed as %j', (agoMs, jobs) => {
  const { list, home, begin, namedWaits } = appWithNamedWaits();
  const namedWait = begin();
  wait(11_000);
  namedWait.say(FAILED);
  wait(agoMs);
  namedWaits.catchUp();
  expect(list.jobs).toMatchObject(jobs);
  expect(readNamedWaits(home)).toEqual([]);
});

test('the player is not told of a quick one', () => {
  const { list, told, begin, namedWaits } = appWithNamedWaits();
  const namedWait = begin();
  wait(2000);
  namedWait.say(PASSED);
  namedWaits.catchUp();
  expect([list.jobs.length, told]).toEqual([1, []]);
});

test('one that is never ended is lost after a day', () => {
  const { list, home, begin, namedWaits } = appWithNamedWaits();
  begin();
  wait(AN_HOUR);
  namedWaits.catchUp();
  wait(23 * AN_HOUR - 1);
  expect(list.jobs).toMatchObject([{ end: null }]);
  wait(1);
  expect(list.jobs).toMatchObject([{ end: { how: 'lost' } }]);
  expect(readNamedWaits(home)).toEqual([]);
});

test('one that is dismissed or begun afresh leaves no result, file or timer', () => {
  const { list, home, told, begin, namedWaits } = appWithNamedWaits();
  begin();
  namedWaits.catchUp();
  removeNamedWait(home, readNamedWaits(home)[0]);
  begin({ label: 'afresh' });
  namedWaits.catchUp();
  list.dismiss();
  expect(list.jobs).toMatchObject([{ label: 'afresh' }]);
  list.dismiss(list.jobs[0].id);
  expect([list.jobs, told, readNamedWaits(home), vi.getTimerCount()]).toEqual([[], [], [], 0]);
});

test('time at a question does not count, whether or not the app saw it', () => {
  const { list, begin, namedWaits } = appWithNamedWaits();
  const namedWait = begin();
  for (const says of ['asking', 'asking', 'answered', 'answered', 'asking']) {
    wait(1000);
    namedWait.say(says);
  }
  namedWaits.catchUp();
  wait(AN_HOUR);
  expect(list.jobs).toMatchObject([{ asking: true, elapsedMs: 3000 }]);
  namedWait.say('answered');
  namedWaits.catchUp();
  wait(1000);
  expect(list.jobs).toMatchObject([{ asking: false, elapsedMs: 4000 }]);
  namedWait.say('asking');
  wait(AN_HOUR);
  namedWait.say(PASSED);
  namedWaits.catchUp();
  expect(list.jobs).toMatchObject([{ asking: false, elapsedMs: 4000, end: PASSED }]);
});

test('signs count in the order of their commands, not of their arrival', () => {
  const { list, begin, namedWaits } = appWithNamedWaits();
  const namedWait = begin({ order: 10 });
  namedWait.say('asking', 12);
  namedWait.say('answered', 11);
  namedWait.say(FAILED, 9);
  namedWaits.catchUp();
  expect(list.jobs).toMatchObject([{ asking: true, end: null }]);
});

test.each([
  ['answered', AN_HOUR / 4],
  ['asking', 2 * AN_HOUR],
])('an assistant silent after "%s" leaves in %i ms, and can come back', (says, silenceMs) => {
  const { list, told, begin, namedWaits } = appWithNamedWaits();
  const namedWait = begin({ assistant: process.pid });
  wait(60_000);
  namedWait.say(says);
  namedWaits.catchUp();
  wait(silenceMs - 1);
  expect(list.jobs).toHaveLength(1);
  wait(1);
  namedWaits.catchUp();
  expect([list.jobs, told, vi.getTimerCount()]).toEqual([[], [], 0]);
  namedWait.say('answered');
  namedWaits.catchUp();
  expect(list.jobs).toMatchObject([{ end: null }]);
});

test('a dead assistant is lost, unless its last hook gives a result', async () => {
  const { list, begin, namedWaits } = appWithNamedWaits();
  const child = spawn(process.execPath, ['-e', 'process.stdin.resume()']);
  begin({ assistant: child.pid, label: 'killed' });
  const namedWait = begin({ assistant: child.pid, label: 'done' });
  namedWaits.catchUp();
  child.kill();
  await once(child, 'exit');
  wait(2000);
  namedWait.say(PASSED);
  begin({ assistant: child.pid, label: 'too late to list' });
  namedWaits.catchUp();
  wait(2000);
  expect(list.jobs).toMatchObject([
    { label: 'killed', end: { how: 'lost' } },
    { label: 'done', end: PASSED },
  ]);
});

test('the job has the terminal of its begin', () => {
  const { list, begin, namedWaits } = appWithNamedWaits();
  const put = vi.spyOn(list, 'put');
  const terminal = { tty: '/dev/pts/7', shell: 70 };
  begin({ terminal });
  namedWaits.catchUp();
  expect(put.mock.calls).toMatchObject([[{ terminal }]]);
});
