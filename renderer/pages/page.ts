import { html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import type { View } from '../../shared/protocol/view.ts';
import { Component } from '../ui/component.ts';
import './page.css';

export function card(figure: string | number, caption: string): TemplateResult {
  return html`<div class="card"><b>${figure}</b> ${caption}</div>`;
}

/** A page takes the board's place until Back or Escape. */
export abstract class Page extends Component {
  @property({ attribute: false }) view!: View;
  #arrived = false;

  protected frame(title: string, body: unknown, actions: unknown = nothing): TemplateResult {
    return html`
      <main class="page" tabindex="0" aria-labelledby="page-title">
        <h1 id="page-title">${title}</h1>
        ${body}
      </main>
      <footer>
        <button class="button back" @click=${this.once({ type: 'back' })}>Back</button>
        ${actions}
      </footer>
    `;
  }

  /** On arrival, and whenever the control that had the keyboard has gone. */
  protected override updated(): void {
    if (this.#arrived && document.activeElement !== document.body) return;
    this.#arrived = true;
    (this.querySelector<HTMLElement>('[data-focus]') ?? this.querySelector('main'))?.focus();
  }
}
