// Keeps the main process and the pages in the language that the setting asks for.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { app } from 'electron';
import { Catalogue } from '../../shared/base/catalogue.ts';
import {
  bestLanguage,
  ENGLISH_LANGUAGE,
  type Language,
  type Translation,
} from '../../shared/base/languages.ts';
import { type LabelId, sentence, verbatim } from '../../shared/base/sentence.ts';
import type { Message } from '../../shared/play/answer.ts';
import type { Intent } from '../../shared/protocol/intent.ts';
import type { View } from '../../shared/protocol/view.ts';
import { useTranslation } from '../../shared/words/translate.ts';
import type { PreferencesStore } from '../store/preferences-store.ts';
import { distFolder } from '../system/dist.ts';
import { FILES } from '../system/folders.ts';

function readLocaleFile(name: string): string {
  return readFileSync(join(distFolder, 'locales', name), 'utf8');
}

/** English is part of the program, so it has no file. */
function load(language: Language): Translation {
  const source = language.tag === 'en' ? '' : readLocaleFile(`${language.tag}.ftl`);
  return { ...language, source };
}

/** Whether nobody has played here. Only then does the app start in the system's language unasked. */
export function isNewFolder(dataFolder: string): boolean {
  const traces = [FILES.settings, FILES.games, FILES.history, FILES.puzzles];
  return !traces.some((name) => existsSync(join(dataFolder, name)));
}

/** Offers a language, in that language. */
function offerOf(language: Language): Message {
  const catalogue = Catalogue.of(load(language));
  const text = (id: LabelId): string => catalogue.format(sentence(id));
  const accept = text('language-offer-accept');
  const decline = text('language-offer-decline');
  const offer = { type: 'language', tag: language.tag, accept, decline } as const;
  return { sentence: verbatim(text('language-offer')), offer };
}

export class WindowLanguage {
  readonly #preferences: PreferencesStore;
  readonly #known = JSON.parse(readLocaleFile('languages.json')) as Language[];
  readonly #system = bestLanguage(app.getPreferredSystemLanguages(), this.#known);
  #inUse = load(ENGLISH_LANGUAGE);
  #isPageListening = false;
  /** The language whose messages the board's page has. */
  #tagInPage: string | undefined;
  #offer: Message | undefined;

  constructor(preferences: PreferencesStore, isNew: boolean) {
    this.#preferences = preferences;
    if (isNew) preferences.changeSettings({ language: 'system' });
    this.applySetting();
  }

  get inUse(): Translation {
    return this.#inUse;
  }

  /** A tag that we have no file for gives English. */
  applySetting(): void {
    const setting = this.#preferences.settings.language;
    const chosen = this.#known.find(({ tag }) => tag === setting) ?? ENGLISH_LANGUAGE;
    const language = setting === 'system' ? this.#system : chosen;
    if (language.tag === this.#inUse.tag) return;
    this.#inUse = load(language);
    useTranslation(this.#inUse);
  }

  /** A page that has just loaded needs the messages again. Choosing a language, or guessing, ends the offer. */
  takeIntent({ type }: Intent): void {
    if (type === 'ready') {
      this.#isPageListening = true;
      this.#tagInPage = undefined;
    }
    if (type === 'set-language' || type === 'submit') this.#offer = undefined;
  }

  /** The messages are large, so they go with a view only until the page is known to have them. */
  nextView(): Pick<View, 'languages' | 'translation' | 'languageOffer'> {
    const translation = this.#tagInPage === this.#inUse.tag ? undefined : this.#inUse;
    if (this.#isPageListening) this.#tagInPage = this.#inUse.tag;
    return { languages: this.#known, translation, languageOffer: this.#offer };
  }

  /** Offers the system's language to a player who has never chosen. Call it when the board has the keyboard. */
  offerOnce(): void {
    const { language, rolledUp } = this.#preferences.settings;
    if (language !== undefined || rolledUp || this.#system.tag === 'en') return;
    // While the settings file has a mistake, only the player may change a setting.
    if (this.#preferences.hasMistake) return;
    this.#offer = offerOf(this.#system);
    // With a language stored, the offer is never made again.
    this.#preferences.changeSettings({ language: 'en' });
  }
}
