import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { ShowingSequence } from '../../../../electron/window/showing.ts';

const SHOWING = ['appear', 'restorePlace', 'takeKeyboard'];
const FIRST_SHOWING = ['prepare', ...SHOWING];

/** A sequence whose steps last until the test ends them. */
function startSequence(startsHidden = false) {
  const begun = [];
  let running;
  const step = (name) => () => {
    begun.push(name);
    return new Promise((resolve, reject) => {
      running = { resolve, reject };
    });
  };
  const steps = Object.fromEntries(FIRST_SHOWING.map((name) => [name, step(name)]));
  const sequence = new ShowingSequence(steps, startsHidden);
  async function endStep() {
    const { resolve } = running;
    running = undefined;
    resolve();
    await setImmediate();
  }
  async function endAllSteps() {
    await setImmediate();
    while (running) await endStep();
    return begun.splice(0);
  }
  return { sequence, begun, endStep, endAllSteps, fail: (error) => running.reject(error) };
}

test('the window has opened only when every step is done', async () => {
  const { sequence, begun, endStep } = startSequence();
  void sequence.opened.then(() => begun.push('opened'));
  for (let done = 1; done <= FIRST_SHOWING.length; done++) {
    expect(begun).toEqual(FIRST_SHOWING.slice(0, done));
    await endStep();
  }
  expect(begun).toEqual([...FIRST_SHOWING, 'opened']);
});

test('a window that starts hidden is ready once it is prepared, and can then appear', async () => {
  const { sequence, endAllSteps } = startSequence(true);
  expect(await endAllSteps()).toEqual(['prepare']);
  await sequence.opened;
  void sequence.show();
  expect(await endAllSteps()).toEqual(SHOWING);
});

test('a move is put down to the window manager only until the window is back in place', async () => {
  const { sequence, endStep } = startSequence();
  const stepsThatExcuseMoves = [];
  for (const step of FIRST_SHOWING) {
    if (sequence.managerMayMoveWindow) stepsThatExcuseMoves.push(step);
    await endStep();
  }
  expect(stepsThatExcuseMoves).toEqual(['restorePlace']);
  expect(sequence.managerMayMoveWindow).toBe(false);
});

test('requests that come meanwhile follow as one', async () => {
  const { sequence, endStep, endAllSteps } = startSequence();
  await endStep();
  const shown = [sequence.show(), sequence.show()];
  expect(await endAllSteps()).toEqual([...FIRST_SHOWING, ...SHOWING]);
  await Promise.all(shown);
});

test('hiding the window cancels a request that is waiting, but not one that comes after', async () => {
  const { sequence, endAllSteps } = startSequence();
  sequence.putAway();
  expect(await endAllSteps()).toEqual(['prepare']);

  void sequence.show();
  sequence.putAway();
  void sequence.show();
  expect(await endAllSteps()).toEqual(SHOWING);
});

test('a step that fails is reported, and the window can be shown again', async () => {
  const { sequence, endAllSteps, fail } = startSequence();
  await endAllSteps();
  const shown = sequence.show();
  await setImmediate();
  fail(new Error('No display'));
  await expect(shown).rejects.toThrow('No display');
  void sequence.show();
  expect(await endAllSteps()).toEqual(['appear', ...SHOWING]);
});
