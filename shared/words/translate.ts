// Text for the window, its menus and its notifications. The command uses `inEnglish` instead.
import { inEnglish } from '../base/catalogue.ts';
import { type ArgumentsOf, type Sentence, sentence, type SentenceId } from '../base/sentence.ts';

/** A sentence in the window's language. */
export function translate(words: Sentence): string {
  return inEnglish(words);
}

/** A message in the window's language: `t('try-count', { number: 2, tries: 10 })`. */
export function t<Id extends SentenceId>(id: Id, ...args: ArgumentsOf<Id>): string {
  return translate(sentence(id, ...args));
}
