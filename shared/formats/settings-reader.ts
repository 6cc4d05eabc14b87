// Reads the settings out of settings.json, each by itself. The shell hook loads this file, so it
// must not import the catalogue.
import * as v from 'valibot';
import { type Fields, isFields } from '../base/unknown-data.ts';
import { DEFAULT_SETTINGS, type Settings, settingsSchema } from '../play/settings.ts';

export type SettingName = keyof Settings;
export const SETTING_NAMES = Object.keys(DEFAULT_SETTINGS) as SettingName[];

/** `laterSettings` holds the values that an old release would refuse in `settings`. */
export function sectionOf(file: Fields, name: 'settings' | 'laterSettings'): Fields {
  const section = file[name];
  return isFields(section) ? section : {};
}

/** The values that the file has for a setting, the one that counts first. */
export function storedValuesOf(file: Fields, name: SettingName): unknown[] {
  const values = [sectionOf(file, 'laterSettings')[name], sectionOf(file, 'settings')[name]];
  return values.filter((value) => value !== undefined);
}

export function isKnownValue(name: SettingName, value: unknown): boolean {
  return v.is(settingsSchema.entries[name], value);
}

/** A setting that is missing, or whose value we do not know, takes its default. */
export function readSettings(file: Fields): Settings {
  const known: Record<string, unknown> = {};
  for (const name of SETTING_NAMES) {
    const value = storedValuesOf(file, name).find((each) => isKnownValue(name, each));
    if (value !== undefined) known[name] = value;
  }
  return { ...DEFAULT_SETTINGS, ...known };
}
