import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { formatCount } from '../../shared/base/text.ts';
import { countCodes } from '../../shared/rules/code.ts';
import { formatGameId } from '../../shared/rules/game-id.ts';
import { describeResult, type PlayedGame } from '../../shared/rules/game.ts';
import { describeRow, type Mark, markPegs, type Row } from '../../shared/rules/score.ts';
import type { ReviewedRow } from '../../shared/solver/review.ts';
import { describeCodesLeft, formatSigned, luckOf, skillOf } from '../../shared/words/coaching.ts';
import { numbered } from '../../shared/words/phrases.ts';
import { keyMove, verdictOn } from '../../shared/words/review.ts';
import { rowNumber } from '../board/board.ts';
import { clueBox, pegs } from '../board/pegs.ts';
import { progressOf } from '../solver/progress.ts';
import { reviewGame } from '../solver/review-game.ts';
import { solverTask } from '../solver/solver.ts';
import { card, Page } from './page.ts';
import './review-page.css';

function explainMarks(marks: readonly Mark[]): string {
  const parts = (['black', 'white'] as const).flatMap((colour) => {
    const positions = marks.flatMap((mark, i) => (mark === colour ? i : []));
    return positions.length > 0 ? `${colour} for ${numbered('peg', positions)}` : [];
  });
  return `${parts.join('; ') || 'none of these is in it'}.`;
}

@customElement('review-page')
export class ReviewPage extends Page {
  @property({ attribute: false }) game!: PlayedGame;
  /** The game is one from the history. */
  @property({ attribute: false }) past = false;
  @state() private judged: ReviewedRow[] = [];
  @state() private selected: number | undefined;
  readonly #review = solverTask(
    this,
    () => [this.game.id],
    (ask) => reviewGame(ask, this.game, (judged) => (this.judged = judged)),
  );

  protected override render(): TemplateResult {
    const { board, rows, status, code } = this.game;
    const done = rows.length > 0 && this.judged.length === rows.length;
    const waiting = rows.length > 0 ? '…' : '–';
    const estimated = this.judged.some(({ exact }) => !exact);
    return this.frame(
      status === 'playing' ? 'Review' : describeResult(status, rows.length),
      html`
        ${done ? this.#keyMove() : nothing}
        <div class="cards">
          ${card(done ? Math.floor(skillOf(this.judged)) : waiting, estimated ? 'skill, estimated' : 'skill, of 100')}
          ${card(done ? formatSigned(luckOf(this.judged)) : waiting, 'luck, in guesses')}
        </div>
        <ol class="review">
          ${rows.map((row, index) => this.#row(row, index))}
        </ol>
        ${code && status !== 'won' ? html`<div class="example" role="img" aria-label="Code: ${code}">${pegs(board, code)} was the code</div>` : nothing}
        ${rows.length > 0 ? html`<p class="quiet">Select a row to trace its squares.</p>` : nothing}
        ${progressOf(this.#review, this.judged.length / (rows.length || 1))}
      `,
      this.past
        ? nothing
        : html`<button class="button" @click=${() => this.act({ type: 'share' })}>Share</button>
            <button class="button primary" @click=${this.once({ type: 'next-game' })}>
              New game
            </button>`,
    );
  }

  #keyMove(): unknown {
    const [{ board, code, rows }, move] = [this.game, keyMove(this.judged)];
    if (!move || !code) return nothing;
    const moves = rows.slice(0, move.index).map(({ guess }) => guess);
    return html`<div class="key-move">
      <p><b>Row ${move.index + 1} mattered most.</b> ${move.reason}</p>
      <button
        class="button"
        @click=${this.once({ type: 'practise', id: formatGameId({ board, code }), moves })}
      >
        Try again from here
      </button>
    </div>`;
  }

  #row(row: Row, index: number): TemplateResult {
    const { board, code } = this.game;
    const verdict = this.judged[index];
    const marks = code ? markPegs(code, row.guess, board.clues) : [];
    const selected = index === this.selected;
    const select = (): void => {
      this.selected = selected ? undefined : index;
      this.say(selected ? '' : `Against ${code}: ${explainMarks(marks)}`);
    };
    return html`<li>
      <button
        aria-label=${describeRow(row, index)}
        aria-description=${verdict ? describeCodesLeft(verdict.after) : nothing}
        aria-pressed=${selected}
        @click=${select}
      >
        ${rowNumber(index)} ${clueBox(board, row.clue)}
        ${pegs(board, row.guess, (_, i) => ({ mark: selected ? marks[i] : undefined }))}
        ${verdict ? this.#chart(verdict, row.guess === code) : nothing}
      </button>
      <p class="quiet">${verdict ? verdictOn(verdict) : '…'}</p>
    </li>`;
  }

  /** Codes before and after, on a scale where equal steps are equal information. */
  #chart({ before, after }: ReviewedRow, solved: boolean): TemplateResult {
    const length = (count: number): string =>
      `${6 + (94 * Math.log(count)) / Math.log(countCodes(this.game.board))}%`;
    return html`<span
      class="left"
      aria-hidden="true"
      title="From ${formatCount(before)} to ${formatCount(after)}"
    >
      <svg>
        <rect class="before" width=${length(before)} />
        <rect width=${length(after)} />
      </svg>
      ${solved ? 'solved' : `${formatCount(after)} left`}
    </span>`;
  }
}
