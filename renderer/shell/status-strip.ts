import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { isFailure } from '../../shared/protocol/jobs.ts';
import type { View } from '../../shared/protocol/view.ts';
import { boardTitle, symbolRange } from '../../shared/rules/board.ts';
import { Component } from '../ui/component.ts';
import { icon } from '../ui/icon.ts';
import { JobClock, jobLine } from '../ui/job-line.ts';
import './status-strip.css';

/** The board's name, which picks another, and beside it the job with the latest news. */
@customElement('status-strip')
export class StatusStrip extends Component {
  @property({ attribute: false }) view!: View;

  readonly #clock = new JobClock(this, () => this.view.jobs);

  protected override render(): unknown {
    const [job, ...others] = this.#clock.jobs;
    const failure = others.some(isFailure);
    const more = html`<button
      class="more ${failure ? 'failure' : ''}"
      aria-description="List the other jobs${failure ? '; one did not pass' : ''}"
      @click=${() => this.act({ type: 'open', page: 'jobs' })}
    >
      +${others.length}
    </button>`;
    return [
      this.#picker(Boolean(job)),
      job &&
        jobLine(
          job,
          this.view.jobs,
          (action) => this.act(action),
          others.length > 0 ? more : nothing,
        ),
    ];
  }

  #picker(narrow: boolean): TemplateResult {
    const { game, dailyWaiting } = this.view;
    const [{ board }, daily] = [game, game.kind === 'guessing' && game.daily];
    const level = game.kind === 'puzzle' && `Level ${game.puzzle?.level}`;
    const details = [daily, level, board.clues === '1994' && '1994 clues', symbolRange(board)];
    const prefix = daily ? 'Daily' : game.kind === 'practice' ? 'Practice' : '';
    const title = level
      ? 'Puzzle'
      : prefix && narrow
        ? prefix
        : `${prefix} ${boardTitle(board)}`.trim();
    const waiting = dailyWaiting && !daily ? 'Today’s daily game is waiting' : undefined;
    return html`<button
      class="picker"
      aria-haspopup="menu"
      aria-description=${waiting ?? 'Choose a board'}
      title=${waiting ?? nothing}
      @click=${this.#pick}
    >
      <span class="title">${title}</span>
      ${icon('open')} ${waiting && html`<i class="waiting"></i>`}
      ${narrow ? nothing : html`<span class="details">${details.filter(Boolean).join(' · ')}</span>`}
    </button>`;
  }

  #pick(): void {
    this.act({
      type: 'open-menu',
      menu: 'boards',
      x: 0,
      y: Math.round(this.getBoundingClientRect().bottom),
    });
  }
}
