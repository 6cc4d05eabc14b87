import { LitElement } from 'lit';
import { isRightToLeft, type Translation } from '../../shared/base/languages.ts';
import { useTranslation } from '../../shared/words/translate.ts';

/** Puts the whole page into a language, at once. */
export function showIn(translation: Translation): void {
  const root = document.documentElement;
  useTranslation(translation);
  root.lang = translation.tag;
  root.dir = isRightToLeft(translation) ? 'rtl' : 'ltr';
  root.dataset.script = translation.script;
  for (const element of document.querySelectorAll('*')) {
    if (element instanceof LitElement) element.requestUpdate();
  }
}
