import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { Job } from '../../shared/protocol/jobs.ts';
import { t } from '../../shared/words/translate.ts';
import { JobClock, jobLine } from '../ui/job-line.ts';
import { markedText } from '../ui/marked-text.ts';
import { Page } from './page.ts';
import './jobs-page.css';

function endTime({ end }: Job): TemplateResult | typeof nothing {
  if (!end) return nothing;
  // A local time begins like 2027-01-04T09:30.
  const hoursAndMinutes = end.at.slice(11, 16);
  return html`<time title=${t('job-end-time')}>${hoursAndMinutes}</time>`;
}

function howToFollowJobs(): TemplateResult {
  return html`
    <p>${t('jobs-install-hook')}</p>
    <p><code>sidemind init --install</code></p>
    <p>${t('jobs-hook-effect')}</p>
    <p class="quiet">${markedText(t('jobs-other-ways'))}</p>
  `;
}

/** Lists every job. While there are none, it explains how to follow one. */
@customElement('jobs-page')
export class JobsPage extends Page {
  readonly #clock = new JobClock(this, () => this.view.jobs);

  protected override render(): TemplateResult {
    const { jobs } = this.#clock;
    const body = jobs.length > 0 ? this.#list(jobs) : howToFollowJobs();
    return this.frame(t('jobs-title'), body, this.#dismissAllButton(jobs));
  }

  #list(jobs: readonly Job[]): TemplateResult {
    const lines = jobs.map((job) => jobLine(job, jobs, (action) => this.act(action), endTime(job)));
    return html`<ul class="jobs">
      ${lines.map((line) => html`<li>${line}</li>`)}
    </ul>`;
  }

  #dismissAllButton(jobs: readonly Job[]): TemplateResult {
    const hasResults = jobs.some((job) => job.end);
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
