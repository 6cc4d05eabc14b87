import { html, type TemplateResult } from 'lit';
import type { Sentence } from '../../shared/base/sentence.ts';
import { spoken } from '../../shared/words/spelling.ts';
import { translate } from '../../shared/words/translate.ts';

/** Draws a sentence as it is written, and gives screen readers its codes spelled out. */
export function spelledText(words: Sentence): TemplateResult | string {
  const written = translate(words);
  const heard = spoken(words);
  if (heard === written) return written;
  // The style sheet supplies the spoken form, which keeps it out of text that is copied.
  const forEar = html`<span class="unseen" data-spoken=${heard}></span>`;
  return html`<span aria-hidden="true">${written}</span>${forEar}`;
}
