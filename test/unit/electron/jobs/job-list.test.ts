import { describe, expect, test, vi } from 'vitest';
import { AN_HOUR, CTRL_C, FAILED, listOnFakeClock, PASSED, STOPPED, wait } from './fake-jobs.ts';

const HASH = 'a'.repeat(64);
const OTHER_HASH = 'b'.repeat(64);

const labels = (list) => list.jobs.map(({ label }) => label);
const unseen = (list) => list.jobs.filter((job) => job.isUnseen).map(({ label }) => label);
const states = (list) => list.jobs.map(({ label, end }) => `${label} ${end?.how ?? 'running'}`);

const TYPED = { source: 'hook', longAfterMs: 10_000 };

describe('the strip', () => {
  test('a pass has it for five seconds, and then a running job has it back', () => {
    const { list, start } = listOnFakeClock();
    start('build');
    start('true', { end: PASSED });
    wait(4999);
    expect(labels(list)).toEqual(['true', 'build']);
    wait(1);
    expect(labels(list)).toEqual(['build', 'true']);
  });

  test('a failure stays in front of later passes and running jobs, until it is seen', () => {
    const { list, start } = listOnFakeClock();
    start('lint', { end: FAILED });
    wait(AN_HOUR);
    start('build');
    start('true', { end: PASSED });
    expect(labels(list)).toEqual(['lint', 'true', 'build']);
    list.setSeen();
    expect(labels(list)).toEqual(['true', 'build', 'lint']);
  });

  test('an older result does not cut a newer one short', () => {
    const { list, start } = listOnFakeClock();
    start('build');
    start('first', { end: PASSED });
    wait(2000);
    start('second', { end: PASSED });
    wait(4999);
    expect(labels(list)[0]).toBe('second');
    wait(1);
    expect(labels(list)[0]).toBe('build');
  });

  test('a start and an end bring a job to the front, and progress does not', () => {
    const { list, start } = listOnFakeClock();
    const film = start('film');
    wait(1);
    start('build');
    list.put({ id: film.id, label: 'film', elapsedMs: 1, download: { bytes: 9, perSecond: 1 } });
    expect(labels(list)).toEqual(['build', 'film']);
    expect(list.jobs[1].download.bytes).toBe(9);
    film.end(PASSED);
    expect(labels(list)).toEqual(['film', 'build']);
    expect(list.newestFirst.map(({ label }) => label)).toEqual(['build', 'film']);
  });
});

describe('a running job', () => {
  test('it becomes long at its own age, says so once, and then needs no timer', () => {
    const { list, start } = listOnFakeClock();
    start('build', { elapsedMs: 4000, longAfterMs: 10_000 });
    const changed = vi.fn();
    list.on('change', changed);
    wait(5999);
    expect(list.jobs).toMatchObject([{ elapsedMs: 9999, long: false }]);
    expect(changed).not.toHaveBeenCalled();
    wait(1);
    expect(list.jobs).toMatchObject([{ elapsedMs: 10_000, long: true }]);
    expect(changed).toHaveBeenCalledOnce();
    expect(vi.getTimerCount()).toBe(0);
  });

  test('an age beyond the longest timer does not make the list spin', () => {
    const { start } = listOnFakeClock();
    start('server', { longAfterMs: 1e12 });
    const before = performance.now();
    vi.advanceTimersToNextTimer();
    expect(performance.now() - before).toBeGreaterThan(AN_HOUR);
  });

  test('setting the clock does not change its age', () => {
    const { list, start } = listOnFakeClock();
    start('build');
    vi.setSystemTime(Date.now() + AN_HOUR);
    wait(2000);
    expect(list.jobs[0].elapsedMs).toBe(2000);
  });

  test('it is lost if its connection closes first, and runs again if it reconnects', () => {
    const { list, start } = listOnFakeClock();
    const build = start('build', { elapsedMs: 1000 });
    wait(4000);
    build.disconnect();
    wait(AN_HOUR);
    expect(list.jobs).toMatchObject([{ elapsedMs: 5000, end: { how: 'lost' } }]);
    start('build', { id: build.id });
    expect(states(list)).toEqual(['build running']);
  });

  test('it is not lost when a connection that it has since replaced closes', () => {
    const { list, start } = listOnFakeClock();
    const build = start('build');
    start('build', { id: build.id });
    build.disconnect();
    expect(states(list)).toEqual(['build running']);
  });
});

describe('a result', () => {
  test.each([
    [PASSED, 30_000],
    [{ how: 'finished' }, 30_000],
    [CTRL_C, 30_000],
  ])('%j is kept for %i ms', (end, keptMs) => {
    const { list, start } = listOnFakeClock();
    start('make').end(end);
    wait(keptMs - 1);
    expect(states(list)).toEqual([`make ${end.how}`]);
    wait(1);
    expect(list.jobs).toEqual([]);
    expect(vi.getTimerCount()).toBe(0);
  });

  test.each([FAILED, { how: 'interrupted', exitCode: 143 }, { how: 'lost' }])(
    '%j is kept until it is dismissed, with no timer',
    (end) => {
      const { list, start } = listOnFakeClock();
      const make = start('make');
      make.end(end);
      wait(AN_HOUR);
      expect(states(list)).toEqual([`make ${end.how}`]);
      expect(vi.getTimerCount()).toBe(0);
      list.dismiss(make.id);
      expect(list.jobs).toEqual([]);
    },
  );

  test('one or all can be dismissed, but a running job cannot', () => {
    const { list, start } = listOnFakeClock();
    const build = start('build');
    const lint = start('lint', { end: FAILED });
    start('test', { end: FAILED });
    start('docs', { end: PASSED });
    list.dismiss(lint.id);
    expect(labels(list)).toEqual(['test', 'docs', 'build']);
    list.dismiss(build.id);
    list.dismiss();
    expect(labels(list)).toEqual(['build']);
  });

  test('only the latest 200 are kept, and every running job', () => {
    const { list, start } = listOnFakeClock();
    start('build');
    for (let number = 1; number <= 205; number++) start(`test ${number}`, { end: FAILED });
    expect(list.jobs).toHaveLength(201);
    expect(labels(list).slice(-2)).toEqual(['test 6', 'build']);
  });

  test('the player is told of it, unless it is of a quick command that they typed', () => {
    const { list, start } = listOnFakeClock();
    start('wrapped', { longAfterMs: 10_000, end: PASSED });
    start('make', { ...TYPED, hashes: [HASH], elapsedMs: 10_000 }).end(FAILED);
    expect(unseen(list)).toEqual(['make', 'wrapped']);
    start('make', { ...TYPED, hashes: [HASH], end: PASSED });
    start('server', { end: CTRL_C });
    expect(unseen(list)).toEqual(['wrapped']);
  });

  test('a pass is news for five seconds, and a failure until its terminal has had the keyboard', () => {
    const { list, start } = listOnFakeClock();
    start('make', { end: PASSED });
    const { id } = start('lint', { end: FAILED });
    wait(5000);
    expect(unseen(list)).toEqual(['lint']);
    list.attend([id]);
    list.attend([]);
    expect(unseen(list)).toEqual([]);
  });

  test('a question needs the player whenever its terminal lacks the keyboard, and stops the clock', () => {
    const { list, start } = listOnFakeClock();
    const { id } = start('rm', { isAsking: true, elapsedMs: 700 });
    start('lint', { end: FAILED });
    wait(AN_HOUR);
    expect(list.jobs[0]).toMatchObject({ label: 'rm', elapsedMs: 700, isUnseen: true });
    list.attend([id]);
    expect(unseen(list)).toEqual(['lint']);
    list.attend([]);
    expect(unseen(list)).toEqual(['rm', 'lint']);
  });

  test('one that has left the list is kept for the day, or until it is dismissed there too', () => {
    const { list, start } = listOnFakeClock();
    const earlier = () => list.earlier.map(({ label }) => label);
    vi.setSystemTime(new Date(2027, 0, 4, 12));
    start('make', { end: PASSED });
    wait(30_000);
    const { id } = start('lint', { end: FAILED });
    list.dismiss(id);
    list.withdraw(start('server', { end: FAILED }).id);
    expect([labels(list), earlier()]).toEqual([[], ['lint', 'make']]);
    list.dismiss(id);
    expect(earlier()).toEqual(['make']);
    wait(12 * AN_HOUR);
    expect(earlier()).toEqual([]);
  });
});

describe('withdrawing', () => {
  test('the job leaves with no result, whatever is heard of it later', () => {
    const { list, start } = listOnFakeClock();
    const jobs = [start('server'), start('tail')];
    start('build');
    for (const { id } of jobs) list.withdraw(id);
    jobs[0].end(FAILED);
    jobs[1].disconnect();
    expect(states(list)).toEqual(['build running']);
  });

  test('an unwanted label is withdrawn or never listed, unless it is a download’s', () => {
    const unwanted = new Set();
    const { list, start } = listOnFakeClock((label) => unwanted.has(label));
    const changed = vi.fn();
    list.on('change', changed);
    list.withdrawUnwanted();
    expect(changed).toHaveBeenCalledOnce();

    start('serve');
    start('serve', { download: { bytes: 1, perSecond: 1 } });
    start('build');
    unwanted.add('serve');
    list.withdrawUnwanted();
    start('serve');
    expect(labels(list)).toEqual(['build', 'serve']);
    expect(list.jobs[1].download).toBeDefined();
  });
});

describe('a rerun', () => {
  test('it replaces the last result of the same command, and no other', () => {
    const { list, start } = listOnFakeClock();
    start('make', { hashes: [HASH], end: FAILED });
    start('make', { hashes: [OTHER_HASH], end: PASSED });
    start('make', { hashes: ['c'.repeat(64), HASH] });
    expect(states(list)).toEqual(['make passed', 'make running']);
  });

  test('a quick command from the shell is listed only if it replaces a result', () => {
    const { list, start } = listOnFakeClock();
    start('make', { ...TYPED, hashes: [HASH], elapsedMs: 20_000, end: FAILED });
    start('ls', { ...TYPED, end: PASSED });
    start('make', { ...TYPED, hashes: [HASH], end: PASSED });
    expect(states(list)).toEqual(['make passed']);
  });
});

test('a stopped job stays until it goes on, and is lost if its follower is', () => {
  const { list, start } = listOnFakeClock();
  const { id } = start('make', { elapsedMs: 12_000, end: STOPPED });
  wait(AN_HOUR);
  expect(list.jobs).toMatchObject([{ elapsedMs: 12_000, end: STOPPED }]);
  start('make', { id, elapsedMs: 12_000 });
  expect(states(list)).toEqual(['make running']);
  start('make', { id, end: STOPPED }).disconnect();
  expect(states(list)).toEqual(['make lost']);
});
