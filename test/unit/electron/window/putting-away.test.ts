// What each system is asked to do when the window goes and comes back.
import { expect, test } from 'vitest';
import {
  hideWindow,
  isAppHidden,
  minimiseWindow,
  unhideApp,
} from '../../../../electron/window/platform.ts';

function recorder({ isFocused = false, isHidden = false }) {
  const calls = [];
  const record = (name) => () => calls.push(name);
  const window = { isFocused: () => isFocused, minimize: record('minimise'), hide: record('hide') };
  const app = { isHidden: () => isHidden, hide: record('hide app') };
  const menu = { sendActionToFirstResponder: (action) => calls.push(action) };
  return { calls, window, app, menu };
}

test.each([
  ['darwin', true, ['hide', 'hide app'], ['hide', 'hide app']],
  ['darwin', false, ['minimise'], ['hide']],
  ['win32', true, ['minimise'], ['hide']],
  ['linux', true, ['minimise'], ['hide']],
])('on %s, with the keyboard %s, Escape does %j and hiding %j', (platform, isFocused, ...steps) => {
  const made = [minimiseWindow, hideWindow].map((putAway) => {
    const { calls, window, app } = recorder({ isFocused });
    putAway(window, app, platform);
    return calls;
  });
  expect(made).toEqual(steps);
});

test.each([
  ['darwin', true, ['unhideWithoutActivation']],
  ['darwin', false, []],
  ['win32', true, []],
  ['linux', true, []],
])('on %s, with the app hidden %s, showing begins with %j', (platform, isHidden, steps) => {
  const { calls, app, menu } = recorder({ isHidden });
  expect(isAppHidden(app, platform)).toBe(steps.length > 0);
  unhideApp(app, menu, platform);
  expect(calls).toEqual(steps);
});
