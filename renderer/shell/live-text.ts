import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';

/** A line for a live region, which is read out once for each id. */
export class LiveText {
  #id: unknown;
  #padded = false;

  render(
    id: unknown,
    text: string,
    { speaker = '', silent = false, after = undefined as unknown } = {},
  ): unknown {
    // Orca drops words that it has just said, so the style sheet pads every other message.
    if (id !== this.#id && text && !silent) this.#padded = !this.#padded;
    this.#id = id;
    const [padding, name] = [
      text && this.#padded ? 'padded' : '',
      speaker && html`<b>${speaker}</b> `,
    ];
    const line = after ? [name, text, after] : [name, text];
    return keyed(id, html`<p class=${padding} aria-hidden=${silent || nothing}>${line}</p>`);
  }
}
