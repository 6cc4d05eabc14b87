// settings.json, for the app that owns it and for the programs that only read it.
import { join } from 'node:path';
import { sentence } from '../../shared/base/sentence.ts';
import {
  DEFAULT_PREFERENCES,
  mergePreferences,
  type Preferences,
  preferencesFormat,
} from '../../shared/formats/preferences.ts';
import { DEFAULT_SETTINGS, type Settings } from '../../shared/play/settings.ts';
import { FILES } from '../system/folders.ts';
import { type Report, StoredFile } from './stored-file.ts';
import { readText } from './text-file.ts';

/** For what must be decided before the app is ready, or without it. The app reports any trouble. */
export function readSettings(dataFolder: string): Settings {
  try {
    return preferencesFormat.parse(readText(join(dataFolder, FILES.settings))).settings;
  } catch {
    return DEFAULT_SETTINGS;
  }
}

/**
 * A file with a mistake is left for the player to mend, until they change a setting. Then it is kept
 * under another name.
 */
export class PreferencesStore {
  readonly #file: StoredFile<Preferences>;
  #preferences: Preferences;

  constructor(dataFolder: string, report: Report, onChange: () => void) {
    const reportMistake = ({ mistake: cause }: Preferences): void => {
      if (cause) report(sentence('store-file-mistake', { file: FILES.settings, cause }));
    };
    this.#file = new StoredFile(join(dataFolder, FILES.settings), report, {
      format: preferencesFormat,
      merge(ours, theirs, seen) {
        reportMistake(theirs);
        return mergePreferences(ours, theirs, seen);
      },
      adopt: (merged) => {
        this.#preferences = merged;
        onChange();
      },
      keepAs: (_text, { mistake }) => (mistake ? 'damaged' : undefined),
      isWorthSaving: ({ mistake }) => !mistake,
    });
    this.#preferences = this.#file.load() ?? DEFAULT_PREFERENCES;
    reportMistake(this.#preferences);
  }

  get settings(): Settings {
    return this.#preferences.settings;
  }

  get place(): Preferences['place'] {
    return this.#preferences.place;
  }

  get tickerPlace(): Preferences['tickerPlace'] {
    return this.#preferences.tickerPlace;
  }

  /** While the file has a mistake, only the player may change a setting, since that replaces the file. */
  get hasMistake(): boolean {
    return this.#preferences.mistake !== undefined;
  }

  changeSettings(changes: Partial<Settings>): void {
    const settings = { ...this.settings, ...changes };
    this.#set({ ...this.#preferences, settings, mistake: undefined });
  }

  setPlace(place: NonNullable<Preferences['place']>): void {
    if (place.x === this.place?.x && place.y === this.place.y) return;
    this.#set({ ...this.#preferences, place });
  }

  setTickerPlace(tickerPlace: Preferences['tickerPlace']): void {
    this.#set({ ...this.#preferences, tickerPlace });
  }

  /** Takes in what an editor or another computer has saved. */
  catchUp(): void {
    this.#file.catchUp(this.#preferences);
  }

  flush(): void {
    this.#file.flush();
  }

  #set(preferences: Preferences): void {
    this.#preferences = preferences;
    this.#file.saveSoon(preferences);
  }
}
