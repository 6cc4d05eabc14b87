// On the boards of WBMind, one of the two Amiga games, the cursor moves on only at a second click on a
// letter. So a newcomer who clicks A, B, C, D is left with one D. We notice that, and offer to switch to
// one click for each letter. The clicks are kept, so that accepting the offer can play them again.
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

/** Puzzles and lessons, which make up the ladder, take one click even on a board of WBMind's size. */
export function needsTwoClicks(table: BoardTable, settings: Settings): boolean {
  return !kindOf(table).isOnLadder && boardNeedsTwoClicks(table.game.board, settings);
}

/** `table` is as it was before the click. `wasOffered` means that the one offer has been made already. */
export function addClick(table: BoardTable, symbol: string, wasOffered: boolean): Clicks {
  const { row, cursor } = table.entry;
  const { clicks } = table;
  // The list goes on for one row's worth of clicks, or for as long as the offer is on show.
  const goesOn = clicks && (clicks.showsOffer || clicks.symbols.length < row.length);
  const earlier = goesOn ? clicks : { start: { row, cursor }, symbols: [], showsOffer: false };
  // The slip is to put another letter over the one that was just clicked.
  const replacesLastClick = row[cursor] === clicks?.symbols.at(-1) && row[cursor] !== symbol;
  return {
    start: earlier.start,
    symbols: [...earlier.symbols, symbol],
    showsOffer: earlier.showsOffer || (replacesLastClick && !wasOffered),
  };
}
