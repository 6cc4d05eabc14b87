// Keeps the main process and the page in the language that the setting asks for.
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
import type { View } from '../../shared/protocol/view.ts';
import { useTranslation } from '../../shared/words/translate.ts';
import { distFolder } from '../system/dist.ts';
import { FILES } from '../system/home.ts';

function readLocaleFile(name: string): string {
  return readFileSync(join(distFolder, 'locales', name), 'utf8');
}

/** English is part of the program, so it has no file. */
function load(language: Language): Translation {
  const source = language.tag === 'en' ? '' : readLocaleFile(`${language.tag}.ftl`);
  return { ...language, source };
}

/** Nobody has played here, so no script or habit relies on the English names. */
export function isNewFolder(home: string): boolean {
  const traces = [FILES.settings, FILES.games, FILES.history, FILES.puzzles];
  return !traces.some((name) => existsSync(join(home, name)));
}

export class WindowLanguage {
  readonly #known = JSON.parse(readLocaleFile('languages.json')) as Language[];
  readonly #system = bestLanguage(app.getPreferredSystemLanguages(), this.#known);
  #inUse = load(ENGLISH_LANGUAGE);
  #isPageListening = false;
  #tagInPage: string | undefined;
  #offer: Message | undefined;

  /** True if the language has changed. A tag that we have no file for gives English. */
  follow(setting: string | undefined): boolean {
    const chosen = this.#known.find(({ tag }) => tag === setting) ?? ENGLISH_LANGUAGE;
    const language = setting === 'system' ? this.#system : chosen;
    if (language.tag === this.#inUse.tag) return false;
    this.#inUse = load(language);
    useTranslation(this.#inUse);
    return true;
  }

  pageHasLoaded(): void {
    this.#isPageListening = true;
    this.#tagInPage = undefined;
  }

  /** The messages are large, so they go with a view only until the page is known to have them. */
  nextView(): Pick<View, 'languages' | 'translation' | 'languageOffer'> {
    const translation = this.#tagInPage === this.#inUse.tag ? undefined : this.#inUse;
    if (this.#isPageListening) this.#tagInPage = this.#inUse.tag;
    return { languages: this.#known, translation, languageOffer: this.#offer };
  }

  /** Offers the system's language, in that language. False if it is English. */
  makeOffer(): boolean {
    const { tag } = this.#system;
    if (tag === 'en') return false;
    const catalogue = Catalogue.of(load(this.#system));
    const text = (id: LabelId): string => catalogue.format(sentence(id));
    const accept = text('language-offer-accept');
    const decline = text('language-offer-decline');
    const offer = { type: 'language', tag, accept, decline } as const;
    this.#offer = { sentence: verbatim(text('language-offer')), offer };
    return true;
  }

  withdrawOffer(): void {
    this.#offer = undefined;
  }
}
