import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';

/** A line for a live region, which is read out once for each id. */
export class LiveText {
  #id: unknown;
  #padded = false;

  render(id: unknown, text: string, { speaker = '', silent = false } = {}): unknown {
    // Orca drops words that it has just said, so the style sheet pads every other message.
    if (id !== this.#id && text && !silent) this.#padded = !this.#padded;
    this.#id = id;
    return keyed(
      id,
      html`<p class=${text && this.#padded ? 'padded' : ''} aria-hidden=${silent || nothing}>
        ${speaker && html`<b>${speaker}</b> `}${text}
      </p>`,
    );
  }
}
