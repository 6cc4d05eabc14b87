import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Offer } from '../../shared/play/answer.ts';
import type { Action } from '../../shared/protocol/bridge.ts';
import type { PlayedGame } from '../../shared/rules/game.ts';
import '../board/game-skill.ts';
import { Component } from '../ui/component.ts';
import { LiveText } from './live-text.ts';
import type { Said } from './window-state.ts';
import './message-area.css';

const OFFERS: Record<Offer, { label: string; action: Action }> = {
  reasons: { label: 'see the reasons', action: { type: 'open', page: 'review' } },
  advance: {
    label: 'Advance after every pick',
    action: { type: 'toggle', setting: 'advanceAfterPick' },
  },
};

/** In characters. A longer message is set in three smaller lines. */
const TWO_LINES = 84;

/** Two lines in a fixed place, for everything that the game has to say. */
@customElement('message-area')
export class MessageArea extends Component {
  @property({ attribute: false }) message!: Said;
  @property({ attribute: false }) game!: PlayedGame;
  readonly #line = new LiveText();

  protected override render(): TemplateResult {
    const { id, text, speaker, lesson, result } = this.message;
    const offer = this.message.offer && OFFERS[this.message.offer];
    const after = offer
      ? [' ', html`<button @click=${this.once(offer.action)}>${offer.label}</button>`]
      : result && html`<game-skill .game=${this.game}></game-skill>`;
    return html`<div
      class="message ${text ? '' : 'blank'} ${text.length > TWO_LINES ? 'long' : ''}"
      role="status"
    >
      ${this.#line.render(id, text, { speaker, silent: lesson, after })}
    </div>`;
  }
}
