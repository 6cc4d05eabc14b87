// The stored formats, each a parse/format pair. docs/formats.md describes them.
import * as v from 'valibot';
import { InputError } from '../base/input-error.ts';
import * as schema from '../base/schemas.ts';
import { DEFAULT_SETTINGS, type Settings, settingsSchema } from '../play/settings.ts';
import type { Game } from '../rules/game.ts';
import { loadFinishedGame, storeGame } from '../play/stored-game.ts';

const FORMAT_VERSION = 1;

/** The data is not damaged, only beyond this release, so it must be left as it is. */
export class NewerVersionError extends InputError {}

export interface Format<T> {
  parse(text: string): T;
  format(value: T): string;
}

/** Reads JSON that carries a format version. */
export function parseVersioned(text: string): object {
  return checkVersion(schema.parseJson(text));
}

export function checkVersion(data: unknown): object {
  if (
    typeof data !== 'object' ||
    !data ||
    !('version' in data) ||
    typeof data.version !== 'number'
  ) {
    throw new InputError('it has no format version');
  }
  if (data.version > FORMAT_VERSION) {
    throw new NewerVersionError(`it is from a newer Sidemind (format ${data.version})`);
  }
  if (data.version !== FORMAT_VERSION) throw new InputError(`there is no format ${data.version}`);
  return data;
}

export function formatVersioned(value: object, indent?: number): string {
  return `${JSON.stringify({ version: FORMAT_VERSION, ...value }, null, indent)}\n`;
}

/** One line of the history. */
export const recordFormat: Format<Game> = {
  parse: (line) => loadFinishedGame(parseVersioned(line)),
  format: (game) => formatVersioned(storeGame(game)),
};

export interface Preferences {
  readonly settings: Settings;
  /** The window's top left corner. */
  readonly place: { readonly x: number; readonly y: number } | null;
}

const coordinate = v.pipe(v.number(), v.safeInteger());
const storedPreferences = v.object({
  settings: v.partial(settingsSchema),
  place: v.nullable(v.object({ x: coordinate, y: coordinate })),
});

export const preferencesFormat: Format<Preferences> = {
  parse(text) {
    // A setting that the file predates takes its default, so adding one needs no migration.
    const { settings, place } = schema.check(storedPreferences, parseVersioned(text));
    return { settings: { ...DEFAULT_SETTINGS, ...settings }, place };
  },
  format: (preferences) => formatVersioned(preferences, 2),
};
