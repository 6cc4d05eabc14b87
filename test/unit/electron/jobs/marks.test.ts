// Real mark files and a real list, on a fake clock.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { randomUUID } from 'node:crypto';
import { expect, onTestFinished, test, vi } from 'vitest';
import {
  readMarks,
  removeMark,
  writeBeginning,
  writeSign,
} from '../../../../electron/link/mark-files.ts';
import { Marks } from '../../../../electron/jobs/marks.ts';
import { privatePath } from '../../../../electron/link/address.ts';
import { removeFolder } from '../../../support/folders.ts';
import { AN_HOUR, FAILED, listOnFakeClock, PASSED, wait } from './fake-jobs.ts';

const HASH = 'a'.repeat(64);

function appWithMarks() {
  const { list, home } = listOnFakeClock();
  const marksFolder = privatePath(home, '-marks');
  onTestFinished(() => removeFolder(marksFolder));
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
  return { list, home, told, begin, marks: new Marks(home, list) };
}

test('it has its whole time, whenever the app starts and however the clock is set', () => {
  const { list, home, told, begin, marks } = appWithMarks();
  const mark = begin();
  wait(11_000);
  marks.catchUp();
  vi.setSystemTime(Date.now() + AN_HOUR);
  wait(1000);
  mark.say(PASSED);
  marks.catchUp();
  expect(list.jobs).toMatchObject([{ elapsedMs: 12_000, end: PASSED }]);
  expect([told, readMarks(home)]).toEqual([['passed'], []]);
});

test.each([
  [1000, [{ elapsedMs: 11_000, end: FAILED }]],
  [AN_HOUR, []],
])('one that ended %i ms before the app was up is listed as %j', (agoMs, jobs) => {
  const { list, home, begin, marks } = appWithMarks();
  const mark = begin();
  wait(11_000);
  mark.say(FAILED);
  wait(agoMs);
  marks.catchUp();
  expect(list.jobs).toMatchObject(jobs);
  expect(readMarks(home)).toEqual([]);
});

test('the player is not told of a quick one', () => {
  const { list, told, begin, marks } = appWithMarks();
  const mark = begin();
  wait(2000);
  mark.say(PASSED);
  marks.catchUp();
  expect([list.jobs.length, told]).toEqual([1, []]);
});

test('one that is never ended is lost after a day', () => {
  const { list, home, begin, marks } = appWithMarks();
  begin();
  wait(AN_HOUR);
  marks.catchUp();
  wait(23 * AN_HOUR - 1);
  expect(list.jobs).toMatchObject([{ end: null }]);
  wait(1);
  expect(list.jobs).toMatchObject([{ end: { how: 'lost' } }]);
  expect(readMarks(home)).toEqual([]);
});

test('one that is dismissed or begun afresh leaves no result, file or timer', () => {
  const { list, home, told, begin, marks } = appWithMarks();
  begin();
  marks.catchUp();
  removeMark(home, readMarks(home)[0]);
  begin({ label: 'afresh' });
  marks.catchUp();
  list.dismiss();
  expect(list.jobs).toMatchObject([{ label: 'afresh' }]);
  list.dismiss(list.jobs[0].id);
  expect([list.jobs, told, readMarks(home), vi.getTimerCount()]).toEqual([[], [], [], 0]);
});

test('time at a question does not count, whether or not the app saw it', () => {
  const { list, begin, marks } = appWithMarks();
  const mark = begin();
  for (const says of ['asking', 'asking', 'answered', 'answered', 'asking']) {
    wait(1000);
    mark.say(says);
  }
  marks.catchUp();
  wait(AN_HOUR);
  expect(list.jobs).toMatchObject([{ asking: true, elapsedMs: 3000 }]);
  mark.say('answered');
  marks.catchUp();
  wait(1000);
  expect(list.jobs).toMatchObject([{ asking: false, elapsedMs: 4000 }]);
  mark.say('asking');
  wait(AN_HOUR);
  mark.say(PASSED);
  marks.catchUp();
  expect(list.jobs).toMatchObject([{ asking: false, elapsedMs: 4000, end: PASSED }]);
});

test('signs count in the order of their commands, not of their arrival', () => {
  const { list, begin, marks } = appWithMarks();
  const mark = begin({ order: 10 });
  mark.say('asking', 12);
  mark.say('answered', 11);
  mark.say(FAILED, 9);
  marks.catchUp();
  expect(list.jobs).toMatchObject([{ asking: true, end: null }]);
});

test.each([
  ['answered', AN_HOUR / 4],
  ['asking', 2 * AN_HOUR],
])('an assistant silent after "%s" leaves in %i ms, and can come back', (says, silenceMs) => {
  const { list, told, begin, marks } = appWithMarks();
  const mark = begin({ assistant: process.pid });
  wait(60_000);
  mark.say(says);
  marks.catchUp();
  wait(silenceMs - 1);
  expect(list.jobs).toHaveLength(1);
  wait(1);
  marks.catchUp();
  expect([list.jobs, told, vi.getTimerCount()]).toEqual([[], [], 0]);
  mark.say('answered');
  marks.catchUp();
  expect(list.jobs).toMatchObject([{ end: null }]);
});

test('a dead assistant is lost, unless its last hook gives a result', async () => {
  const { list, begin, marks } = appWithMarks();
  const child = spawn(process.execPath, ['-e', 'process.stdin.resume()']);
  begin({ assistant: child.pid, label: 'killed' });
  const mark = begin({ assistant: child.pid, label: 'done' });
  marks.catchUp();
  child.kill();
  await once(child, 'exit');
  wait(2000);
  mark.say(PASSED);
  begin({ assistant: child.pid, label: 'too late to list' });
  marks.catchUp();
  wait(2000);
  expect(list.jobs).toMatchObject([
    { label: 'killed', end: { how: 'lost' } },
    { label: 'done', end: PASSED },
  ]);
});

test('the job has the terminal of its begin', () => {
  const { list, begin, marks } = appWithMarks();
  const put = vi.spyOn(list, 'put');
  const terminal = { tty: '/dev/pts/7', shell: 70 };
  begin({ terminal });
  marks.catchUp();
  expect(put.mock.calls).toMatchObject([[{ terminal }]]);
});
