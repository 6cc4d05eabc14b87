// Draws the styles in a message: *bold*, `code`, and ~text that is never split across lines~.
import { html, type TemplateResult } from 'lit';

const STYLED_PART = /(\*[^*]+\*|`[^`]+`|~[^~]+~)/;

const codeElement = (code: string): TemplateResult => html`<code>${code}</code>`;

/** Every part is bound as text, never parsed as HTML. `drawCode` can draw a code as pegs. */
export function styledText(text: string, drawCode = codeElement): (string | TemplateResult)[] {
  return text.split(STYLED_PART).map((part) => {
    if (!STYLED_PART.test(part)) return part;
    const inner = part.slice(1, -1);
    if (part.startsWith('*')) return html`<b>${inner}</b>`;
    if (part.startsWith('~')) return html`<span class="unbroken">${inner}</span>`;
    return drawCode(inner);
  });
}
