import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { classMap } from 'lit/directives/class-map.js';
import { type LabelId, sentence } from '../../shared/base/sentence.ts';
import type { PlayedGame } from '../../shared/rules/game.ts';
import { rowSentence } from '../../shared/rules/score.ts';
import type { Step } from '../../shared/solver/proofs/proof.ts';
import { type Line, linesOf } from '../../shared/words/proofs.ts';
import { spoken } from '../../shared/words/spelling.ts';
import { t, translate } from '../../shared/words/translate.ts';
import { rowNumber } from '../board/board.ts';
import { clueBox, isHighlighted, type Look, pegs } from '../board/pegs.ts';
import { progressOf } from '../solver/progress.ts';
import { solverTask } from '../solver/solver.ts';
import { spelledText } from '../ui/spelled-text.ts';
import { Page } from './page.ts';
import './reasons-page.css';

/** Every step of a puzzle's solution, each under the rows that it uses. */
@customElement('reasons-page')
export class ReasonsPage extends Page {
  @property({ attribute: false }) game!: PlayedGame;
  @property({ attribute: false }) nextLabel: LabelId = 'next-puzzle';

  readonly #steps = solverTask(
    this,
    () => [this.game.id],
    async (ask) => {
      const { board, rows, code } = this.game;
      // The winning row would give the code away in one step.
      const clueRows = rows.filter(({ guess }) => guess !== code);
      return ask('prove', board, clueRows);
    },
  );

  protected override render(): TemplateResult {
    return this.frame(
      t('reasons-title'),
      html`
        <ol class="reasons">
          ${this.#steps.value?.map((step) => this.#renderStep(step))}
        </ol>
        ${progressOf(this.#steps)}
      `,
      html`<button class="button primary" @click=${this.once({ type: 'next-game' })}>
        ${t(this.nextLabel)}
      </button>`,
    );
  }

  #renderStep(step: Step): TemplateResult {
    const { technique } = step;
    const lines = linesOf(this.game.board, this.game.rows, step);
    const rowIndexes = step.rows.toSorted((a, b) => a - b);
    const possible = sentence('reasons-now-possible', { codes: step.after.positions.join(' · ') });
    const hasTechniqueName = technique !== 'elimination' && technique !== 'cases';
    const sentences = lines.map(
      ({ sentence: words, supposed }) =>
        html`<p class=${classMap({ supposed: supposed !== undefined })}>${spelledText(words)}</p>`,
    );
    return html`<li>
      ${hasTechniqueName ? html`<h2>${t(`technique-${technique}`)}</h2>` : nothing}
      ${rowIndexes.map((index) => this.#renderRow(lines, index))} ${sentences}
      <p class="quiet">${spelledText(possible)}</p>
    </li>`;
  }

  /** A row, with the pegs that the step is about highlighted. */
  #renderRow(lines: readonly Line[], index: number): TemplateResult {
    const { board, rows } = this.game;
    const row = rows[index]!;
    const lookOf = (_symbol: string, position: number): Look => ({
      classes: { highlighted: lines.some((line) => isHighlighted(line, index, position)) },
    });
    return html`<div
      class="example"
      role="img"
      aria-label=${translate(rowSentence(row, index))}
      aria-description=${spoken(rowSentence(row, index))}
    >
      ${rowNumber(index)} ${clueBox(board, row.clue)} ${pegs(board, row.guess, lookOf)}
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'reasons-page': ReasonsPage;
  }
}
