import { html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import type { Action } from '../../shared/protocol/bridge.ts';
import type { GameView } from '../../shared/protocol/view.ts';
import { alphabet } from '../../shared/rules/board.ts';
import { describeRow } from '../../shared/rules/score.ts';
import { describeCodesLeft } from '../../shared/words/coaching.ts';
import { enablePegDragging } from '../input/drag.ts';
import { Component } from '../ui/component.ts';
import { clueBox, hueOf, peg, pegs, repeated } from './pegs.ts';
import './board.css';

/** What the two layouts share. A board is told what to draw and reports what was done. */
export abstract class BoardComponent extends Component {
  @property({ attribute: false }) game!: GameView;
  /** The codes left after each row, when the coach is on. */
  @property({ attribute: false }) counts: readonly number[] | undefined;

  constructor() {
    super();
    enablePegDragging(this, (symbol, position) => this.act({ type: 'drop', symbol, position }));
  }

  protected get playing(): boolean {
    return this.game.status === 'playing';
  }

  protected symbolButtons(): TemplateResult[] {
    const { board, entry } = this.game;
    const current = this.playing && board.layout === 'wbmind' && entry.row[entry.cursor];
    return [...alphabet(board)].map((symbol) => {
      const crossed = entry.crossed.includes(symbol);
      return html`<button
        class="peg ${symbol === current ? 'current' : ''} ${crossed ? 'crossed' : ''}"
        data-hue=${hueOf(board, symbol)}
        data-symbol=${symbol}
        aria-description=${crossed ? 'crossed off' : nothing}
        ?disabled=${!this.playing}
        @click=${() => this.act({ type: 'pick', symbol })}
        @contextmenu=${this.#secondary({ type: 'cross', symbol })}
      >
        ${symbol}
      </button>`;
    });
  }

  protected positionButtons(): TemplateResult[] {
    const { board, entry } = this.game;
    return entry.row.map((symbol, position) => {
      const current = position === entry.cursor;
      const held = entry.held.includes(position);
      return html`<button
        class="position ${current ? 'current' : ''} ${held ? 'held' : ''}"
        data-position=${position}
        aria-label="Position ${position + 1}"
        aria-description="${symbol ?? 'empty'}${held ? ', held' : ''}"
        aria-current=${current}
        @click=${() => this.act({ type: 'select', position })}
        @contextmenu=${this.#secondary({ type: 'hold', position })}
      >
        ${board.layout === 'masterbrain' ? html`<span class="number">${position + 1}</span>` : nothing}
        ${peg(board, symbol)}
      </button>`;
    });
  }

  /** A row that has been played, or is still to come. */
  protected restingRow(index: number): TemplateResult {
    const { board, rows, status } = this.game;
    const row = rows[index];
    const number =
      board.layout === 'masterbrain'
        ? html`<span class="number" aria-hidden="true">${index + 1}</span>`
        : nothing;
    if (!row) {
      return html`<li class="row" aria-hidden="true">
        ${number}<span class="pegs"
          >${repeated(board.positions, () => html`<span class="hole"></span>`)}</span
        >
        <span class="clue"></span>${this.#codesLeft(index)}
      </li>`;
    }
    const latest = index === rows.length - 1;
    return html`<li
      class="row ${latest ? `latest ${status}` : ''}"
      aria-label=${describeRow(row, index)}
    >
      ${number}
      <button
        class="reuse"
        aria-label="Reuse row ${index + 1}"
        ?disabled=${!this.playing}
        @click=${this.once({ type: 'reuse', row: index })}
      >
        ${pegs(board, row.guess)}
      </button>
      ${clueBox(board, row.clue)} ${this.#codesLeft(index)}
    </li>`;
  }

  protected secret(): TemplateResult {
    const { board, code } = this.game;
    return code
      ? html`<div class="secret" role="img" aria-label="Code: ${code}">${pegs(board, code)}</div>`
      : html`<div class="secret pegs" aria-hidden="true">
          ${repeated(board.positions, () => html`<span class="peg covered">?</span>`)}
        </div>`;
  }

  #codesLeft(index: number): TemplateResult | typeof nothing {
    if (!this.counts) return nothing;
    const count = this.counts[index];
    if (count === undefined) return html`<span class="codes-left"></span>`;
    const label = describeCodesLeft(count);
    return html`<span class="codes-left" role="img" aria-label=${label} title=${label}
      >${count < 10_000 ? count : `${Math.round(count / 1000)}k`}</span
    >`;
  }

  /** A right click, or the keyboard's menu key. */
  #secondary(action: Action): (event: Event) => void {
    return (event) => {
      event.preventDefault();
      this.act(action);
    };
  }
}
