import { TaskStatus } from '@lit/task';
import { html, nothing } from 'lit';
import { ifDefined } from 'lit/directives/if-defined.js';
import { t } from '../../shared/words/translate.ts';
import './progress.css';

/** A progress bar while a task runs. `share` is how much is done, from 0 to 1, if that is known. */
export function progressOf({ status }: { status: TaskStatus }, share?: number): unknown {
  if (status !== TaskStatus.PENDING) return nothing;
  return html`<progress
    class="thinking"
    aria-label=${t('page-thinking')}
    value=${ifDefined(share)}
  ></progress>`;
}
