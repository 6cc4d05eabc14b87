// The pieces that every board and page is drawn from.
import { html, nothing, type TemplateResult } from 'lit';
import { alphabet, type Board } from '../../shared/rules/board.ts';
import { type Clue, clueSquares, type Mark } from '../../shared/rules/score.ts';
import type { Message } from '../../shared/words/messages.ts';
import './pegs.css';

/** Selects the symbol's colour in the style sheet. */
export function hueOf(board: Board, symbol: string | null): number | typeof nothing {
  return symbol === null ? nothing : alphabet(board).indexOf(symbol);
}

/** How one peg is drawn: the square that it earned, and what the notes say of it where it stands. */
export interface Look {
  readonly mark?: Mark;
  readonly classes?: string;
}

export function peg(
  board: Board,
  symbol: string | null,
  { mark, classes = '' }: Look = {},
): TemplateResult {
  return html`<span
    class="peg ${classes}"
    data-hue=${hueOf(board, symbol)}
    data-symbol=${symbol ?? nothing}
    data-mark=${mark ?? nothing}
    >${symbol}</span
  >`;
}

export function pegs(
  board: Board,
  code: string,
  lookOf?: (symbol: string, position: number) => Look,
): TemplateResult {
  return html`<span class="pegs" aria-hidden="true"
    >${[...code].map((symbol, i) => peg(board, symbol, lookOf?.(symbol, i)))}</span
  >`;
}

export function clueBox({ positions }: Board, clue: Clue): TemplateResult {
  return html`<span class="clue scored" aria-hidden="true"
    >${clueSquares(clue, positions).map((mark) => html`<i class=${mark}></i>`)}</span
  >`;
}

export function repeated<T>(count: number, item: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => item(index));
}

/** The rows and pegs that a message is about. */
export type Lit = Pick<Message, 'rows' | 'pegs'>;

export function lightOn(lit: Lit | undefined, row: number, position: number): string {
  return lit?.pegs?.[lit.rows?.indexOf(row) ?? -1]?.includes(position) ? 'lit' : '';
}
