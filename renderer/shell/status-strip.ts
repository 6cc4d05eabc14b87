import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { classMap } from 'lit/directives/class-map.js';
import { isFailure, type Job } from '../../shared/jobs/job.ts';
import type { View } from '../../shared/protocol/view.ts';
import { symbolRange } from '../../shared/rules/board.ts';
import { MARKS_PER_LEVEL } from '../../shared/rules/ladder.ts';
import { t, translate } from '../../shared/words/translate.ts';
import { Component } from '../ui/component.ts';
import { icon } from '../ui/icon.ts';
import { JobClock, jobLine } from '../ui/job-line.ts';
import './status-strip.css';

/** The line above the board: the board's name, which opens the Games page, and the latest job. */
@customElement('status-strip')
export class StatusStrip extends Component {
  @property({ attribute: false }) view!: View;
  @property({ attribute: false }) isOnGames = false;

  readonly #clock = new JobClock(this, () => this.view.jobs);

  protected override render(): unknown {
    const [job, ...others] = this.#clock.jobs;
    if (!job) return [this.#renderPicker({ isNarrow: false })];
    const more = others.length > 0 ? this.#renderMore(others) : nothing;
    const line = jobLine(job, this.view.jobs, (action) => this.act(action), more);
    return [this.#renderPicker({ isNarrow: true }), line];
  }

  #renderMore(others: readonly Job[]): TemplateResult {
    const failure = others.some(isFailure);
    return html`<button
      class="more ${classMap({ failure })}"
      aria-description=${t(failure ? 'strip-other-jobs-failed' : 'strip-other-jobs')}
      @click=${() => this.act({ type: 'open', page: 'jobs' })}
    >
      +${others.length}
    </button>`;
  }

  #renderPicker({ isNarrow }: { isNarrow: boolean }): TemplateResult {
    // Screen readers skip this title, since the Games page has a hidden heading with the same words.
    if (this.isOnGames) return html`<b class="heading" aria-hidden="true">${t('games-title')}</b>`;
    const { game, dailyWaiting } = this.view;
    const { title, shortTitle = title } = game.caption;
    const isOnDaily = game.screen === 'board' && game.isDaily;
    const showsDot = dailyWaiting && !isOnDaily;
    return html`<button
      class="picker"
      aria-description=${t(showsDot ? 'strip-daily-waiting' : 'strip-choose-board')}
      title=${t('strip-more-games')}
      @click=${() => this.act({ type: 'open', page: 'games' })}
    >
      <span class="title">${translate(isNarrow ? shortTitle : title)}</span>
      ${icon('open')} ${showsDot ? this.#renderDot() : nothing} ${this.#renderMarks()}
      ${isNarrow ? this.#renderSecondLine() : html`<span class="details">${this.#details()}</span>`}
    </button>`;
  }

  /** Beside a job, the rule about repeats goes under the name. */
  #renderSecondLine(): TemplateResult {
    return html`<span class="second-line">${this.#repeatsRule()}</span>`;
  }

  #repeatsRule(): string {
    return t(this.view.game.board.repeats ? 'strip-may-repeat' : 'board-no-repeats');
  }

  #renderMarks(): unknown {
    const { marks } = this.view.game.caption;
    if (marks === undefined) return nothing;
    const label = t('ladder-marks', { marks, needed: MARKS_PER_LEVEL });
    const dots = Array.from(
      { length: MARKS_PER_LEVEL },
      (_, index) => html`<i class=${classMap({ earned: index < marks })}></i>`,
    );
    // The button's name stays the game's, and the result of a puzzle says the marks in words.
    return html`<span class="ladder-marks" aria-hidden="true" title=${label}>${dots}</span>`;
  }

  /** "Level 2 · A–E", over "may repeat". */
  #details(): TemplateResult {
    const { board, caption } = this.view.game;
    const details: string[] = [];
    if (caption.detail) details.push(translate(caption.detail));
    if (board.clues === '1994') details.push(t('board-1994-clues'));
    // The range reads from the left in every language.
    const range = html`<bdi>${symbolRange(board)}</bdi>`;
    return html`<span>${details.map((detail) => `${detail} · `)}${range}</span>
      <span>${this.#repeatsRule()}</span>`;
  }

  /** The button's description says the same to a screen reader. */
  #renderDot(): TemplateResult {
    return html`<span class="daily" aria-hidden="true" title=${t('strip-daily-waiting')}>
      <i class="waiting"></i>
    </span>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'status-strip': StatusStrip;
  }
}
