// Draws the player's notes: in the hidden code's cells, and on every peg that they bear on.
import { html, type TemplateResult } from 'lit';
import type { ClassInfo } from 'lit/directives/class-map.js';
import { alphabet, type Board } from '../../shared/rules/board.ts';
import type { Notes } from '../../shared/rules/notes.ts';
import { hueOf } from './pegs.ts';
import './notes.css';

/** What the notes say of a symbol, and of that symbol in `position` if one is given. */
export function noteClasses(notes: Notes, symbol: string | null, position?: number): ClassInfo {
  const range = symbol ? notes.counts[symbol] : undefined;
  if (!symbol || !range) return {};
  const [least, most] = range;
  const allowed = position === undefined ? undefined : notes.positions[position];
  if (most === 0) return { crossed: true };
  if (allowed === symbol) return { settled: true };
  return { struck: allowed !== undefined && !allowed.includes(symbol), present: least > 0 };
}

/** One cell of the hidden code, with the symbols that are still allowed there. */
export function noteCell(board: Board, allowed: string): TemplateResult {
  const symbols = alphabet(board);
  if (allowed === symbols) return html`<span class="peg covered">?</span>`;
  if (allowed.length === 1) {
    return html`<span class="peg pencilled" data-hue=${hueOf(board, allowed)}>${allowed}</span>`;
  }
  // Each symbol keeps its own place in the cell, so that the eye can run along the row.
  const marks = [...symbols].map(
    (symbol) => html`<i>${allowed.includes(symbol) ? symbol : ''}</i>`,
  );
  return html`<span class="marks">${marks}</span>`;
}
