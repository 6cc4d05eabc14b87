import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { ShowingSequence } from '../../../../electron/window/showing.ts';

const FIRST_STEPS = ['loading', 'connecting', 'placing', 'focusing'];
const LATER_STEPS = ['appearing', 'placing', 'focusing'];
const quietly = (steps) => steps.map((step) => `${step} quietly`);

/** A sequence whose steps last until the test ends them. */
function startSequence(first = { focus: true }) {
  const begun = [];
  let running;
  const step = (name) => (request) => {
    begun.push(request.focus ? name : `${name} quietly`);
    return new Promise((resolve, reject) => {
      running = { resolve, reject };
    });
  };
  const names = [...FIRST_STEPS, 'appearing'];
  const sequence = new ShowingSequence(
    Object.fromEntries(names.map((name) => [name, step(name)])),
    first,
  );
  async function endStep() {
    const { resolve } = running;
    running = undefined;
    resolve();
    await setImmediate();
  }
  async function endAllSteps() {
    while (running) await endStep();
    return begun.splice(0);
  }
  return { sequence, begun, endStep, endAllSteps, fail: (error) => running.reject(error) };
}

test('the window has opened only when every step is done', async () => {
  const { sequence, begun, endStep } = startSequence();
  void sequence.opened.then(() => begun.push('opened'));
  for (let done = 1; done <= FIRST_STEPS.length; done++) {
    expect(begun).toEqual(FIRST_STEPS.slice(0, done));
    await endStep();
  }
  expect(begun).toEqual([...FIRST_STEPS, 'opened']);
});

test('a later showing neither loads nor connects, and has its own say on the keyboard', async () => {
  const { sequence, endAllSteps } = startSequence({ focus: false });
  expect(await endAllSteps()).toEqual(quietly(FIRST_STEPS));
  const shown = sequence.show({ focus: true });
  expect(await endAllSteps()).toEqual(LATER_STEPS);
  await shown;
});

test('a window that starts hidden is ready once it has connected, and can then appear', async () => {
  const { sequence, endAllSteps } = startSequence({ focus: false, staysHidden: true });
  expect(await endAllSteps()).toEqual(quietly(['loading', 'connecting']));
  await sequence.opened;
  void sequence.show({ focus: true });
  expect(await endAllSteps()).toEqual(LATER_STEPS);
});

test('a move is put down to the window manager only until the window is back in place', async () => {
  const { sequence, endStep } = startSequence();
  void sequence.show({ focus: true });
  const stepsThatExcuseMoves = [];
  for (const step of [...FIRST_STEPS, ...LATER_STEPS]) {
    if (sequence.managerMayMoveWindow) stepsThatExcuseMoves.push(step);
    await endStep();
  }
  expect(stepsThatExcuseMoves).toEqual(['connecting', 'placing', 'placing']);
  expect(sequence.managerMayMoveWindow).toBe(false);
});

test.each([
  [[false, false], quietly(LATER_STEPS)],
  [[true, false], LATER_STEPS],
  [[false, true], LATER_STEPS],
])('requests that come meanwhile, with focus %j, follow as one', async (focuses, later) => {
  const { sequence, endAllSteps } = startSequence();
  const shown = focuses.map((focus) => sequence.show({ focus }));
  expect(await endAllSteps()).toEqual([...FIRST_STEPS, ...later]);
  await Promise.all(shown);
});

test('hiding the window cancels a request that is waiting, but not one that comes after', async () => {
  const { sequence, endAllSteps } = startSequence();
  void sequence.show({ focus: true });
  sequence.putAway();
  expect(await endAllSteps()).toEqual(FIRST_STEPS);

  void sequence.show({ focus: true });
  sequence.putAway();
  void sequence.show({ focus: false });
  expect(await endAllSteps()).toEqual([...LATER_STEPS, ...quietly(LATER_STEPS)]);
});

test('a step that fails is reported, and the window can be shown again', async () => {
  const { sequence, endAllSteps, fail } = startSequence();
  await endAllSteps();
  const shown = sequence.show({ focus: true });
  fail(new Error('No display'));
  await expect(shown).rejects.toThrow('No display');
  void sequence.show({ focus: true });
  expect(await endAllSteps()).toEqual(['appearing', ...LATER_STEPS]);
});
