import { html, type TemplateResult } from 'lit';
import type { LanguageOffer } from '../../shared/play/answer.ts';
import type { Action } from '../../shared/protocol/actions.ts';

/** The question and its two answers, marked with their language for screen readers. */
export function languageOffer(
  question: string,
  { tag, accept, decline }: LanguageOffer,
  act: (action: Action) => void,
): TemplateResult {
  const answer = (label: string, language: string): TemplateResult =>
    html`<button @click=${() => act({ type: 'set-language', language })}>${label}</button>`;
  return html`<bdi lang=${tag}>${question} ${answer(accept, tag)} ${answer(decline, 'en')}</bdi>`;
}
