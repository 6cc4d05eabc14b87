// The part of the help page that lists the techniques, each with a way back to its lesson.
import { html, type TemplateResult } from 'lit';
import type { Action } from '../../shared/protocol/actions.ts';
import { TECHNIQUES } from '../../shared/solver/proofs/techniques.ts';
import { t } from '../../shared/words/translate.ts';

export function techniqueList(act: (action: Action) => void): TemplateResult {
  const items = TECHNIQUES.map((technique) => {
    const name = t(`technique-${technique}`);
    return html`<li>
      <h3>${name}</h3>
      <button
        class="button"
        aria-description=${name}
        @click=${() => act({ type: 'lesson', technique })}
      >
        ${t('help-try-lesson')}
      </button>
      <p>${t(`lesson-${technique}`)}</p>
    </li>`;
  });
  return html`<h2>${t('help-techniques')}</h2>
    <ul class="techniques">
      ${items}
    </ul>`;
}
