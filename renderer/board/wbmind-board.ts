import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { icon } from '../ui/icon.ts';
import { BoardComponent, rowNumber } from './board.ts';
import { repeated } from './pegs.ts';

/** Clue boxes on the left, the guess typed in place, and the letters in a column on the right. */
@customElement('wbmind-board')
export class WbmindBoard extends BoardComponent {
  protected override render(): TemplateResult {
    const { board, rows, puzzle } = this.game;
    const shown = puzzle ? rows.length + Number(this.playing) : board.tries;
    return html`
      <div class="rows">
        <div class="notes">${this.secret() ?? this.noteCells()}</div>
        <ol>
          ${repeated(shown, (index) => (this.playing && index === rows.length ? this.#entryRow() : this.restingRow(index)))}
        </ol>
      </div>
      <div class="palette">${this.symbolButtons()}</div>
    `;
  }

  #entryRow(): TemplateResult {
    const complete = !this.game.entry.row.includes(null);
    return html`<li class="row entry">
      ${rowNumber(this.game.rows.length)}
      <span class="pegs">${this.positionButtons()}</span>
      <button
        class="clue check ${complete ? 'complete' : ''}"
        aria-label="Check guess"
        @click=${this.once({ type: 'submit' })}
      >
        ${icon('enter')}
      </button>
    </li>`;
  }
}
