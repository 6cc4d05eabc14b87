// The follower's reducer, told what a shell would show it.
import { describe, expect, test } from 'vitest';
import { nextFollowing, startFollowing } from '../../../../electron/follow/following.ts';
import { longAfter } from '../../../../shared/jobs/timing.ts';
import { parseLine } from '../../../../shared/shell-lines/line.ts';

function follow(text, { runs = {}, isWrapped = false } = {}) {
  const subject = {
    line: parseLine(text),
    isWrapped,
    runsOf: (_folder, identity) => runs[identity],
  };
  const self = {
    state: startFollowing(subject),
    results: [],
    atMs: 0,
    pid: 100,
    observe(observation) {
      const { state, result } = nextFollowing(subject, self.state, observation);
      self.state = state;
      if (result) self.results.push(result);
      return self;
    },
    look(changes = {}) {
      const { atMs, pid, commands } = self;
      const seen = {
        atMs,
        leaders: [pid],
        group: pid,
        commands,
        folder: '/api',
        verdict: 'unknown',
      };
      const sight = {
        ...seen,
        isRaw: false,
        isAsking: false,
        isNamed: false,
        known: 'foreground',
        ...changes,
      };
      return self.observe({ type: 'look', sight });
    },
    /** Another process has the terminal, for this many seconds. */
    run(command, seconds = 20, changes = {}) {
      self.pid += 1;
      self.commands = [command.split(' ')];
      return self.look(changes).pass(seconds);
    },
    pass(seconds) {
      self.atMs += seconds * 1000;
      return self;
    },
    end(status?, ...members) {
      const statuses = status === undefined ? undefined : { status, members };
      return self.observe({ type: 'end', atMs: self.atMs, statuses });
    },
    get step() {
      return self.state.steps.at(-1);
    },
    get told() {
      return self.results.map(({ label, end }) => [label, end.how, end.exitCode].join(' ').trim());
    },
    /** The identities that would learn an estimate, and their seconds. */
    get passes() {
      const passed = self.results
        .flatMap(({ all }) => all)
        .filter(({ end }) => end.how === 'passed');
      return passed.map(({ step }) => `${step.identity} ${step.elapsedMs / 1000}`);
    },
  };
  return self;
}

test.each([
  ['make', [0, 0], 'make passed 0'],
  ['make', [2, 2], 'make failed 2'],
  ['make', [143, 143], 'make interrupted 143'],
  ['make', [], 'make finished'],
  ['cd api && make', [2, 2], 'make failed 2'],
  ['date; make', [0, 0], 'make passed 0'],
  ['(cd api; make)', [0, 0], 'make passed 0'],
  ['time (cd api && make)', [2, 2], 'make failed 2'],
  ['out=$(make)', [2, 2], 'make failed 2'],
  ['make -j (nproc)', [0, 0], 'make … passed 0'],
  ['serve & make', [0, 0], 'make passed 0'],
  ['make | tee log', [0, 2, 0], 'make failed 2'],
  ['make |& grep error', [1, 0, 1], 'make passed 0'],
  ['make | head', [0, 141, 0], 'make finished'],
  ['yes | make', [141, 141, 0], 'make passed 0'],
  ['make | gzip >log', [1, 0, 1], 'gzip failed 1'],
  ['make | tee log', [0], 'make finished'],
  ['make; echo done', [0, 0], 'make finished'],
  ['make\nfalse', [1, 1], 'make finished'],
  ['make || echo failed', [0, 0], 'make finished'],
  ['make; or true', [0, 0], 'make finished'],
  ['make && echo done', [0, 0], 'make passed 0'],
  ['make; and echo done', [2, 2], 'make failed 2'],
  ['make && ./check', [0, 0], 'make passed 0'],
  ['make && ./check', [1, 1], 'make && … failed 1'],
  ['make && ./check; echo done', [0, 0], 'make finished'],
  ['make | tee log && echo done', [0, 0], 'make finished'],
  ['make | tee log && echo done', [2, 2, 0], 'make failed 2'],
  ['(make; true) | tee log', [0, 0, 0], 'make finished'],
  ['make; sleep 9 &', [0, 0], 'make finished'],
  ['! make', [0, 2], 'make finished'],
  ['if make; then echo yes; fi', [0, 0], 'make finished'],
  ['for i in 1 2; do make; done', [0, 0], 'make finished'],
  ['echo $(make)', [0, 0], 'make finished'],
  ['make & wait', [0, 0], 'wait finished'],
  [`make ${'x'.repeat(4091)}`, [0, 0], 'make … finished'],
  ['make; echo done', [130, 130], 'make interrupted 130'],
])('line %# is told truly', (line, statuses, told) => {
  const job = follow(line).run('make');
  expect(job.end(...statuses).told).toEqual([told]);
});

describe('a line of several commands', () => {
  test('is named after the one that is running, and each has its own estimate', () => {
    const job = follow('git pull && time go build').run('git pull', 12);
    expect(job.step.label).toBe('git pull');
    expect(job.run('go build', 30).step.label).toBe('go build');
    expect(job.end(0, 0).told).toEqual(['go build passed 0']);
    expect(job.passes).toEqual(['git pull 12', 'go build 30']);
  });

  test('tells two runs of one program apart', () => {
    expect(follow('make a; make b').run('make b').end(0, 0).told).toEqual(['make b passed 0']);
    expect(follow('make; make').run('make').end(0, 0).told).toEqual(['make finished']);
    expect(follow('make; make').run('make').run('make').end(0, 0).passes).toEqual(['make 20']);
  });

  test('is not called passed for a short command that follows the wait', () => {
    const job = follow('make; say done').run('make').run('say done', 2);
    expect(job.end(0, 0).told).toEqual(['make finished']);
  });

  test('gives the failure of a short command that follows a pass', () => {
    const job = follow('make && ./check').run('make').run('/bin/sh ./check', 0.5);
    expect(job.end(3, 3).told).toEqual(['check failed 3']);
    expect(job.passes).toEqual(['make 20']);
  });

  test('is named after its process where the words do not tell', () => {
    const job = follow('./prepare; ./gradlew build').run('/usr/bin/java -jar x');
    expect(job.end(0, 0).told).toEqual(['java … finished']);
  });

  test('ends its wait when it goes on to a pager, and is then left alone', () => {
    const job = follow('make && less log').run('make').run('less log', 5, { verdict: 'never' });
    expect([job.told, job.state.isOver]).toEqual([['make passed 0'], true]);
  });

  test('starts its wait only after an editor', () => {
    const job = follow('vim a.c; make').run('vim a.c', 600, { verdict: 'never' });
    expect(job.state.isOver).toBe(false);
    expect(job.run('make').end(0, 0).passes).toEqual(['make 20']);
  });
});

test('a Ctrl+C that the command catches is an interruption, and teaches no estimate', () => {
  const job = follow('make').run('make').observe({ type: 'interrupt', group: 101, isCtrlC: true });
  expect(job.end(0, 0).results[0].end).toEqual({ how: 'interrupted', exitCode: 0, isCtrlC: true });
  expect(job.passes).toEqual([]);
});

describe('after Ctrl+Z', () => {
  const stopped = () =>
    follow('make; echo done').run('make', 12).look({ known: 'stopped' }).pass(60);

  test('a job in the background runs, and then has only finished', () => {
    const job = stopped().look({ known: 'background' });
    expect(job.state.place).toBe('background');
    job.pass(3).look({ known: 'gone' });
    expect([job.told, job.step.elapsedMs]).toEqual([['make finished'], 15_000]);
  });

  test('a job that is killed has finished', () => {
    expect(stopped().look({ known: 'gone' }).told).toEqual(['make finished']);
  });

  test('fg gives its status, and neither its pause nor a Ctrl+C at the prompt counts', () => {
    const job = stopped().observe({ type: 'interrupt', group: 7, isCtrlC: true });
    expect(job.look().pass(3).end(0, 0).passes).toEqual(['make 15']);
  });
});

test('a script that calls begin is followed no further, and has no result', () => {
  const job = follow('./deploy').run('./deploy').look({ isNamed: true });
  expect([job.state.isOver, job.told]).toEqual([true, []]);
});

test('a job whose shell is killed is lost', () => {
  const job = follow('make').run('make');
  expect(job.observe({ type: 'shell-gone', atMs: job.atMs }).told).toEqual(['make lost']);
});

const passedIn = (ms) => ({ runsMs: [ms] });
test.each([
  ['./quiz', { isRaw: true }, undefined, 'no-wait'],
  ['./quiz', { isRaw: true }, passedIn(2000), 'no-wait'],
  ['./quiz', { isRaw: true }, passedIn(60_000), 'wait'],
  ['ffmpeg -i a b', { isRaw: true }, undefined, 'wait'],
  ['git commit', { verdict: 'never' }, passedIn(60_000), 'no-wait'],
  ['npm run dev', {}, undefined, 'doubted'],
  ['npm run dev', {}, passedIn(2000), 'wait'],
  ['./mine', {}, { runsMs: [], interruptions: 1 }, 'wait'],
  ['./mine', {}, { runsMs: [], interruptions: 2 }, 'doubted'],
])('%s, seen as %j with the past %j, is judged %s', (line, seen, runs, judgement) => {
  expect(follow(line, { runs: { [line]: runs } }).run(line, 1, seen).step.judgement).toBe(
    judgement,
  );
});

test('whatever `sidemind run` runs is a wait', () => {
  const job = follow('vim', { isWrapped: true }).run('vim', 1, { verdict: 'never', isRaw: true });
  expect(job.end(0).told).toEqual(['vim passed 0']);
});

test.each([
  [null, undefined, 10_000],
  [3000, undefined, 10_000],
  [9500, undefined, 10_500],
  [10_000, undefined, 1000],
  [null, 2000, 2000],
  [5000, 2000, 6000],
])(
  'a job that usually takes %s ms, with %s for a new one, is long after %i',
  (usualMs, newMs, ms) => {
    expect(longAfter(usualMs, newMs)).toBe(ms);
  },
);

describe('a question', () => {
  const ASKING = { isAsking: true };

  test('counts towards neither the time nor the estimate', () => {
    const line = follow('./deploy').run('./deploy', 5).look(ASKING);
    expect(line.state.isAsking).toBe(true);
    line.pass(600).look(ASKING).pass(600).look();
    expect(line.state.isAsking).toBe(false);
    expect(line.pass(7).end(0, 0).step.elapsedMs).toBe(12_000);
    expect(line.passes).toEqual([expect.stringMatching(/ 12$/)]);
  });

  test('that was there at the first look has taken no time', () => {
    const line = follow('rm -i old').pass(1).run('rm -i old', 60, ASKING);
    expect(line.end(0, 0).step.elapsedMs).toBe(0);
  });

  test.each([
    ['less log', { isRaw: true }],
    ['./editor', { isRaw: true }],
    ['python3', {}],
    ['npm run dev', {}],
  ])('does not come from %s, which is no wait', (text, changes) => {
    expect(follow(text).run(text, 1, { ...ASKING, ...changes }).state.isAsking).toBe(false);
  });

  test('comes from `read` only while that is known to wait', () => {
    const builtIn = { leaders: [], commands: [] };
    expect(follow('read name').look({ ...builtIn, ...ASKING }).state.isAsking).toBe(true);
    expect(follow('read -t 60 name').look(builtIn).step.judgement).toBe('no-wait');
  });

  test.each([
    ['stopped', false],
    ['background', false],
    ['foreground', true],
  ])('after Ctrl+Z, with the job %s: %s', (known, isAsking) => {
    const line = follow('make').run('make').look({ known: 'stopped' });
    expect(line.look({ ...ASKING, known }).state.isAsking).toBe(isAsking);
  });
});
