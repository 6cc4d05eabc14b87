// Text for the window, its menus and its notifications. The command uses `inEnglish` instead.
import { Catalogue, inEnglish } from '../base/catalogue.ts';
import { isRightToLeft, type Translation } from '../base/languages.ts';
import { type ArgumentsOf, type Sentence, sentence, type SentenceId } from '../base/sentence.ts';
import { isolated, withTextIsolated } from './direction.ts';

/** Nothing while the language is English. */
let catalogue: Catalogue | undefined;
let readsFromRight = false;

/** The main process and the page call this. The command never does, so it stays in English. */
export function useTranslation(translation: Translation): void {
  catalogue = translation.tag === 'en' ? undefined : Catalogue.of(translation);
  readsFromRight = isRightToLeft(translation);
}

/** About how many Latin letters a text is as wide as. East Asian characters take two. */
export function widthOf(text: string): number {
  const wide = text.match(/[\u3000-\ud7af\uff00-\uff60]/g) ?? [];
  const invisible = text.match(/\p{Bidi_Control}/gu) ?? [];
  return text.length + wide.length - invisible.length;
}

/** A sentence in the window's language. */
export function translate(words: Sentence): string {
  const shown = withTextIsolated(words, readsFromRight);
  return catalogue ? catalogue.format(shown) : inEnglish(shown);
}

/** A path, a command or a job's name that is shown by itself, outside any sentence. */
export function usersText(text: string): string {
  return isolated(text, readsFromRight);
}

/** A message in the window's language: `t('try-count', { number: 2, tries: 10 })`. */
export function t<Id extends SentenceId>(id: Id, ...args: ArgumentsOf<Id>): string {
  return translate(sentence(id, ...args));
}
