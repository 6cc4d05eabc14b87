import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { BoardComponent } from './board.ts';
import { repeated } from './pegs.ts';

/** Results in the middle, numbered guess spots under them, and the digits at the bottom. */
@customElement('masterbrain-board')
export class MasterbrainBoard extends BoardComponent {
  protected override render(): TemplateResult {
    return html`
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
      <div class="palette">${this.symbolButtons()}</div>
    `;
  }
}
