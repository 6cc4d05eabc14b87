// Real mark files and a real list, on a fake clock.
import { randomUUID } from 'node:crypto';
import { expect, onTestFinished, test, vi } from 'vitest';
import { readMarks, removeMark, writeMark } from '../../../../electron/link/mark-files.ts';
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
  list.on('end', ({ end }) => told.push(end.how));
  function begin() {
    const mark = {
      id: randomUUID(),
      label: 'think',
      folder: '/api',
      nameHash: HASH,
      hash: HASH,
      beganAt: Date.now(),
      longAfterMs: 10_000,
      usualMs: null,
      callers: [],
    };
    writeMark(home, mark);
    return {
      id: mark.id,
      end: (end) => writeMark(home, { ...mark, end: { ...end, at: Date.now() } }),
    };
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
  mark.end(PASSED);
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
  mark.end(FAILED);
  wait(agoMs);
  marks.catchUp();
  expect(list.jobs).toMatchObject(jobs);
  expect(readMarks(home)).toEqual([]);
});

test('the player is not told of a quick one', () => {
  const { list, told, begin, marks } = appWithMarks();
  const mark = begin();
  wait(2000);
  mark.end(PASSED);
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
  const first = begin();
  marks.catchUp();
  removeMark(home, first.id);
  const { id } = begin();
  marks.catchUp();
  list.dismiss();
  expect(list.jobs).toMatchObject([{ id }]);
  list.dismiss(id);
  expect([list.jobs, told, readMarks(home), vi.getTimerCount()]).toEqual([[], [], [], 0]);
});
