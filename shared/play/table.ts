// A table is one game together with whatever is half done in it, such as the row being typed.
import type { Board } from '../rules/board.ts';
import type { Code } from '../rules/code.ts';
import { type Game, statusOf } from '../rules/game.ts';
import type { Entry } from './entry.ts';
import type { Undone } from './undo.ts';

export interface Table {
  /** Its name in `KINDS`. */
  readonly kind: string;
  readonly game: { readonly id: string; readonly board: Board };
}

/** How many times each note has been rubbed out. See merge-notes.ts. */
export type Erasures = Readonly<Record<string, number>>;

/** The clicks on the palette since the player last did anything else. */
export interface Clicks {
  readonly start: Pick<Entry, 'row' | 'cursor'>;
  readonly symbols: readonly string[];
  /** The offer stays for as long as the clicks that prompted it go on. */
  readonly showsOffer: boolean;
}

/** A table at which the player looks for a code that Sidemind has hidden. */
export interface BoardTable extends Table {
  readonly game: Game;
  readonly entry: Entry;
  readonly erasures?: Erasures;

  // The rest lasts only while the app runs.
  /** Earlier entries, for Undo. */
  readonly undoable?: readonly Entry[];
  /** Later entries, for Redo. */
  readonly undone?: Undone;
  /** The guess that a hint put in the row. The coach does not warn against its own advice. */
  readonly suggested?: Code;
  readonly clicks?: Clicks;
}

export function isBoardTable(table: Table): table is BoardTable {
  return 'entry' in table;
}

export function isOver(table: Table): boolean {
  return isBoardTable(table) && statusOf(table.game) !== 'playing';
}
