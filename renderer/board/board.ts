import { html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { noMarks, notesOf, type Pencil } from '../../shared/play/marks.ts';
import type { Action } from '../../shared/protocol/bridge.ts';
import type { GameView } from '../../shared/protocol/view.ts';
import type { Notes } from '../../shared/rules/notes.ts';
import { describeRow } from '../../shared/rules/score.ts';
import { rowsAgainst } from '../../shared/solver/conflict.ts';
import { describeCodesLeft } from '../../shared/words/coaching.ts';
import { badgeOf, describeAllowed, describeRange } from '../../shared/words/notes.ts';
import { enablePegDragging } from '../input/drag.ts';
import { Component } from '../ui/component.ts';
import { noteCell, noteOn } from './notes.ts';
import { clueBox, hueOf, lightOn, type Lit, peg, pegs, repeated } from './pegs.ts';
import './board.css';

export const rowNumber = (index: number): TemplateResult =>
  html`<span class="number" aria-hidden="true">${index + 1}</span>`;

/** What the two layouts share. A board is told what to draw and reports what was done. */
export abstract class BoardComponent extends Component {
  @property({ attribute: false }) game!: GameView;
  /** The codes left after each row, when the coach is on. */
  @property({ attribute: false }) counts: readonly number[] | undefined;

  @property({ attribute: false }) pencil: Pencil | undefined;
  @property({ attribute: false }) lit: Lit | undefined;
  #notes: Notes = { positions: [], counts: {} };
  /** The rows that the draft contradicts, when the coach is on. */
  #against: readonly number[] = [];

  constructor() {
    super();
    enablePegDragging(this, (edit) => this.act(edit));
  }

  protected override willUpdate(): void {
    const { board, rows, entry } = this.game;
    this.#notes = notesOf(this.playing ? entry : noMarks(board), board);
    this.#against = this.counts && this.playing ? rowsAgainst(board, rows, entry.row) : [];
  }

  protected get playing(): boolean {
    return this.game.status === 'playing';
  }

  protected symbolButtons(): TemplateResult[] {
    const [{ board, entry }, { pencil }] = [this.game, this];
    const current = this.playing && !pencil && board.layout === 'wbmind' && entry.row[entry.cursor];
    return Object.entries(this.#notes.counts).map(
      ([symbol, range]) =>
        html`<button
          class="peg ${symbol === current ? 'current' : ''} ${noteOn(this.#notes, symbol, pencil?.position)}"
          data-hue=${hueOf(board, symbol)}
          data-symbol=${symbol}
          data-badge=${badgeOf(range, board) ?? nothing}
          aria-description=${describeRange(range, board) ?? nothing}
          ?disabled=${!this.playing}
          @click=${() => this.act(pencil ? { type: 'mark', ...pencil, symbol } : { type: 'pick', symbol })}
          @contextmenu=${this.#secondary({ type: 'cross', symbol })}
        >
          ${symbol}
        </button>`,
    );
  }

  protected positionButtons(): TemplateResult[] {
    const { board, entry } = this.game;
    return entry.row.map((symbol, position) => {
      const current = position === entry.cursor && !this.pencil;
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
        ${peg(board, symbol, { classes: noteOn(this.#notes, symbol, position) })}
      </button>`;
    });
  }

  /** A row that has been played, or is still to come. */
  protected restingRow(index: number): TemplateResult {
    const { board, rows, status } = this.game;
    const row = rows[index];
    const number = rowNumber(index);
    if (!row) {
      return html`<li class="row" aria-hidden="true">
        ${number}<span class="pegs"
          >${repeated(board.positions, () => html`<span class="hole"></span>`)}</span
        >
        <span class="clue"></span>${this.#codesLeft(index)}
      </li>`;
    }
    const against = this.#against.includes(index);
    const latest = index === rows.length - 1;
    return html`<li
      class="row ${latest ? `latest ${status}` : ''} ${this.lit?.rows?.includes(index) ? 'lit' : ''} ${against ? 'against' : ''}"
      aria-description=${against ? 'contradicts your guess' : nothing}
      aria-label=${describeRow(row, index)}
    >
      ${number}
      <button
        class="reuse"
        aria-label="Reuse row ${index + 1}"
        ?disabled=${!this.playing}
        @click=${this.once({ type: 'reuse', row: index })}
      >
        ${pegs(board, row.guess, (symbol, i) => ({ classes: `${noteOn(this.#notes, symbol, i)} ${lightOn(this.lit, index, i)}` }))}
      </button>
      ${clueBox(board, row.clue)} ${this.#codesLeft(index)}
    </li>`;
  }

  protected secret(): unknown {
    const { board, code } = this.game;
    return (
      code &&
      html`<div class="secret" role="img" aria-label="Code: ${code}">${pegs(board, code)}</div>`
    );
  }

  /** The hidden code's cells, which hold the notes. */
  protected noteCells(): TemplateResult {
    const { board } = this.game;
    return html`<span class="pegs"
      >${this.#notes.positions.map(
        (allowed, position) =>
          html`<button
            aria-label="Notes ${position + 1}"
            aria-description=${describeAllowed(allowed, board)}
            aria-pressed=${position === this.pencil?.position}
            @click=${() => this.act({ type: 'take-notes', position })}
          >
            ${noteCell(board, allowed)}
          </button>`,
      )}</span
    >`;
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
