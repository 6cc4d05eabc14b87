import { boardKey } from '../rules/board.ts';
import { dateOf } from '../base/calendar.ts';
import type { Entry } from './entry.ts';
import type { Game } from '../rules/game.ts';

/** A game with its half-built row. */
export interface Table {
  readonly game: Game;
  readonly entry: Entry;
  /** The coach has spoken about this very row, so the next submit plays it. Not stored. */
  readonly warned?: boolean;
}

/** Every game the player can come back to. */
export interface Session {
  readonly current: Table;
  /** One for each other board and daily game, most recently played first. */
  readonly others: readonly Table[];
  /** Finished games on their way to the history; they are saved here first, so none is lost. */
  readonly unrecorded: readonly Game[];
  /** Whether a WBMind game has been finished, after which its controls are no longer taught. */
  readonly taught: boolean;
}

/** What an intent did: the new session, and anything to tell the player. */
export interface Change {
  readonly session: Session;
  readonly notice?: string;
}

/** Games with the same slot replace each other. */
export function slotOf({
  board,
  origin,
  started,
}: Pick<Game, 'board' | 'origin' | 'started'>): string {
  return origin === 'daily' ? `${boardKey(board)} ${dateOf(started)}` : boardKey(board);
}
