import { html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import type { View } from '../../shared/protocol/view.ts';
import { t } from '../../shared/words/translate.ts';
import { Component } from '../ui/component.ts';
import './page.css';

/** A large figure with its caption. */
export function card(figure: string | number, caption: string): TemplateResult {
  // Without a label, a screen reader takes the figure and its caption for unrelated lines.
  const label = t('card-spoken', { figure, caption });
  return html`<div class="card" role="img" aria-label=${label}><b>${figure}</b> ${caption}</div>`;
}

/** A page takes the board's place until Back or Escape. */
export abstract class Page extends Component {
  @property({ attribute: false }) view!: View;
  /** The strip shows the title, so the heading is only for screen readers. */
  protected readonly isTitleInStrip: boolean = false;
  #hasArrived = false;

  /** What every page has: a heading, its body, and a footer with Back and its own buttons. */
  protected frame(title: string, body: unknown, actions: unknown = nothing): TemplateResult {
    return html`
      <main class="page" tabindex="0" aria-labelledby="page-title">
        <h1 id="page-title" class=${this.isTitleInStrip ? 'unseen' : nothing}>${title}</h1>
        ${body}
      </main>
      <footer>
        <button class="button back" @click=${this.once({ type: 'back' })}>${t('back')}</button>
        ${actions}
      </footer>
    `;
  }

  /** The page takes the focus on arrival, and whenever the control that had it has gone. */
  protected override updated(): void {
    if (this.#hasArrived && document.activeElement !== document.body) return;
    this.#hasArrived = true;
    const first = this.querySelector<HTMLElement>('[data-focus]') ?? this.querySelector('main');
    first?.focus();
  }
}
