import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { timeOfDay } from '../../shared/base/sentence.ts';
import type { Job } from '../../shared/jobs/job.ts';
import { t, translate } from '../../shared/words/translate.ts';
import { JobClock, jobLine } from '../ui/job-line.ts';
import { styledText } from '../ui/styled-text.ts';
import { Page } from './page.ts';
import './jobs-page.css';

function endTime({ end }: Job): TemplateResult | typeof nothing {
  if (!end) return nothing;
  // A local time begins like 2027-01-04T09:30.
  const hoursAndMinutes = end.at.slice(11, 16);
  return html`<time title=${t('job-end-time')}>${translate(timeOfDay(hoursAndMinutes))}</time>`;
}

/** Lists every job. While there are none, it explains how to follow one. */
@customElement('jobs-page')
export class JobsPage extends Page {
  readonly #clock = new JobClock(this, () => this.view.jobs);

  protected override firstUpdated(): void {
    this.act({ type: 'see-jobs' });
    this.act({ type: 'look-for-hook' });
  }

  protected override render(): TemplateResult {
    const { jobs } = this.#clock;
    const hasAny = jobs.length + this.view.earlierJobs.length > 0;
    const body = hasAny ? this.#renderList(jobs) : this.#renderHowTo();
    return this.frame(
      t('jobs-title'),
      html`${body}${this.#renderEarlier()}`,
      this.#dismissAllButton(jobs),
    );
  }

  #renderList(jobs: readonly Job[]): TemplateResult {
    return html`<ul class="jobs">
      ${jobs.map((job) => this.#renderJob(job, jobs))}
    </ul>`;
  }

  #renderEarlier(): TemplateResult | typeof nothing {
    const { earlierJobs } = this.view;
    if (earlierJobs.length === 0) return nothing;
    const line = (job: Job): TemplateResult =>
      jobLine(job, earlierJobs, (action) => this.act(action), endTime(job));
    return html`<h2>${t('jobs-earlier')}</h2>
      <ul class="jobs earlier">
        ${earlierJobs.map((job) => html`<li>${line(job)}</li>`)}
      </ul>`;
  }

  #renderJob(job: Job, all: readonly Job[]): TemplateResult {
    return html`<li>
      ${jobLine(job, all, (action) => this.act(action), endTime(job))}
      <button
        class="ignore"
        aria-description=${job.label}
        @click=${this.once({ type: 'ignore-job', id: job.id })}
      >
        ${t('ignore-job')}
      </button>
    </li>`;
  }

  #renderHowTo(): TemplateResult {
    return html`${this.#renderHook()}
      <p class="quiet">${styledText(t('jobs-other-ways'))}</p>`;
  }

  #renderHook(): TemplateResult | typeof nothing {
    const { following } = this.view;
    if (!following) return nothing;
    const { hook } = following;
    if (!hook) return html`<p>${t('jobs-hook-is-off')} ${t('hook-no-shell')}</p>`;
    if (hook.isInstalled) return html`<p>${t('jobs-hook-is-on', { shell: hook.shell })}</p>`;
    const openSettings = this.once({ type: 'open', page: 'settings' });
    return html`
      <p>${t('jobs-hook-is-off')}</p>
      <p><button class="button" @click=${openSettings}>${t('jobs-turn-hook-on')}</button></p>
      <p class="quiet">${styledText(t('jobs-install-hook'))}</p>
    `;
  }

  #dismissAllButton(jobs: readonly Job[]): TemplateResult {
    const hasResults = jobs.some((job) => job.end) || this.view.earlierJobs.length > 0;
    const dismissAll = (): void => this.act({ type: 'dismiss-job' });
    return html`<button class="button" ?disabled=${!hasResults} @click=${dismissAll}>
      ${t('jobs-dismiss-all')}
    </button>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'jobs-page': JobsPage;
  }
}
