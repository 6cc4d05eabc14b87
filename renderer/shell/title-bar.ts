import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { formatDuration } from '../../shared/base/text.ts';
import { MENU_NAMES, type MenuId } from '../../shared/protocol/commands.ts';
import { MENU_IDS } from '../../shared/protocol/intent.ts';
import { describeJob } from '../../shared/protocol/job-words.ts';
import { isFailure, type Job, wentWell } from '../../shared/protocol/jobs.ts';
import type { View } from '../../shared/protocol/view.ts';
import { Component } from '../ui/component.ts';
import { icon } from '../ui/icon.ts';
import { JobClock, toneOf } from '../ui/job-line.ts';
import './title-bar.css';

@customElement('title-bar')
export class TitleBar extends Component {
  @property({ attribute: false }) view!: View;
  readonly #clock = new JobClock(this, () =>
    this.view.settings.rolledUp ? this.view.jobs.slice(0, 1) : [],
  );

  protected override render(): TemplateResult {
    const [job] = this.#clock.jobs;
    return html`
      ${MENU_IDS.map(
        (id) =>
          html`<button
            class="menu"
            name=${id}
            aria-haspopup="menu"
            aria-keyshortcuts="Alt+${MENU_NAMES[id][0]}"
            @click=${() => this.openMenu(id)}
          >
            ${MENU_NAMES[id]}
          </button>`,
      )}
      ${job ? this.#job(job) : html`<span class="grip"></span>`}
      <button class="button" @click=${() => this.act({ type: 'jump' })}>Jump</button>
    `;
  }

  /** Rolled up, the bar is all there is of the strip. */
  #job(job: Job): TemplateResult {
    const sign = job.end && icon(wentWell(job.end) ? 'tick' : 'alert');
    return html`<span
      class="timer"
      role="img"
      aria-label="${job.label} ${describeJob(job)}"
      data-end=${toneOf(job)}
    >
      ${sign}<span>${isFailure(job) ? 'failed' : formatDuration(job.elapsedMs)}</span>
    </span>`;
  }

  openMenu(menu: MenuId): void {
    const { left = 0, bottom = 0 } =
      this.querySelector(`[name=${menu}]`)?.getBoundingClientRect() ?? {};
    this.act({ type: 'open-menu', menu, x: Math.round(left), y: Math.round(bottom) });
  }
}
