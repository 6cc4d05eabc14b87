import { LitElement } from 'lit';
import type { Sentence } from '../../shared/base/sentence.ts';
import type { Message } from '../../shared/play/answer.ts';
import type { Action } from '../../shared/protocol/actions.ts';
import './component.css';

declare global {
  interface HTMLElementEventMap {
    act: CustomEvent<Action>;
    say: CustomEvent<Message | null>;
    'keep-saying': CustomEvent<Message>;
  }
}

/**
 * The base of every component. Properties come down from <sidemind-app>, and actions and things to
 * say go up to it as events.
 */
export class Component extends LitElement {
  /** No shadow roots: one style sheet themes everything, and ARIA can refer across components. */
  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  act(action: Action): void {
    this.dispatchEvent(new CustomEvent('act', { detail: action, bubbles: true }));
  }

  /** Shows a sentence until the player does something else. `undefined` takes it away sooner. */
  say(sentence: Sentence | undefined): void {
    const detail = sentence ? { sentence } : null;
    this.dispatchEvent(new CustomEvent('say', { detail, bubbles: true }));
  }

  /** Shows a message until the game moves on or another page opens. */
  keepSaying(words: Sentence | Message): void {
    const detail = 'sentence' in words ? words : { sentence: words };
    this.dispatchEvent(new CustomEvent('keep-saying', { detail, bubbles: true }));
  }

  /** A click handler that acts once, even on a double click. */
  protected once(action: Action): (event: MouseEvent) => void {
    return firstClick(() => this.act(action));
  }
}

/** A button can appear where another has just been clicked, so the second click of a double click is ignored. */
export function firstClick(handler: () => void): (event: MouseEvent) => void {
  return ({ detail: clickCount }) => {
    if (clickCount <= 1) handler();
  };
}
