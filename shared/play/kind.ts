// All that the rest of Sidemind knows about a kind of game. Each kind fills this in, in a file of
// its own in kinds/, and has one line in kinds.ts.
import type { LocalTime } from '../base/calendar.ts';
import type { LabelId, Sentence } from '../base/sentence.ts';
import type { Board } from '../rules/board.ts';
import type { Code } from '../rules/code.ts';
import type { PuzzleResult } from '../rules/puzzle-result.ts';
import type { Answer } from './answer.ts';
import type { TableView } from './table-view.ts';
import type { Table } from './table.ts';
import type { World } from './world.ts';

/** A table after a move, and what to say about the move. */
export interface TableChange<T extends Table> extends Answer {
  readonly table: T;
}

/** What the player stands to lose by taking help or giving up. */
export type Stake =
  | { readonly type: 'streak' | 'daily-streak'; readonly streak: number }
  | { readonly type: 'daily' | 'mark' };

export interface Kind<T extends Table = Table> {
  /** Its games go to the history, where they count towards statistics and streaks. */
  readonly isRecorded: boolean;
  /** The coach, if it is switched on, counts the codes left in it. */
  readonly isCoached: boolean;
  /** Why it gives no hints, if it gives none. */
  readonly hintRefusal?: Sentence;
  /** It chooses its own board, instead of playing on the one that the player has picked. */
  readonly hasOwnBoard: boolean;

  /** Its button on the Games page, which brings back an unfinished game, or else calls `start`. */
  readonly listedAs?: LabelId;
  /** Makes a game. `board` is the one that the player has picked. */
  start?(board: Board, world: World): Omit<T, 'kind'>;
  /** After one of its games, New game calls `start` again instead of dealing an ordinary game. */
  readonly dealsNext?: boolean;
  /** Its games belong to the levels of puzzles, and New game deals the next of those. */
  readonly isOnLadder?: boolean;
  /** The level of the puzzle that comes next, if it is not the player's own. */
  nextLevel?(table: T, world: World): number | undefined;

  /** A new table replaces the one that has the same slot. Left out, the kind has one slot for
   * each board, or a single one if it has its own board. */
  slot?(table: T): string;
  /**
   * A kind that has this replaces no unfinished table that is worth keeping, nor the one that the
   * player is just leaving. They wait in their slot.
   */
  isWorthKeeping?(this: void, table: T): boolean;
  /** For a kind that is not recorded. slips.ts warns of it. */
  stakeOf?(table: T, world: World): Stake | undefined;
  /** What goes in games.json. The `kind` is added to it. */
  store(table: T): object;
  /** The reverse of `store`. It throws an `InputError` if the data is wrong. */
  load(stored: unknown): Omit<T, 'kind'>;
  view(table: T, world: World): TableView;

  /** The player's own moves so far. A merge compares them to see which copy has gone further. */
  movesOf(table: T): readonly string[];
  /** Takes in whatever else must not be lost from another computer's copy of the same game. */
  merge?(table: T, copy: T): T;

  /**
   * Decides on a guess, for a kind with a rule of its own. `playRow` in board-kind.ts plays it as
   * usual. A game is lost only by running out of tries, so a kind cannot declare a loss sooner.
   */
  submit?(table: T, guess: Code): TableChange<T>;
  /** Its line for puzzles.jsonl, once that is decided. */
  resultOf?(table: T, finished: LocalTime): PuzzleResult | undefined;
  /** An ID that deals this game's code again, and what to say when it has been copied. */
  idOf?(table: T): { readonly id: string; readonly copied: Sentence };
  /** The lines to paste to a friend. It throws a `Refusal` if there are none yet. */
  share?(table: T, world: World): Sentence[];
}
