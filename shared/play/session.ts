import { dateOf } from '../base/calendar.ts';
import { InputError } from '../base/input-error.ts';
import { boardKey } from '../rules/board.ts';
import { type Game, statusOf } from '../rules/game.ts';
import type { Answer } from './answer.ts';
import type { Entry } from './entry.ts';
import type { HidingTable } from './you-hide.ts';

/** The player guesses a code that Sidemind has hidden. */
export interface GuessingTable {
  readonly kind: 'guessing';
  readonly game: Game;
  readonly entry: Entry;
  /** This and the rest are not stored. For Undo. */
  readonly past?: readonly Entry[];
  /** The coach has spoken about this very row, so the next submit plays it. */
  readonly warned?: boolean;
  /** How many clicks in a row have replaced the letter clicked before. */
  readonly overwrites?: number;
}

/** A game of any kind, with whatever is half done in it. */
export type Table = GuessingTable | HidingTable;

/** Every game the player can come back to. At least one is for guessing. */
export interface Session {
  readonly current: Table;
  /** Most recently played first. A slot has more than one only after a merge. */
  readonly others: readonly Table[];
  /** Finished games on their way to the history; they are saved here first, so none is lost. */
  readonly unrecorded: readonly Game[];
  /** Whether a WBMind game has been finished, after which its controls are no longer taught. */
  readonly taught: boolean;
  /** Whether "Advance after every pick" has been offered. */
  readonly offered?: boolean;
}

export interface Change extends Answer {
  readonly session: Session;
}

export const tablesOf = ({ current, others }: Session): Table[] => [current, ...others];
export const isGuessing = (table: Table): table is GuessingTable => table.kind === 'guessing';

/** Tables with the same slot replace each other. */
export function slotOf({ kind, game }: Table): string {
  if (kind !== 'guessing') return `${kind} ${boardKey(game.board)}`;
  const key = boardKey(game.board);
  return game.origin === 'daily' ? `${key} ${dateOf(game.started)}` : key;
}

/** The current table, for what only makes sense while the player is the one guessing. */
export function guessingTable({ current }: Session): GuessingTable {
  if (current.kind === 'hiding') throw new InputError('That is for when you guess. Go Back first.');
  return current;
}

export const underWay = (table: Table): table is GuessingTable =>
  isGuessing(table) && statusOf(table.game) === 'playing' && table.game.moves.length > 0;
