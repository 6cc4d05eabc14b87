// The pieces that every board and page is drawn from.
import { html, nothing, type TemplateResult } from 'lit';
import { type ClassInfo, classMap } from 'lit/directives/class-map.js';
import type { Message } from '../../shared/play/answer.ts';
import { alphabet, type Board } from '../../shared/rules/board.ts';
import { type Clue, clueSquares, type Square } from '../../shared/rules/score.ts';
import { t } from '../../shared/words/translate.ts';
import './pegs.css';

/** The number that selects a symbol's colour in the style sheet. */
export function hueOf(board: Board, symbol: string | null): number | typeof nothing {
  return symbol === null ? nothing : alphabet(board).indexOf(symbol);
}

/** How one peg is drawn. */
export interface Look {
  /** The square of the clue that this peg earned. */
  readonly square?: Square;
  readonly classes?: ClassInfo;
  /** What its note means, in words. */
  readonly meaning?: string;
}

export function peg(board: Board, symbol: string | null, look: Look = {}): TemplateResult {
  return html`<span
    class="peg ${classMap(look.classes ?? {})}"
    data-hue=${hueOf(board, symbol)}
    data-symbol=${symbol ?? nothing}
    data-square=${look.square ?? nothing}
    data-meaning=${look.meaning ?? nothing}
    >${symbol}</span
  >`;
}

/** A code as a row of pegs. Screen readers skip it, so its container needs a label. */
export function pegs(
  board: Board,
  code: string,
  lookOf?: (symbol: string, position: number) => Look,
): TemplateResult {
  const row = [...code].map((symbol, position) => peg(board, symbol, lookOf?.(symbol, position)));
  return html`<span class="pegs" aria-hidden="true">${row}</span>`;
}

export function clueBox({ positions }: Board, clue: Clue): TemplateResult {
  const squares = clueSquares(clue, positions).map((square) => html`<i class=${square}></i>`);
  const meaning = t('clue-means', { black: clue.black, white: clue.white });
  return html`<span class="clue scored" aria-hidden="true" title=${meaning}>${squares}</span>`;
}

export function repeated<T>(count: number, item: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => item(index));
}

/** The rows and pegs that a message is about. */
export type Highlight = Pick<Message, 'rows' | 'pegs' | 'supposed'>;

export function isHighlighted(
  highlight: Highlight | undefined,
  row: number,
  position: number,
): boolean {
  const index = highlight?.rows?.indexOf(row) ?? -1;
  return highlight?.pegs?.[index]?.includes(position) ?? false;
}
