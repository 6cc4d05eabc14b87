// Pencil marks: in the hidden code's cells, and on every peg that they bear on.
import { html, type TemplateResult } from 'lit';
import { alphabet, type Board } from '../../shared/rules/board.ts';
import type { Notes } from '../../shared/rules/notes.ts';
import { hueOf } from './pegs.ts';
import './notes.css';

export function noteOn(
  { positions, counts }: Notes,
  symbol: string | null,
  position?: number,
): string {
  if (!symbol) return '';
  const [[least, most] = [0, 1], allowed] = [counts[symbol], positions[position ?? -1]];
  if (most === 0) return 'crossed';
  if (allowed === symbol) return 'settled';
  return `${allowed?.includes(symbol) === false ? 'struck' : ''} ${least > 0 ? 'present' : ''}`;
}

/** Each symbol keeps its own place in the cell, so the eye can run along the row. */
export function noteCell(board: Board, allowed: string): TemplateResult {
  const symbols = alphabet(board);
  if (allowed === symbols) return html`<span class="peg covered">?</span>`;
  if (allowed.length === 1)
    return html`<span class="peg pencilled" data-hue=${hueOf(board, allowed)}>${allowed}</span>`;
  return html`<span class="marks"
    >${[...symbols].map((symbol) => html`<i>${allowed.includes(symbol) ? symbol : ''}</i>`)}</span
  >`;
}
