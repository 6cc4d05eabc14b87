import { expect, test } from 'vitest';
import {
  guardAfter,
  hasJustLeft,
  isDoubledEnter,
  isStillTyping,
  UNGUARDED,
} from '../../../../renderer/input/key-guard.ts';

const after = (...events) => events.reduce(guardAfter, UNGUARDED);
const typed = { type: 'typed', at: 5000, isStray: false };
const stray = { ...typed, isStray: true };
const did = (type) => ({ type, at: 5000 });

test('strays are counted until the row is entered, clicked on or replaced', () => {
  expect(after(stray, typed, did('shortcut'), stray).strays).toBe(2);
  for (const end of ['entered', 'clicked', 'new-row']) {
    expect(after(stray, stray, typed, did(end), typed).strays).toBe(0);
  }
});

test('a quick second Enter is the same press, unless the first was held back', () => {
  expect(isDoubledEnter(after(did('entered')), 5399)).toBe(true);
  expect(isDoubledEnter(after(did('entered')), 5400)).toBe(false);
  expect(isDoubledEnter(after(did('entered'), typed), 5001)).toBe(false);
  expect(isDoubledEnter(after(stray, stray, did('entered')), 5001)).toBe(false);
});

test('a result is guarded for a second after typing, but not after leaving a page', () => {
  for (const last of [typed, did('entered')]) {
    expect(isStillTyping(after(last), 5999)).toBe(true);
    expect(isStillTyping(after(last), 6000)).toBe(false);
  }
  for (const last of ['left', 'clicked', 'shortcut']) {
    expect(isStillTyping(after(typed, did(last)), 5001)).toBe(false);
  }
});

test('Escape minimises again a second after it closed a page, or after any other key', () => {
  expect(hasJustLeft(after(did('left')), 5999)).toBe(true);
  expect(hasJustLeft(after(did('left')), 6000)).toBe(false);
  expect(hasJustLeft(after(did('left'), typed), 5001)).toBe(false);
});
