import { html, nothing } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { keyed } from 'lit/directives/keyed.js';

interface Line {
  /** A line is read out once for each ID, even if its words are the same as the last one's. */
  readonly id: unknown;
  readonly content: unknown;
  readonly isSilent?: boolean;
}

/** Draws the line in a live region, which is an element that screen readers watch for changes. */
export class LiveText {
  #id: unknown;
  #isPadded = false;

  render(line: Line | undefined): unknown {
    // The screen reader Orca drops words that it has just said, so the style sheet adds a space to every other line.
    if (line && line.id !== this.#id && !line.isSilent) this.#isPadded = !this.#isPadded;
    this.#id = line?.id;
    if (!line) return html`<p></p>`;
    const classes = classMap({ padded: this.#isPadded });
    const hidden = line.isSilent || nothing;
    return keyed(line.id, html`<p class=${classes} aria-hidden=${hidden}>${line.content}</p>`);
  }
}
