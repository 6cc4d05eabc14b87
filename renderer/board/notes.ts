// Draws the player's notes: in the hidden code's cells, and on every peg that they bear on.
import { html, type TemplateResult } from 'lit';
import type { Sentence } from '../../shared/base/sentence.ts';
import { without } from '../../shared/play/pencil.ts';
import { alphabet, type Board } from '../../shared/rules/board.ts';
import type { Notes } from '../../shared/rules/notes.ts';
import { explainAllowed, explainPeg, explainRange, pegNote } from '../../shared/words/notes.ts';
import { t, translate } from '../../shared/words/translate.ts';
import { hueOf, type Look } from './pegs.ts';
import './notes.css';

/** A cell holds two lines of this many symbols. */
const PER_LINE = 3;

export interface BoardNotes {
  readonly board: Board;
  /** The notes to draw. During a Suppose, they include what is only supposed. */
  readonly shown: Notes;
  /** The player's notes, without anything that is only supposed. */
  readonly own: Notes;
}

/** One sentence to a line. */
function meaningOf(sentences: (Sentence | undefined)[], supposed: boolean): string | undefined {
  const lines = sentences.flatMap((words) => (words ? translate(words) : []));
  if (lines.length === 0) return undefined;
  if (supposed) lines.push(t('note-means-supposed'));
  return [...new Set(lines)].join('\n');
}

/** The note on a peg in a row. */
export function pegLook(notes: BoardNotes, symbol: string | null, position?: number): Look {
  const { board, shown, own } = notes;
  if (!symbol) return {};
  const note = pegNote(shown, symbol, position);
  if (!note) return {};
  const supposed = note !== pegNote(own, symbol, position);
  const meaning = meaningOf([explainPeg(shown, board, symbol, position)], supposed);
  return { classes: { [note]: true, supposed }, meaning };
}

/** A palette button shows its symbol's count too, and its note in `position` while notes are taken there. */
export function keyLook(notes: BoardNotes, symbol: string, position?: number): Look {
  const { board, shown, own } = notes;
  const { classes } = pegLook(notes, symbol, position);
  const range = shown.counts[symbol]!;
  const supposed = Boolean(classes?.supposed) || String(range) !== String(own.counts[symbol]);
  const sentences = [
    explainPeg(shown, board, symbol, position),
    explainRange(symbol, range, board),
  ];
  return { classes: { ...classes, supposed }, meaning: meaningOf(sentences, supposed) };
}

export function cellLook({ board, shown, own }: BoardNotes, position: number): Look {
  const allowed = shown.positions[position]!;
  const supposed = allowed !== own.positions[position];
  const meaning = meaningOf([explainAllowed(position, allowed, board)], supposed);
  return { classes: { supposed }, meaning };
}

function pencilledSymbols(symbols: readonly string[]): TemplateResult[] {
  return symbols.map((symbol) => html`<i>${symbol}</i>`);
}

/** One cell of the hidden code, with the symbols that are still allowed there. */
export function noteCell(board: Board, allowed: string): TemplateResult {
  const symbols = alphabet(board);
  if (allowed === symbols) return html`<span class="peg covered">?</span>`;
  if (allowed.length === 1) {
    return html`<span class="peg pencilled" data-hue=${hueOf(board, allowed)}>${allowed}</span>`;
  }
  if (symbols.length <= 2 * PER_LINE) {
    // Each symbol keeps its own place in the cell, so that the eye can run along the row.
    const places = [...symbols].map((symbol) => (allowed.includes(symbol) ? symbol : ''));
    return html`<span class="pencilled">${pencilledSymbols(places)}</span>`;
  }
  // Of up to ten symbols, either those struck fit on one line or those left fit on two.
  const struck = without(symbols, allowed);
  if (struck.length > PER_LINE)
    return html`<span class="pencilled">${pencilledSymbols([...allowed])}</span>`;
  return html`<span class="pencilled"
    ><small>${t('note-all-but')}</small>${pencilledSymbols([...struck])}</span
  >`;
}
