import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { JobClock, jobLine } from '../ui/job-line.ts';
import { Page } from './page.ts';
import './jobs-page.css';

@customElement('jobs-page')
export class JobsPage extends Page {
  constructor() {
    super();
    new JobClock(this, () => this.view.jobs);
  }

  protected override render(): TemplateResult {
    const { jobs } = this.view;
    return this.frame(
      'Jobs',
      jobs.length > 0
        ? html`<ul class="jobs">
            ${jobs.map((job) => html`<li>${jobLine(job, (action) => this.act(action))}</li>`)}
          </ul>`
        : html`<p>
              Put <code>sidemind run</code> before a slow command, and it shows here and above the
              board.
            </p>
            <p>
              For one that has already started, use <code>sidemind watch</code> with its process ID.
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
