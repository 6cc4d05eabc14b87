import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { classMap } from 'lit/directives/class-map.js';
import type { Offer } from '../../shared/play/answer.ts';
import type { Action } from '../../shared/protocol/actions.ts';
import type { PlayedGame } from '../../shared/rules/game.ts';
import { t, translate } from '../../shared/words/translate.ts';
import '../board/game-skill.ts';
import { Component } from '../ui/component.ts';
import { spelledText } from '../ui/spelled-text.ts';
import './hint-step.ts';
import { languageOffer } from './language-offer.ts';
import { LiveText } from './live-text.ts';
import type { ShownMessage } from './window-state.ts';
import './message-area.css';

function actionOf(offer: Offer): Action {
  switch (offer.type) {
    case 'reasons':
      return { type: 'open', page: 'review' };
    case 'advance':
      return { type: 'take-advance' };
    case 'note':
      return { type: 'note', fact: offer.fact };
    case 'learn':
      return { type: 'learn' };
    case 'hook':
      return { type: 'switch-hook', isOn: true };
    case 'guess':
      return { type: 'hint', want: 'guess' };
  }
}

/** A fixed place for everything that the game has to say. It has three lines, and a hint takes more. */
@customElement('message-area')
export class MessageArea extends Component {
  @property({ attribute: false }) message: ShownMessage | undefined;
  @property({ attribute: false }) game!: PlayedGame;
  readonly #liveText = new LiveText();

  protected override render(): TemplateResult {
    const { message } = this;
    const line = message && {
      id: message.id,
      content: this.#renderContent(message),
      isSilent: message.isSilent,
    };
    const classes = classMap({ blank: !message });
    return html`<div class="message ${classes}" role="status">${this.#liveText.render(line)}</div>`;
  }

  #renderContent({ speaker, offer, isResult, sentence, reasoning }: ShownMessage): unknown[] {
    if (reasoning) {
      const { lang } = document.documentElement;
      return [html`<hint-step .reasoning=${reasoning} .language=${lang}></hint-step>`];
    }
    if (offer?.type === 'language') {
      return [languageOffer(translate(sentence), offer, (action) => this.act(action))];
    }
    const parts: unknown[] = [spelledText(sentence)];
    if (speaker) parts.unshift(html`<b>${t('ami-name')}</b> `);
    if (offer) {
      const click = this.once(actionOf(offer));
      parts.push(html` <button @click=${click}>${t(`offer-${offer.type}`)}</button>`);
    }
    if (isResult) parts.push(html`<game-skill .game=${this.game}></game-skill>`);
    return parts;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'message-area': MessageArea;
  }
}
