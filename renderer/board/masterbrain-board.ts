import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { t, translate } from '../../shared/words/translate.ts';
import { BoardComponent } from './board.ts';
import './game-skill.ts';
import { repeated } from './pegs.ts';

/** MasterBrain's layout: the played rows, the guess under them, and the digits at the bottom. */
@customElement('masterbrain-board')
export class MasterbrainBoard extends BoardComponent {
  protected override render(): TemplateResult {
    const { isPlaying } = this;
    const { board, rows, showsEmptyRows } = this.game;
    const guess = html`<span class="pegs">${this.positionButtons()}</span>`;
    return html`
      <div class="notes">${isPlaying ? this.noteCells() : nothing}</div>
      <ol class="rows">
        ${repeated(showsEmptyRows ? board.tries : rows.length, (index) => this.row(index))}
      </ol>
      <div class="spots">
        ${isPlaying ? guess : this.revealedCode()}
        <button
          class="button primary"
          @click=${this.once({ type: isPlaying ? 'submit' : 'next-game' })}
        >
          ${t(isPlaying ? 'masterbrain-done' : 'masterbrain-ready')}
        </button>
      </div>
      ${this.#renderBottom()} ${this.noteBar()}
    `;
  }

  /** The digits, or in their place the result. */
  #renderBottom(): TemplateResult {
    const { game } = this;
    if (!game.result) return html`<div class="palette">${this.symbolButtons()}</div>`;
    // A win is drawn in this place, so its words are left for screen readers.
    if (game.win) return html`<p class="unseen">${translate(game.result)}</p>`;
    const skill = html`<game-skill .game=${game}></game-skill>`;
    return html`<p class="result">${translate(game.result)}${skill}</p>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'masterbrain-board': MasterbrainBoard;
  }
}
