import { TaskStatus } from '@lit/task';
import { html, nothing } from 'lit';
import { ifDefined } from 'lit/directives/if-defined.js';
import './progress.css';

/** `share` is how much of the task is done, where that is known. */
export function progressOf({ status }: { status: TaskStatus }, share?: number): unknown {
  if (status !== TaskStatus.PENDING) return nothing;
  return html`<progress
    class="thinking"
    aria-label="Thinking"
    value=${ifDefined(share)}
  ></progress>`;
}
