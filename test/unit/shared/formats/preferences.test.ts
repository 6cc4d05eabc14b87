import { expect, test } from 'vitest';
import { inEnglish } from '../../../../shared/base/catalogue.ts';
import { ignoreRulesFormat } from '../../../../shared/formats/ignore-rules.ts';
import { mergePreferences, preferencesFormat } from '../../../../shared/formats/preferences.ts';
import { DEFAULT_SETTINGS } from '../../../../shared/play/settings.ts';

const load = (file) => preferencesFormat.parse(JSON.stringify({ version: 1, ...file }));

const TYPED = `{
  "version": 1,
  "settings": {
    "coach": true,
    "theme": "dark",
    "size": 125
  },
  "place": { "x": 1, "y": 2 }
}`;
const ALL = { coach: true, theme: 'dark', size: 125 };

test.each([
  ['125', '125,', 'a comma too many on line 6', ALL],
  ['true,', 'true', 'a mistake on line 5', ALL],
  ['true,', 'true, // mine', 'a mistake on line 4', ALL],
  ['"dark"', 'dark', 'a mistake on line 5', { coach: true, size: 125 }],
  ['"dark"', '“dark”', 'a mistake on line 5', { coach: true, size: 125 }],
  ['true', 'True', 'a mistake on line 4', { theme: 'dark', size: 125 }],
  [/\}$/, '', 'it is cut short', ALL],
  ['"dark"', '"Dark"', '“theme” cannot be "Dark"', { coach: true, size: 125 }],
  ['125', '"125"', '“size” cannot be "125"', { coach: true, theme: 'dark' }],
  ['"coach"', '"caoch"', 'there is no setting “caoch”', { theme: 'dark', size: 125 }],
  ['"version": 1,', '', 'it has no format version', ALL],
  ['"version": 1,', '"version": 1, "chime": true,', 'no setting “chime” in that place', ALL],
  ['"x": 1', '"x": "left"', '“place” cannot be', ALL],
])('with %s typed as %s, it says %s and keeps the rest', (right, wrong, cause, kept) => {
  for (const lineEnd of ['\n', '\r\n', '\r']) {
    const text = TYPED.replace(right, wrong).replaceAll('\n', lineEnd);
    const { settings, mistake } = preferencesFormat.parse(text);
    expect(inEnglish(mistake)).toContain(cause);
    expect(settings).toEqual({ ...DEFAULT_SETTINGS, ...kept });
  }
});

test('a sound file has no mistake', () => {
  const settings = { ...DEFAULT_SETTINGS, ...ALL };
  expect(preferencesFormat.parse(TYPED)).toEqual({ settings, place: { x: 1, y: 2 } });
});

test('a newer version is refused, even with a mistake in it', () => {
  expect(() => preferencesFormat.parse('{"version": 2,}')).toThrow('newer Sidemind');
});

test('settings changed on both sides keep both changes, and the place stays ours', () => {
  const seen = load({});
  const ours = { settings: { ...seen.settings, theme: 'dark' }, place: { x: 1, y: 2 } };
  const theirs = load({ settings: { theme: 'system', coach: true }, place: { x: 9, y: 9 } });
  expect(mergePreferences(ours, theirs, seen)).toMatchObject({
    settings: { theme: 'dark', coach: true },
    place: { x: 1, y: 2 },
  });
});

test.each([
  ['["make", " npm  run dev",]', 'a comma too many on line 1'],
  ['["make" "npm run dev"]', 'a mistake on line 1'],
  ['["make", 7, "npm run dev"]', 'rule 2 is not a text'],
])('the rules %s are used, and the mistake is named', (list, cause) => {
  const { rules, mistake } = ignoreRulesFormat.parse(`{"version": 1, "rules": ${list}}`);
  expect(rules).toEqual(['make', 'npm run dev']);
  expect(inEnglish(mistake)).toContain(cause);
});
