// On WBMind's own boards a letter takes a second click to move on. A newcomer clicks A, B, C, D and
// is left with one D, so they are offered one click for each letter, and the row that they meant.
import { sentence } from '../base/sentence.ts';
import { type Board, presetOf } from '../rules/board.ts';
import type { Message } from './answer.ts';
import { kindOf } from './kinds.ts';
import type { Settings } from './settings.ts';
import type { BoardTable, Clicks } from './table.ts';

export const ADVANCE_OFFER: Message = {
  sentence: sentence('click-twice'),
  offer: { type: 'advance' },
};

export function boardNeedsTwoClicks(board: Board, { advanceAfterPick }: Settings): boolean {
  return !advanceAfterPick && presetOf(board)?.family === 'wbmind';
}

/** A puzzle or a lesson takes one click, even on a board of WBMind's size. */
export function needsTwoClicks(table: BoardTable, settings: Settings): boolean {
  return !kindOf(table).isOnLadder && boardNeedsTwoClicks(table.game.board, settings);
}

/** `table` is as it was before the click. The offer is made only once. */
export function addClick(table: BoardTable, symbol: string, wasOffered: boolean): Clicks {
  const { row, cursor } = table.entry;
  const { clicks } = table;
  // After a row's worth of clicks with no offer, the player evidently knows the rule, so the list starts again.
  const goesOn = clicks && (clicks.showsOffer || clicks.symbols.length < row.length);
  const earlier = goesOn ? clicks : { start: { row, cursor }, symbols: [], showsOffer: false };
  const replacesLastClick = row[cursor] === clicks?.symbols.at(-1) && row[cursor] !== symbol;
  return {
    start: earlier.start,
    symbols: [...earlier.symbols, symbol],
    showsOffer: earlier.showsOffer || (replacesLastClick && !wasOffered),
  };
}
