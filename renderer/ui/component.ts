import { LitElement } from 'lit';
import type { Action } from '../../shared/protocol/bridge.ts';
import type { Message } from '../../shared/words/messages.ts';
import type { Sentence } from '../../shared/base/sentence.ts';
import { translate } from '../../shared/words/translate.ts';
import './component.css';

declare global {
  interface HTMLElementEventMap {
    act: CustomEvent<Action>;
    say: CustomEvent<Message>;
    'keep-saying': CustomEvent<Message>;
  }
}

/** Properties come down; actions and things to say go up as events. */
export class Component extends LitElement {
  /** No shadow roots: one style sheet themes everything, and ARIA can refer across components. */
  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  act(action: Action): void {
    this.dispatchEvent(new CustomEvent('act', { detail: action, bubbles: true }));
  }

  /** Puts a line in the message area until the player does something else. */
  say(words: Sentence | string | undefined): void {
    const text = typeof words === 'object' ? translate(words) : (words ?? '');
    this.dispatchEvent(new CustomEvent('say', { detail: { text }, bubbles: true }));
  }

  /** Puts a line there until the game moves on or the page changes. */
  protected keepSaying(words: Sentence | Message): void {
    const message = 'text' in words ? words : { text: translate(words) };
    this.dispatchEvent(new CustomEvent('keep-saying', { detail: message, bubbles: true }));
  }

  protected once(action: Action): (event: MouseEvent) => void {
    return firstClick(() => this.act(action));
  }
}

/** For buttons that appear where another just was: a double click acts once. */
export function firstClick(handler: () => void): (event: MouseEvent) => void {
  return ({ detail }) => {
    if (detail <= 1) handler();
  };
}
