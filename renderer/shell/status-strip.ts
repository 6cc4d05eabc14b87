import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { wentWell } from '../../shared/protocol/jobs.ts';
import type { View } from '../../shared/protocol/view.ts';
import { boardTitle, symbolRange } from '../../shared/rules/board.ts';
import { Component } from '../ui/component.ts';
import { JobClock, jobLine } from '../ui/job-line.ts';

/** Shows the job with the latest news, or names the game when there is none. */
@customElement('status-strip')
export class StatusStrip extends Component {
  @property({ attribute: false }) view!: View;

  constructor() {
    super();
    new JobClock(this, () => (this.view.settings.rolledUp ? [] : this.view.jobs.slice(0, 1)));
  }

  protected override render(): TemplateResult {
    const [job, ...others] = this.view.jobs;
    if (!job) return this.#gameName();
    const failure = others.some(({ end }) => end && !wentWell(end));
    const more = html`<button
      class="more ${failure ? 'failure' : ''}"
      aria-description="List the other jobs${failure ? '; one did not pass' : ''}"
      @click=${() => this.act({ type: 'open', page: 'jobs' })}
    >
      +${others.length}
    </button>`;
    return jobLine(job, (action) => this.act(action), others.length > 0 ? more : nothing);
  }

  #gameName(): TemplateResult {
    const { game } = this.view;
    const [{ board }, daily] = [game, game.kind === 'guessing' && game.daily];
    const details = [daily, board.clues === '1994' && '1994 clues', symbolRange(board)];
    return html`<div class="strip">
      <span class="name">${daily ? 'Daily ' : ''}${boardTitle(board)}</span>
      <span>${details.filter(Boolean).join(' · ')}</span>
    </div>`;
  }
}
