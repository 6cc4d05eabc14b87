import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { classMap } from 'lit/directives/class-map.js';
import { t } from '../../shared/words/translate.ts';
import { icon } from '../ui/icon.ts';
import { BoardComponent, rowNumber } from './board.ts';
import { repeated } from './pegs.ts';

/** WBMind's layout: clue boxes on the left, the guess typed in place, and letters on the right. */
@customElement('wbmind-board')
export class WbmindBoard extends BoardComponent {
  protected override render(): TemplateResult {
    const { board, rows, showsEmptyRows } = this.game;
    const rowsInUse = this.isPlaying ? rows.length + 1 : rows.length;
    const shown = repeated(showsEmptyRows ? board.tries : rowsInUse, (index) =>
      this.isPlaying && index === rows.length ? this.#entryRow() : this.row(index),
    );
    return html`
      <div class="rows">
        <div class="notes">${this.revealedCode() ?? this.noteCells()}</div>
        <ol class=${classMap({ 'every-try': showsEmptyRows })}>
          ${shown}
        </ol>
      </div>
      <div class="palette">${this.symbolButtons()}</div>
      ${this.noteBar()}
    `;
  }

  #entryRow(): TemplateResult {
    const complete = !this.game.entry.row.includes(null);
    return html`<li class="row entry">
      ${rowNumber(this.game.rows.length)}
      <span class="pegs">${this.positionButtons()}</span>
      <button
        class="clue check ${classMap({ complete })}"
        aria-label=${t('check-guess')}
        @click=${this.once({ type: 'submit' })}
      >
        ${icon('enter')}
      </button>
    </li>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'wbmind-board': WbmindBoard;
  }
}
