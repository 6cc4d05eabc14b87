import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { formatDuration } from '../../shared/base/text.ts';
import { MENU_IDS, type MenuId, menuName, menuShortcut } from '../../shared/protocol/controls.ts';
import { jobLabelAndState } from '../../shared/words/jobs.ts';
import { isFailure, type Job } from '../../shared/jobs/job.ts';
import type { View } from '../../shared/protocol/view.ts';
import { t, translate } from '../../shared/words/translate.ts';
import { Component } from '../ui/component.ts';
import { icon } from '../ui/icon.ts';
import { JobClock, toneOf } from '../ui/job-line.ts';
import './title-bar.css';

/** The window has no frame, so this is its menu bar, and the handle that it is dragged by. */
@customElement('title-bar')
export class TitleBar extends Component {
  @property({ attribute: false }) view!: View;

  /** A window that is rolled up has no strip, so the bar shows the latest job. */
  readonly #clock = new JobClock(this, () =>
    this.view.settings.rolledUp ? this.view.jobs.slice(0, 1) : [],
  );

  /** Has main open a native menu under its name. */
  openMenu(menu: MenuId): void {
    const { left, bottom } = this.querySelector(`[name=${menu}]`)!.getBoundingClientRect();
    this.act({ type: 'open-menu', menu, x: Math.round(left), y: Math.round(bottom) });
  }

  protected override render(): TemplateResult {
    const [job] = this.#clock.jobs;
    return html`
      ${MENU_IDS.map((id) => this.#renderMenuButton(id))}
      ${job ? this.#renderJob(job) : html`<span class="grip"></span>`}
      <button class="button" @click=${() => this.act({ type: 'jump' })}>${t('jump')}</button>
    `;
  }

  #renderMenuButton(id: MenuId): TemplateResult {
    return html`<button
      class="menu"
      name=${id}
      aria-haspopup="menu"
      aria-keyshortcuts=${menuShortcut(id)}
      @click=${() => this.openMenu(id)}
    >
      ${menuName(id)}
    </button>`;
  }

  #renderJob(job: Job): TemplateResult {
    const sign = toneOf(job) !== nothing && icon(toneOf(job) === 'good' ? 'tick' : 'alert');
    const text = isFailure(job) ? t('bar-job-failed') : formatDuration(job.elapsedMs);
    return html`<span
      class="timer"
      role="img"
      aria-label=${translate(jobLabelAndState(job))}
      data-end=${toneOf(job)}
    >
      ${sign || nothing}<span>${text}</span>
    </span>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'title-bar': TitleBar;
  }
}
