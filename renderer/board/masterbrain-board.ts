import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { BoardComponent } from './board.ts';
import './game-skill.ts';
import { repeated } from './pegs.ts';

/** Results in the middle, numbered guess spots under them, and the digits at the bottom. */
@customElement('masterbrain-board')
export class MasterbrainBoard extends BoardComponent {
  protected override render(): TemplateResult {
    return html`
      <div class="notes">${this.playing ? this.noteCells() : nothing}</div>
      <ol class="rows">
        ${repeated(this.game.board.tries, (index) => this.restingRow(index))}
      </ol>
      <div class="spots">
        ${this.playing ? html`<span class="pegs">${this.positionButtons()}</span>` : this.secret()}
        <button
          class="button primary"
          @click=${this.once({ type: this.playing ? 'submit' : 'next-game' })}
        >
          ${this.playing ? 'Done' : 'Ready'}
        </button>
      </div>
      ${this.playing ? html`<div class="palette">${this.symbolButtons()}</div>` : html`<p class="result">${this.game.result}<game-skill .game=${this.game}></game-skill></p>`}
    `;
  }
}
