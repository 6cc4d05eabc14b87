// settings.json. Whatever we do not understand in it is written back as it was, until the player
// changes that very setting.
import * as v from 'valibot';
import { check } from '../base/schemas.ts';
import { canonicalJson, type Fields, isFields, without } from '../base/unknown-data.ts';
import { DEFAULT_SETTINGS, type Settings } from '../play/settings.ts';
import { oldReleaseTakesSetting } from './old-release.ts';
import {
  isKnownValue,
  readSettings,
  sectionOf,
  SETTING_NAMES,
  type SettingName,
  storedValuesOf,
} from './settings-reader.ts';
import { type Format, formatVersioned, parseVersioned } from './versioned.ts';

export interface Preferences {
  readonly settings: Settings;
  /** The window's top left corner. */
  readonly place: { readonly x: number; readonly y: number } | null;
  /** The file as it was read, for the sake of the parts that we do not understand. */
  readonly file?: Fields;
}

const section = v.optional(v.custom(isFields, 'is not a set of settings'));
const fileSchema = v.object({ settings: section, laterSettings: section });

const coordinate = v.pipe(v.number(), v.safeInteger());
const placeSchema = v.object({ x: coordinate, y: coordinate });

function isSame(a: unknown, b: unknown): boolean {
  return canonicalJson(a) === canonicalJson(b);
}

function readPlace(file: Fields): Preferences['place'] {
  const result = v.safeParse(placeSchema, file.place);
  return result.success ? result.output : null;
}

/** Whether the file has a value for this setting that we do not know, and which still stands. */
function keepsUnknownValue({ settings, file = {} }: Preferences, name: SettingName): boolean {
  const hasOne = storedValuesOf(file, name).some((value) => !isKnownValue(name, value));
  return hasOne && isSame(settings[name], readSettings(file)[name]);
}

function parsePreferences(text: string): Preferences {
  const file = without(parseVersioned(text), ['version']);
  check(fileSchema, file);
  return { settings: readSettings(file), place: readPlace(file), file };
}

/** The file that these preferences are saved as. */
function fileOf(preferences: Preferences): Fields {
  const { file = {} } = preferences;
  const settings = { ...sectionOf(file, 'settings') };
  const later = { ...sectionOf(file, 'laterSettings') };
  for (const name of SETTING_NAMES) {
    if (keepsUnknownValue(preferences, name)) continue;
    const value = preferences.settings[name];
    if (oldReleaseTakesSetting(name, value)) {
      settings[name] = value;
      delete later[name];
    } else {
      settings[name] = DEFAULT_SETTINGS[name];
      later[name] = value;
    }
  }
  const laterSettings = Object.keys(later).length > 0 ? later : undefined;
  const hasMoved = !isSame(preferences.place, readPlace(file));
  const place = hasMoved ? preferences.place : (file.place ?? null);
  return { ...file, settings, laterSettings, place };
}

export const preferencesFormat: Format<Preferences> = {
  parse: parsePreferences,
  format: (preferences) => formatVersioned(fileOf(preferences), 2),
};

/**
 * The player has chosen these settings. Any unknown value of theirs is dropped for good, even if
 * the choice is the default that stood in for it.
 */
export function withSettings(preferences: Preferences, changes: Partial<Settings>): Preferences {
  const settings = { ...preferences.settings, ...changes };
  if (!preferences.file) return { ...preferences, settings };
  const file = {
    ...preferences.file,
    settings: { ...sectionOf(preferences.file, 'settings'), ...changes },
    laterSettings: without(sectionOf(preferences.file, 'laterSettings'), Object.keys(changes)),
  };
  return { ...preferences, settings, file };
}

function isChanged(name: SettingName, ours: Preferences, seen: Preferences): boolean {
  if (!isSame(ours.settings[name], seen.settings[name])) return true;
  return keepsUnknownValue(seen, name) && !keepsUnknownValue(ours, name);
}

/** Their file, and whatever it lacks of ours: an old release drops what it does not know. */
function mergeFiles(ours: Fields, theirs: Fields): Fields {
  const settings = { ...sectionOf(ours, 'settings'), ...sectionOf(theirs, 'settings') };
  // Where they have a value in `settings` alone, the player may have chosen it there.
  const theirNames = Object.keys(sectionOf(theirs, 'settings'));
  const laterSettings = {
    ...without(sectionOf(ours, 'laterSettings'), theirNames),
    ...sectionOf(theirs, 'laterSettings'),
  };
  return { ...ours, ...theirs, settings, laterSettings };
}

/**
 * Their settings, but for those that we have changed since we last saw the file. The window's place
 * stays ours.
 */
export function mergePreferences(
  ours: Preferences,
  theirs: Preferences,
  seen: Preferences | undefined,
): Preferences {
  const before = seen ?? { settings: DEFAULT_SETTINGS, place: null };
  const file = mergeFiles(fileOf(ours), theirs.file ?? fileOf(theirs));
  const merged = { settings: readSettings(file), place: ours.place, file };

  const changed = SETTING_NAMES.filter((name) => isChanged(name, ours, before));
  const changes = Object.fromEntries(changed.map((name) => [name, ours.settings[name]]));
  return withSettings(merged, changes);
}
