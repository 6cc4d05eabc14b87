// The session is all the games that the player can come back to. It is saved as games.json.
import { Refusal } from '../base/refusal.ts';
import { sentence } from '../base/sentence.ts';
import type { Board } from '../rules/board.ts';
import type { Game } from '../rules/game.ts';
import type { PuzzleResult } from '../rules/puzzle-result.ts';
import type { Answer } from './answer.ts';
import { kindOf } from './kinds.ts';
import type { Settings } from './settings.ts';
import { type BoardTable, isBoardTable, isOver, type Table } from './table.ts';

/** Every game that the player can come back to. At least one is an ordinary game. */
export interface Session {
  /** The one on the screen. */
  readonly current: Table;
  /** Most recently played first. Several can share a slot, if one was kept or came from a merge. */
  readonly others: readonly Table[];
  /** Finished games on their way to the history. They are saved here first, so none is lost. */
  readonly unrecorded: readonly Game[];
  readonly unrecordedPuzzles?: readonly PuzzleResult[];
  /** The latest games that ended and were replaced. Another computer may still have them open. */
  readonly ended?: readonly Game[];
  /** The IDs of games and puzzles that had help, and were then left without a record. */
  readonly helped?: readonly string[];
  /** Whether a WBMind game has been finished, after which its controls are no longer taught. */
  readonly taught: boolean;
  /** Whether "Advance after every pick" has been offered. */
  readonly offered?: boolean;
  /** "Learn in a minute" has been started, and the puzzle that ends it is not over yet. */
  readonly learning?: boolean;
  /** The techniques whose lessons have been shown. */
  readonly lessonsSeen?: readonly string[];
  /** A hash of each conflict copy of games.json that has been merged, so that none is merged twice. */
  readonly mergedCopies?: readonly string[];
}

/** The session after a move, and what to say about the move. */
export interface Change extends Answer {
  readonly session: Session;
  /** The settings that the move changes. */
  readonly newSettings?: Partial<Settings>;
}

export function tablesOf({ current, others }: Session): Table[] {
  return [current, ...others];
}

/** The current table, for what only makes sense while the player is the one guessing. */
export function currentBoardTable({ current }: Session): BoardTable {
  if (!isBoardTable(current)) throw new Refusal(sentence('only-when-guessing'));
  return current;
}

/** Whether leaving this table for good would put an abandoned game in the history. */
export function isUnderWay(table: Table): table is BoardTable {
  const kind = kindOf(table);
  return kind.isRecorded && !isOver(table) && kind.movesOf(table).length > 0;
}

/** Whether the game on the screen is unfinished, and is more than an empty board. */
export function isBusy({ current }: Session): boolean {
  const kind = kindOf(current);
  return !isOver(current) && (kind.isOnLadder === true || kind.movesOf(current).length > 0);
}

/** Someone who has neither finished a game nor seen a lesson. */
export function isNewcomer({ taught, lessonsSeen }: Session): boolean {
  return !taught && !lessonsSeen?.length;
}

/** The board that the player has picked. A puzzle's board, for example, is not their choice. */
export function boardInUse(session: Session): Board {
  return tablesOf(session).find((table) => !kindOf(table).hasOwnBoard)!.game.board;
}
