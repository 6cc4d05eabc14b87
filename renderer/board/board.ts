import { html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { type ClassInfo, classMap } from 'lit/directives/class-map.js';
import { type Sentence, sentence } from '../../shared/base/sentence.ts';
import { isForOnePosition, noNotes, notesOf, type Pencil } from '../../shared/play/pencil.ts';
import { asIfKept } from '../../shared/play/suppose.ts';
import type { GameView } from '../../shared/play/table-view.ts';
import type { Action } from '../../shared/protocol/actions.ts';
import type { Range } from '../../shared/rules/notes.ts';
import { type Row, rowSentence } from '../../shared/rules/score.ts';
import { rowsAgainst } from '../../shared/solver/conflict.ts';
import { codesLeftSentence } from '../../shared/words/coaching.ts';
import { badgeOf, describeAllowed, describeRange } from '../../shared/words/notes.ts';
import { spoken } from '../../shared/words/spelling.ts';
import { t, translate } from '../../shared/words/translate.ts';
import { PegDragging } from '../input/drag.ts';
import { Component } from '../ui/component.ts';
import { noteBar } from './note-bar.ts';
import { NoteTips } from './note-tips.ts';
import { type BoardNotes, cellLook, keyLook, noteCell, pegLook } from './notes.ts';
import { clueBox, type Highlight, hueOf, isHighlighted, peg, pegs, repeated } from './pegs.ts';
import './board.css';

/** The screen reader Orca says a button's description in place of a one-character name, so a space pads the name. */
function keyName(symbol: string): string {
  return `${symbol}\u00A0`;
}

/** A note made during a Suppose is drawn dashed, so a screen reader is told in words that it is supposed. */
function spokenNote(words: Sentence, { supposed }: ClassInfo): string {
  if (!supposed) return translate(words);
  return `${t('with-full-stop', { words: translate(words) })} ${t('note-means-supposed')}`;
}

export function rowNumber(index: number): TemplateResult {
  return html`<span class="number" aria-hidden="true">${index + 1}</span>`;
}

/** The parts that the two layouts are made of. A board draws a game, and reports what was clicked. */
export abstract class BoardComponent extends Component {
  @property({ attribute: false }) game!: GameView;
  /** The codes left after each row, when the coach is on. */
  @property({ attribute: false }) counts: readonly number[] | undefined;
  @property({ attribute: false }) pencil: Pencil | undefined;
  @property({ attribute: false }) highlight: Highlight | undefined;

  protected readonly dragging = new PegDragging(this);
  protected readonly tips = new NoteTips(this);
  #notes!: BoardNotes;
  /** The rows that the half-typed guess contradicts, when the coach is on. */
  #contradicted: readonly number[] = [];

  protected override willUpdate(): void {
    const { board, rows, entry } = this.game;
    const pencilled = this.isPlaying ? entry : noNotes(board);
    const shown = this.highlight?.supposed ?? notesOf(asIfKept(pencilled, board), board);
    this.#notes = { board, own: notesOf(pencilled, board), shown };
    this.#contradicted = this.counts && this.isPlaying ? rowsAgainst(board, rows, entry.row) : [];
  }

  protected get isPlaying(): boolean {
    return this.game.status === 'playing';
  }

  /** The palette: a button for each symbol. */
  protected symbolButtons(): TemplateResult[] {
    return Object.entries(this.#notes.shown.counts).map(([symbol, range]) =>
      this.#symbolButton(symbol, range),
    );
  }

  protected noteBar(): unknown {
    return noteBar(this.game, this.pencil, (action) => this.act(action));
  }

  /** The row that is being typed. */
  protected positionButtons(): TemplateResult[] {
    return this.game.entry.row.map((symbol, position) => this.#positionButton(symbol, position));
  }

  /** A row that has been played, or is still to come. */
  protected row(index: number): TemplateResult {
    const row = this.game.rows[index];
    return row ? this.#playedRow(row, index) : this.#emptyRow(index);
  }

  /** The code, once the game is over. */
  protected revealedCode(): TemplateResult | undefined {
    const { board, code } = this.game;
    if (!code) return undefined;
    return html`<div
      class="secret"
      role="img"
      aria-label=${t('revealed-code', { code })}
      aria-description=${spoken(sentence('revealed-code', { code }))}
      data-caption=${t('revealed-code-caption')}
    >
      ${pegs(board, code)}
    </div>`;
  }

  /** The hidden code's cells, which hold the notes. */
  protected noteCells(): TemplateResult {
    const { board } = this.game;
    const cells = this.#notes.shown.positions.map((allowed, position) => {
      const { classes = {}, meaning } = cellLook(this.#notes, position);
      return html`<button
        class=${classMap(classes)}
        data-meaning=${meaning ?? nothing}
        aria-label=${t('notes-cell', { number: position + 1 })}
        aria-description=${spokenNote(describeAllowed(allowed, board), classes)}
        aria-pressed=${position === this.pencil?.position}
        @click=${() => this.act({ type: 'take-notes', position })}
      >
        ${noteCell(board, allowed)}
      </button>`;
    });
    return html`<span class="pegs">${cells}</span>`;
  }

  #symbolButton(symbol: string, range: Range): TemplateResult {
    const { pencil } = this;
    const { board, entry } = this.game;
    // WBMind rings the letter that is at the cursor. Clicking that letter again moves the cursor on.
    const showsCurrent = this.isPlaying && !pencil && board.layout === 'wbmind';
    const position = pencil && isForOnePosition(pencil.tool) ? pencil.position : undefined;
    const look = keyLook(this.#notes, symbol, position);
    const classes = {
      current: showsCurrent && symbol === entry.row[entry.cursor],
      ...look.classes,
    };
    const click: Action = pencil
      ? { type: 'use-tool', tool: pencil.tool, position: pencil.position, symbol }
      : { type: 'pick', symbol };
    const badge = badgeOf(range, board);
    const description = describeRange(range, board);
    return html`<button
      class="peg ${classMap(classes)}"
      data-hue=${hueOf(board, symbol)}
      data-symbol=${symbol}
      data-meaning=${look.meaning ?? nothing}
      aria-label=${description ? keyName(symbol) : nothing}
      data-badge=${badge ? translate(badge) : nothing}
      aria-description=${description ? spokenNote(description, classes) : nothing}
      ?disabled=${!this.isPlaying}
      @click=${() => this.act(click)}
      @contextmenu=${this.#onRightClick({ type: 'cross', symbol })}
    >
      ${symbol}
    </button>`;
  }

  #positionButton(symbol: string | null, position: number): TemplateResult {
    const { board, entry } = this.game;
    const current = position === entry.cursor && !this.pencil;
    const held = entry.held.includes(position);
    const contents = symbol ?? t('position-empty');
    const number = html`<span class="number">${position + 1}</span>`;
    return html`<button
      class="position ${classMap({ current, held })}"
      data-position=${position}
      aria-label=${t('position', { number: position + 1 })}
      aria-description=${held ? t('position-held', { symbol: contents }) : contents}
      aria-current=${current}
      @click=${() => this.act({ type: 'select', position })}
      @contextmenu=${this.#onRightClick({ type: 'hold', position })}
    >
      ${board.layout === 'masterbrain' ? number : nothing}
      ${peg(board, symbol, pegLook(this.#notes, symbol, position))}
    </button>`;
  }

  #emptyRow(index: number): TemplateResult {
    const holes = repeated(this.game.board.positions, () => html`<span class="hole"></span>`);
    return html`<li class="row" aria-hidden="true">
      ${rowNumber(index)}<span class="pegs">${holes}</span>
      <span class="clue"></span>${this.#codesLeft(index)}
    </li>`;
  }

  #playedRow(row: Row, index: number): TemplateResult {
    const { board, rows, status } = this.game;
    const latest = index === rows.length - 1;
    const against = this.#contradicted.includes(index);
    const classes = {
      latest,
      [status]: latest,
      against,
      highlighted: this.highlight?.rows?.includes(index) ?? false,
    };
    const guess = pegs(board, row.guess, (symbol, position) => {
      const look = pegLook(this.#notes, symbol, position);
      const highlighted = isHighlighted(this.highlight, index, position);
      return { ...look, classes: { ...look.classes, highlighted } };
    });
    return html`<li
      class="row ${classMap(classes)}"
      aria-description=${against ? t('row-contradicts') : nothing}
      aria-label=${translate(rowSentence(row, index))}
    >
      ${rowNumber(index)}
      <button
        class="reuse"
        aria-label=${t('reuse-row', { number: index + 1 })}
        aria-description=${spoken(rowSentence(row, index))}
        ?disabled=${!this.isPlaying}
        @click=${(event: MouseEvent) => this.#onRowClick(event, row, index)}
      >
        ${guess}
      </button>
      ${clueBox(board, row.clue)} ${this.#codesLeft(index)}
    </li>`;
  }

  #codesLeft(index: number): TemplateResult | typeof nothing {
    if (!this.counts) return nothing;
    const count = this.counts[index];
    if (count === undefined) return html`<span class="codes-left"></span>`;
    const label = translate(codesLeftSentence(count));
    const short = count < 10_000 ? count : t('thousands', { thousands: Math.round(count / 1000) });
    return html`<span class="codes-left" role="img" aria-label=${label} title=${label}
      >${short}</span
    >`;
  }

  /** While notes are open, the pointer takes a note on the peg that it is on. Otherwise the row is reused. */
  #onRowClick(event: MouseEvent, { guess }: Row, index: number): void {
    const { pencil } = this;
    const isByKeyboard = event.detail === 0;
    if (!pencil || isByKeyboard) {
      this.once({ type: 'reuse', row: index })(event);
      return;
    }
    const rowPegs = (event.currentTarget as Element).querySelectorAll('.peg');
    const position = [...rowPegs].findIndex((each) => each === event.target);
    const symbol = guess[position];
    if (symbol) this.act({ type: 'use-tool', tool: pencil.tool, position, symbol });
  }

  /** The keyboard's menu key does the same as a right click. */
  #onRightClick(action: Action): (event: Event) => void {
    return (event) => {
      event.preventDefault();
      this.act(action);
    };
  }
}
