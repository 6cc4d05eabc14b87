import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { PlayedGame } from '../../shared/rules/game.ts';
import { describeRow } from '../../shared/rules/score.ts';
import { explanationOf } from '../../shared/words/explanation.ts';
import { rowNumber } from '../board/board.ts';
import { clueBox, lightOn, pegs } from '../board/pegs.ts';
import { progressOf } from '../solver/progress.ts';
import { solverTask } from '../solver/solver.ts';
import { Page } from './page.ts';
import './reasons-page.css';

/** A puzzle's whole chain, each step under the rows that it uses. */
@customElement('reasons-page')
export class ReasonsPage extends Page {
  @property({ attribute: false }) game!: PlayedGame;

  readonly #steps = solverTask(
    this,
    () => [this.game.id],
    async (ask) => {
      const { board, rows, code } = this.game;
      const given = rows.filter(({ guess }) => guess !== code);
      return explanationOf(board, given, await ask('wholeChain', board, given));
    },
  );

  protected override render(): TemplateResult {
    const { board, rows } = this.game;
    const steps = (this.#steps.value ?? []).map(
      (step) =>
        html`<li>
          ${step.rows
            .toSorted((a, b) => a - b)
            .map(
              (index) =>
                html`<div class="example" role="img" aria-label=${describeRow(rows[index]!, index)}>
                  ${rowNumber(index)} ${clueBox(board, rows[index]!.clue)}
                  ${pegs(board, rows[index]!.guess, (_, i) => ({ classes: lightOn(step, index, i) }))}
                </div>`,
            )}
          <p>${step.text}</p>
          <p class="quiet">Now possible: ${step.positions.join(' · ')}</p>
        </li>`,
    );
    return this.frame(
      'Reasons',
      html`<ol class="reasons">
          ${steps}
        </ol>
        ${progressOf(this.#steps)}`,
      html`<button class="button primary" @click=${this.once({ type: 'next-game' })}>
        Next puzzle
      </button>`,
    );
  }
}
