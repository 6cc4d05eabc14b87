import { html, nothing, type TemplateResult } from 'lit';
import { ifDefined } from 'lit/directives/if-defined.js';
import type { Solver } from './solver.ts';

/** `share` is how much of the job is done, where that is known. */
export function progressOf({ slow }: Solver, share?: number): TemplateResult | typeof nothing {
  return slow
    ? html`<progress class="thinking" aria-label="Thinking" value=${ifDefined(share)}></progress>`
    : nothing;
}
