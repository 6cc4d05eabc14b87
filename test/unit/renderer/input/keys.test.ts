import { expect, test } from 'vitest';
import { acceleratorOf, editFor, symbolOf } from '../../../../renderer/input/keys.ts';
import { DEFAULT_SETTINGS } from '../../../../shared/play/settings.ts';
import { allControls, menus } from '../../../../shared/protocol/controls.ts';
import { globalShortcutRefusal } from '../../../../shared/protocol/shortcuts.ts';
import { translate } from '../../../../shared/words/translate.ts';
import { parseCode } from '../../../../shared/rules/code.ts';
import { boardOf } from '../../../support/boards.ts';

test.each([
  ['lower case', 'wbmind', 'b', 'KeyB', 'B'],
  ['AZERTY’s A', 'wbmind', 'a', 'KeyQ', 'A'],
  ['Dvorak’s E', 'wbmind', 'e', 'KeyD', 'E'],
  ['Russian', 'wbmind', 'ф', 'KeyA', 'A'],
  ['Dvorak’s full stop', 'wbmind', '.', 'KeyE', undefined],
  ['AZERTY’s top row', 'masterbrain', 'é', 'Digit2', '2'],
  ['the number pad', 'masterbrain', '7', 'Numpad7', '7'],
  ['the pad without Num Lock', 'masterbrain', 'ArrowLeft', 'Numpad4', '4'],
  ['the pad as cursor keys', 'wbmind', 'ArrowLeft', 'Numpad4', undefined],
])('%s', (_name, board, key, code, symbol) => {
  expect(symbolOf({ key, code }, boardOf(board))).toBe(symbol);
});

test.each(['ctrlKey', 'altKey', 'metaKey'])('nothing is typed with %s', (modifier) => {
  expect(editFor({ key: 'a', code: 'KeyA', [modifier]: true }, boardOf('wbmind'))).toBeUndefined();
});

test('shortcuts use Cmd on macOS and Ctrl elsewhere', () => {
  expect(acceleratorOf({ key: 'q', code: 'KeyQ', metaKey: true }, 'darwin')).toBe('CmdOrCtrl+Q');
  expect(acceleratorOf({ key: 'q', code: 'KeyQ', metaKey: true }, 'linux')).toBe('Super+Q');
  expect(acceleratorOf({ key: 'й', code: 'KeyQ', ctrlKey: true }, 'win32')).toBe('CmdOrCtrl+Q');
});

test('no two commands share a shortcut, and none is a bare letter', () => {
  const state = { board: boardOf('wbmind'), settings: DEFAULT_SETTINGS, platform: 'linux' };
  const shortcuts = allControls(state).flatMap(({ shortcut }) => shortcut ?? []);
  expect(shortcuts).toEqual([...new Set(shortcuts)]);
  for (const shortcut of shortcuts) expect(shortcut).toMatch(/^(CmdOrCtrl\+|F\d)/);
});

test('a shortcut goes by the key’s place only where the layout has no Latin letters', () => {
  const ctrl = (key, code) => acceleratorOf({ key, code, ctrlKey: true }, 'linux');
  // Dvorak has its apostrophe where QWERTY has Q, and its Q where QWERTY has X.
  expect([ctrl("'", 'KeyQ'), ctrl('q', 'KeyX')]).toEqual([undefined, 'CmdOrCtrl+Q']);
  expect([ctrl('ç', 'KeyN'), ctrl('т', 'KeyN')]).toEqual([undefined, 'CmdOrCtrl+N']);
});

test.each(['i', 'I', 'ı', 'İ'])('Turkish %s is the letter I', (key) => {
  expect(symbolOf({ key, code: 'Quote' }, boardOf('wbmind-10'))).toBe('I');
  expect(parseCode(boardOf('wbmind-10'), `abc${key}`)).toBe('ABCI');
});

test.each([
  ['CmdOrCtrl+C', 'linux', 'Ctrl+C is taken: other programs need it. Hold both Ctrl and Alt.'],
  ['Alt+G', 'linux', 'Alt+G is taken'],
  ['CmdOrCtrl+Shift+T', 'darwin', 'Hold both Cmd and Option'],
  ['F5', 'linux', 'F5 is taken'],
  ['CmdOrCtrl+Alt+E', 'win32', 'types a character'],
])('%s may not be the global shortcut on %s', (shortcut, platform, reason) => {
  expect(translate(globalShortcutRefusal(shortcut, platform))).toContain(reason);
});

test.each(['CmdOrCtrl+Alt+Y', 'Super+M', 'F13', DEFAULT_SETTINGS.shortcut])(
  '%s may',
  (shortcut) => {
    expect(globalShortcutRefusal(shortcut, 'linux')).toBeUndefined();
  },
);

test.each(['linux', 'win32', 'darwin'])('no menu has more than ten items on %s', (platform) => {
  const lengths = ({ items }) =>
    items ? [items.filter((item) => item !== 'separator').length, ...items.flatMap(lengths)] : [];
  const state = {
    board: boardOf('wbmind'),
    settings: DEFAULT_SETTINGS,
    platform,
  };
  expect(Math.max(...menus(state).flatMap(lengths))).toBeLessThanOrEqual(10);
});
