import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { type Job, needsPlayer, shortFolder } from '../../shared/jobs/job.ts';
import type { TickerIntent } from '../../shared/protocol/ticker.ts';
import { describeJob, jobLabelAndState } from '../../shared/words/jobs.ts';
import { t, translate, usersText } from '../../shared/words/translate.ts';
import { firstClick } from '../ui/component.ts';
import { JobClock, jobName, progressBar, toneOf } from '../ui/job-line.ts';
import './job-ticker.css';

function sends(intent: TickerIntent): (event: MouseEvent) => void {
  return firstClick(() => window.ticker.send(intent));
}

function mainButton(job: Job): TemplateResult | typeof nothing {
  const { id } = job;
  const button = (label: string, intent: TickerIntent): TemplateResult =>
    html`<button class="button primary" aria-description=${job.label} @click=${sends(intent)}>
      ${label}
    </button>`;
  if (!needsPlayer(job)) return job.end ? nothing : button(t('ticker-play'), { type: 'play' });
  if (job.canGoTo) return button(t('job-go-to'), { type: 'go-to-job', id });
  return job.end ? button(t('job-dismiss'), { type: 'dismiss-job', id }) : nothing;
}

/** The whole ticker: the job in front, a count of the others, and one button. */
@customElement('job-ticker')
export class JobTicker extends LitElement {
  @property({ attribute: false }) jobs: readonly Job[] = [];
  /** The latest results and questions, for a screen reader. */
  @property({ attribute: false }) news: readonly Job[] = [];

  readonly #clock = new JobClock(this, () => this.jobs);

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override render(): TemplateResult {
    const [job, ...others] = this.#clock.jobs;
    const heard = this.news.map((each) => translate(jobLabelAndState(each)));
    return html`${job ? this.#renderJob(job, others.length) : nothing}
      <div class="unseen" role="status">${heard.join('. ')}</div>`;
  }

  #renderJob(job: Job, others: number): TemplateResult {
    // With no way to take the player there, the whole folder says where to look.
    const showsWholeFolder = needsPlayer(job) && !job.canGoTo;
    const folder = showsWholeFolder ? job.folder : shortFolder(job, this.jobs);
    return html`<main data-end=${toneOf(job)}>
      <div class="words">
        <div class="what">
          ${jobName(job, sends({ type: 'go-to-job', id: job.id }))}
          <span class="folder"><bdi>${usersText(folder)}</bdi></span>
        </div>
        <div class="state">${describeJob(job)}</div>
      </div>
      ${others > 0 ? this.#renderOthers(others) : nothing} ${mainButton(job)} ${progressBar(job)}
    </main>`;
  }

  #renderOthers(count: number): TemplateResult {
    const list = sends({ type: 'list-jobs' });
    return html`<button class="more" aria-description=${t('strip-other-jobs')} @click=${list}>
      +${count}
    </button>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'job-ticker': JobTicker;
  }
}
