import { expect, test } from 'vitest';
import {
  mergePreferences,
  preferencesFormat,
  withSettings,
} from '../../../../shared/formats/preferences.ts';
import { DEFAULT_SETTINGS } from '../../../../shared/play/settings.ts';
import * as old from '../../../fixtures/eb5084b/readers.js';

const load = (file) => preferencesFormat.parse(JSON.stringify({ version: 1, ...file }));
const saved = (preferences) => JSON.parse(preferencesFormat.format(preferences));

const ODD = {
  settings: { theme: 'neon', size: 37, coach: true, motto: { text: 'hi' } },
  place: 'left',
  profiles: [1, 2],
};

test('each setting takes its default by itself', () => {
  const { settings, place } = load(ODD);
  expect(settings).toEqual({ ...DEFAULT_SETTINGS, coach: true });
  expect(place).toBeNull();
});

test('what is not understood is written back, until that very setting changes', () => {
  const loaded = load(ODD);
  expect(saved(withSettings(loaded, { chime: true }))).toMatchObject(ODD);

  const place = { x: 1, y: 2 };
  const changed = { ...loaded, place, settings: { ...loaded.settings, theme: 'dark' } };
  expect(saved(changed)).toMatchObject({
    ...ODD,
    place,
    settings: { ...ODD.settings, theme: 'dark' },
  });
});

test('choosing the default that stood in for an unknown value replaces that value', () => {
  const chosen = withSettings(load(ODD), { theme: 'system' });
  expect(saved(chosen).settings).toMatchObject({ theme: 'system', size: 37 });
  expect(saved(mergePreferences(chosen, load(ODD), load(ODD))).settings.theme).toBe('system');
});

test('a place keeps its unknown fields until the window moves', () => {
  const loaded = load({ place: { x: 1, y: 2, monitor: 'left' } });
  expect(saved(loaded).place).toEqual({ x: 1, y: 2, monitor: 'left' });
  expect(saved({ ...loaded, place: { x: 3, y: 2 } }).place).toEqual({ x: 3, y: 2 });
});

test('settings changed on both sides keep both changes, and the place stays ours', () => {
  const seen = load({});
  const ours = { ...withSettings(seen, { theme: 'dark' }), place: { x: 1, y: 2 } };
  const theirs = load({ settings: { theme: 'system', coach: true }, place: { x: 9, y: 9 } });
  expect(saved(mergePreferences(ours, theirs, seen))).toMatchObject({
    settings: { theme: 'dark', coach: true },
    place: { x: 1, y: 2 },
  });
});

test('unknown values come through a merge', () => {
  const seen = load({ settings: { theme: 'dark' } });
  const merged = mergePreferences(withSettings(seen, { chime: true }), load(ODD), seen);
  expect(saved(merged)).toMatchObject({ ...ODD, settings: { ...ODD.settings, chime: true } });
});

test('a merge puts back the fields that eb5084b dropped', () => {
  const ours = load({ settings: { motto: 'hi' }, profiles: [1] });
  const oldCopy = old.preferencesFormat.parse(preferencesFormat.format(ours));
  oldCopy.settings.theme = 'dark';
  const theirs = preferencesFormat.parse(old.preferencesFormat.format(oldCopy));
  expect(saved(mergePreferences(ours, theirs, ours))).toMatchObject({
    settings: { motto: 'hi', theme: 'dark' },
    profiles: [1],
  });
});

test('a theme that eb5084b lacks is written where it looks past it, and is carried there', () => {
  const settings = { ...DEFAULT_SETTINGS, theme: 'neon', coach: true };
  const text = preferencesFormat.format({ settings, place: null });
  expect(old.preferencesFormat.parse(text).settings).toMatchObject({
    theme: 'system',
    coach: true,
  });

  const loaded = preferencesFormat.parse(text);
  expect(saved(withSettings(loaded, { chime: true })).laterSettings).toEqual({ theme: 'neon' });
  expect(saved(withSettings(loaded, { theme: 'dark' })).laterSettings).toBeUndefined();
});

test('a value that we know counts in laterSettings', () => {
  const file = { settings: { theme: 'system' }, laterSettings: { theme: 'dark' } };
  expect(load(file).settings.theme).toBe('dark');
});

test('a file whose settings are no object is damaged', () => {
  expect(() => load({ settings: [1] })).toThrow('settings: is not a set of settings');
});
