// settings.json: the settings and the window's place. Each setting is read by itself.
import * as v from 'valibot';
import { type Fields, isFields } from '../base/schemas.ts';
import { type Sentence, sentence } from '../base/sentence.ts';
import { printable, quote } from '../base/text.ts';
import { DEFAULT_SETTINGS, type Settings, settingsSchema } from '../play/settings.ts';
import { parseEditedJson, type Salvaged } from './edited-json.ts';
import { type Format, formatVersioned } from './versioned.ts';

const VERSION = 1;

interface Place {
  readonly x: number;
  readonly y: number;
}

export interface Preferences extends Salvaged {
  readonly settings: Settings;
  /** The top left corner of the board's window. */
  readonly place: Place | null;
  readonly tickerPlace?: Place;
}

export const DEFAULT_PREFERENCES: Preferences = { settings: DEFAULT_SETTINGS, place: null };

const coordinate = v.pipe(v.number(), v.safeInteger());
const placeSchema = v.object({ x: coordinate, y: coordinate });

const FILE_FIELDS = {
  version: v.unknown(),
  settings: v.custom<Fields>(isFields),
  place: v.nullable(placeSchema),
  tickerPlace: placeSchema,
};

type Valid<Entries extends v.ObjectEntries> = {
  [Name in keyof Entries]?: v.InferOutput<Entries[Name]>;
};

/** The fields that their schemas accept, and what is wrong with the first of the others. */
function keepValid<Entries extends v.ObjectEntries>(
  fields: Fields,
  schemas: Entries,
): Salvaged & { valid: Valid<Entries> } {
  const valid: Record<string, unknown> = {};
  let mistake: Sentence | undefined;
  for (const [name, value] of Object.entries(fields)) {
    const result = Object.hasOwn(schemas, name) ? v.safeParse(schemas[name]!, value) : undefined;
    if (!result) {
      mistake ??= sentence('setting-unknown', { name: quote(name) });
    } else if (result.success) {
      valid[name] = result.output;
    } else {
      const shown = printable(JSON.stringify(value), 24);
      mistake ??= sentence('setting-wrong-value', { name: quote(name), value: shown });
    }
  }
  return { valid: valid as Valid<Entries>, mistake };
}

function parse(text: string): Preferences {
  const json = parseEditedJson(text, VERSION);
  const file = keepValid(json.fields, FILE_FIELDS);
  const settings = keepValid(file.valid.settings ?? {}, settingsSchema.entries);
  return {
    settings: { ...DEFAULT_SETTINGS, ...settings.valid },
    place: file.valid.place ?? null,
    tickerPlace: file.valid.tickerPlace,
    mistake: json.mistake ?? file.mistake ?? settings.mistake,
  };
}

export const preferencesFormat: Format<Preferences> = {
  parse,
  format: ({ settings, place, tickerPlace }) =>
    formatVersioned(VERSION, { settings, place, tickerPlace }, 2),
};

/**
 * For when another computer or an editor has changed the file. Its settings are taken, except those
 * that have been changed here since it was `seen`. The windows' places stay ours.
 */
export function mergePreferences(
  ours: Preferences,
  theirs: Preferences,
  seen = DEFAULT_PREFERENCES,
): Preferences {
  const before: Fields = { ...seen.settings };
  const changed = Object.entries(ours.settings).filter(([name, value]) => value !== before[name]);
  const settings = { ...theirs.settings, ...Object.fromEntries(changed) };
  // A file with a mistake is not saved over, so the mistake is dropped if we have a change to save.
  return { ...ours, settings, mistake: changed.length > 0 ? undefined : theirs.mistake };
}
