import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { paragraph, sentence } from '../../shared/base/sentence.ts';
import { countCodes } from '../../shared/rules/code.ts';
import { formatGameId } from '../../shared/rules/game-id.ts';
import { type PlayedGame, resultHeading } from '../../shared/rules/game.ts';
import { type Square, squaresOfPegs, type Row, rowSentence } from '../../shared/rules/score.ts';
import type { ReviewedRow } from '../../shared/solver/review.ts';
import { codesLeftSentence, luckOf, signedSentence, skillOf } from '../../shared/words/coaching.ts';
import { keyGuessOf, traceSentence, verdictOn } from '../../shared/words/review.ts';
import { spoken } from '../../shared/words/spelling.ts';
import { t, translate } from '../../shared/words/translate.ts';
import { rowNumber } from '../board/board.ts';
import { clueBox, pegs } from '../board/pegs.ts';
import { progressOf } from '../solver/progress.ts';
import { reviewGame } from '../solver/review-game.ts';
import { solverTask } from '../solver/solver.ts';
import { styledText } from '../ui/styled-text.ts';
import { spelledText } from '../ui/spelled-text.ts';
import { card, Page } from './page.ts';
import './review-page.css';

/** In percent. Even one code has a bar that can be seen. */
const SHORTEST_BAR = 6;

/** A finished game, with the solver's verdict on each guess. */
@customElement('review-page')
export class ReviewPage extends Page {
  @property({ attribute: false }) game!: PlayedGame;
  /** Whether the game is from the history, rather than the one on the board. */
  @property({ attribute: false }) isFromHistory = false;
  @property({ attribute: false }) canShare = false;
  /** It grows row by row while the solver works. */
  @state() private judged: ReviewedRow[] = [];
  @state() private selectedRow: number | undefined;

  readonly #review = solverTask(
    this,
    () => [this.game.id],
    (ask) =>
      reviewGame(ask, this.game, (judged) => {
        this.judged = judged;
      }),
  );

  get #isFullyJudged(): boolean {
    return this.judged.length > 0 && this.judged.length === this.game.rows.length;
  }

  protected override render(): TemplateResult {
    const { rows, status } = this.game;
    return this.frame(
      status === 'playing' ? t('review-title') : translate(resultHeading(status, rows.length)),
      html`
        ${this.#renderKeyGuess()} ${this.#renderScores()}
        <ol class="review">
          ${rows.map((row, index) => this.#renderRow(row, index))}
        </ol>
        ${this.#renderMissedCode()}
        ${rows.length > 0 ? html`<p class="quiet">${t('review-select-row')}</p>` : nothing}
        ${progressOf(this.#review, this.judged.length / Math.max(1, rows.length))}
      `,
      this.isFromHistory ? nothing : this.#renderActions(),
    );
  }

  #renderActions(): TemplateResult {
    const share = html`<button class="button" @click=${() => this.act({ type: 'share' })}>
      ${t('share')}
    </button>`;
    return html`
      ${this.canShare ? share : nothing}
      <button class="button primary" @click=${this.once({ type: 'next-game' })}>
        ${t('new-game')}
      </button>
    `;
  }

  /** The worst mistake, or else the guess that cut the most codes, with a button to play again from just before it. */
  #renderKeyGuess(): unknown {
    const { board, code, rows, status } = this.game;
    const keyGuess = this.#isFullyJudged && keyGuessOf(this.judged, status);
    if (!keyGuess || !code) return nothing;
    const id = formatGameId({ board, code });
    const moves = rows.slice(0, keyGuess.index).map(({ guess }) => guess);
    const replaces = rows[keyGuess.index]!.guess;
    return html`<div class="key-move">
      <p><b>${translate(keyGuess.heading)}</b> ${spelledText(keyGuess.reason)}</p>
      <button class="button" @click=${this.once({ type: 'practise', id, moves, replaces })}>
        ${t('review-try-again')}
      </button>
    </div>`;
  }

  #renderScores(): TemplateResult {
    const placeholder = this.game.rows.length > 0 ? '…' : '–';
    const skill = t('page-number', { value: Math.floor(skillOf(this.judged)) });
    const luck = translate(signedSentence(luckOf(this.judged)));
    const isExact = this.judged.every(({ exact }) => exact);
    const skillCaption = t(isExact ? 'review-skill' : 'review-skill-estimated');
    return html`<div class="cards">
      ${card(this.#isFullyJudged ? skill : placeholder, skillCaption)}
      ${card(this.#isFullyJudged ? luck : placeholder, t('review-luck'))}
    </div>`;
  }

  #renderMissedCode(): unknown {
    const { board, code, status } = this.game;
    if (!code || status === 'won') return nothing;
    return html`<div
      class="example"
      role="img"
      aria-label=${t('revealed-code', { code })}
      aria-description=${spoken(sentence('revealed-code', { code }))}
    >
      ${styledText(t('review-code', { code }), () => pegs(board, code))}
    </div>`;
  }

  #renderRow(row: Row, index: number): TemplateResult {
    const { board, code } = this.game;
    const judged = this.judged[index];
    const isSelected = index === this.selectedRow;
    const squares = isSelected ? this.#squaresOf(row) : [];
    const heard = [sentence('with-full-stop', { words: rowSentence(row, index) })];
    if (judged) heard.push(codesLeftSentence(judged.after));
    return html`<li>
      <button
        aria-label=${translate(rowSentence(row, index))}
        aria-description=${spoken(paragraph(heard))}
        aria-pressed=${isSelected}
        @click=${() => this.#toggleRow(row, index)}
      >
        ${rowNumber(index)} ${clueBox(board, row.clue)}
        ${pegs(board, row.guess, (_symbol, position) => ({ square: squares[position] }))}
        ${judged ? this.#renderCodesLeft(judged, row.guess === code) : nothing}
      </button>
      <p class="quiet">${judged ? spelledText(paragraph(verdictOn(judged))) : '…'}</p>
    </li>`;
  }

  /** Two bars: the codes left before the guess, and after it. */
  #renderCodesLeft({ before, after }: ReviewedRow, isSolved: boolean): TemplateResult {
    const title = t('review-bar-title', { before, after });
    return html`<span class="left" aria-hidden="true" title=${title}>
      <svg>
        <rect class="before" width=${this.#barWidth(before)} />
        <rect width=${this.#barWidth(after)} />
      </svg>
      ${isSolved ? t('review-bar-solved') : t('review-bar-left', { count: after })}
    </span>`;
  }

  /** The scale is logarithmic, so that halving the codes always takes off the same length. */
  #barWidth(codes: number): string {
    const share = Math.log(codes) / Math.log(countCodes(this.game.board));
    return `${SHORTEST_BAR + (100 - SHORTEST_BAR) * share}%`;
  }

  /** The square that each peg of the row earned. */
  #squaresOf({ guess }: Row): Square[] {
    const { board, code } = this.game;
    return code ? squaresOfPegs(code, guess, board.clues) : [];
  }

  #toggleRow(row: Row, index: number): void {
    const { code } = this.game;
    if (index === this.selectedRow || !code) {
      this.selectedRow = undefined;
      this.say(undefined);
    } else {
      this.selectedRow = index;
      this.say(traceSentence(code, this.#squaresOf(row)));
    }
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'review-page': ReviewPage;
  }
}
