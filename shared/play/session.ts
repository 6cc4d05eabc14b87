import { dateOf } from '../base/calendar.ts';
import { InputError } from '../base/input-error.ts';
import { type Board, boardKey } from '../rules/board.ts';
import { type Game, statusOf } from '../rules/game.ts';
import type { LogicPuzzle } from '../rules/puzzle-id.ts';
import type { PuzzleResult } from '../rules/puzzle-result.ts';
import type { Answer } from './answer.ts';
import type { Entry } from './entry.ts';
import type { HidingTable } from './you-hide.ts';

/** The player looks for a code that Sidemind has hidden. */
interface Seeking {
  readonly game: Game;
  readonly entry: Entry;
  /** This and the rest are not stored. For Undo. */
  readonly past?: readonly Entry[];
  /** The coach has spoken about this very row, so the next submit plays it. */
  readonly warned?: boolean;
  /** How many clicks in a row have replaced the letter clicked before. */
  readonly overwrites?: number;
}

export interface GuessingTable extends Seeking {
  readonly kind: 'guessing';
}

/** A position from a finished game, played again. It is never recorded. */
interface PracticeTable extends Seeking {
  readonly kind: 'practice';
}

/** The game's moves are the puzzle's rows, and then the answer once that is found. */
export interface PuzzleTable extends Seeking {
  readonly kind: 'puzzle';
  readonly puzzle: LogicPuzzle;
  /** The try that counts has been used. */
  readonly missed: boolean;
}

export type BoardTable = GuessingTable | PracticeTable | PuzzleTable;

/** A game of any kind, with whatever is half done in it. */
export type Table = BoardTable | HidingTable;

/** Every game the player can come back to. At least one is for guessing. */
export interface Session {
  readonly current: Table;
  /** Most recently played first. A slot has more than one only after a merge. */
  readonly others: readonly Table[];
  /** Finished games on their way to the history; they are saved here first, so none is lost. */
  readonly unrecorded: readonly Game[];
  readonly unrecordedPuzzles?: readonly PuzzleResult[];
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
  if (kind === 'hiding') return `${kind} ${boardKey(game.board)}`;
  if (kind !== 'guessing') return kind;
  const key = boardKey(game.board);
  return game.origin === 'daily' ? `${key} ${dateOf(game.started)}` : key;
}

/** The current table, for what only makes sense while the player is the one guessing. */
export function guessingTable({ current }: Session): BoardTable {
  if (current.kind === 'hiding') throw new InputError('That is for when you guess. Go Back first.');
  return current;
}

export const underWay = (table: Table): table is GuessingTable =>
  isGuessing(table) && statusOf(table.game) === 'playing' && table.game.moves.length > 0;

/** The board for a new game: the current one, unless that is a puzzle's. */
export function boardInUse(session: Session): Board {
  return tablesOf(session).find(({ kind }) => kind !== 'puzzle')!.game.board;
}
