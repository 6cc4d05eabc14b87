import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { Job } from '../../shared/protocol/jobs.ts';
import { JobClock, jobLine } from '../ui/job-line.ts';
import { Page } from './page.ts';
import './jobs-page.css';

@customElement('jobs-page')
export class JobsPage extends Page {
  readonly #clock = new JobClock(this, () => this.view.jobs);

  protected override render(): TemplateResult {
    const { jobs } = this.#clock;
    const endOf = ({ end }: Job): unknown =>
      end && html`<time title="Ended">${end.at.slice(11, 16)}</time>`;
    return this.frame(
      'Jobs',
      jobs.length > 0
        ? html`<ul class="jobs">
            ${jobs.map((job) => html`<li>${jobLine(job, jobs, (action) => this.act(action), endOf(job))}</li>`)}
          </ul>`
        : html`<p>Run this once in a terminal:</p>
            <p><code>sidemind init --install</code></p>
            <p>From then on, any command that lasts ten seconds shows here and above the board.</p>
            <p class="quiet">
              For one command, put <code>sidemind run</code> before it. For one that has started,
              use <code>sidemind watch</code> with its name. Settings can follow downloads too.
            </p>`,
      html`<button
        class="button"
        ?disabled=${!jobs.some(({ end }) => end)}
        @click=${() => this.act({ type: 'dismiss-job' })}
      >
        Dismiss all results
      </button>`,
    );
  }
}
