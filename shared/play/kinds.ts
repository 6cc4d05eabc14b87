// The kinds of game. A key is stored in games.json, so it can never be renamed.
import { boardKey } from '../rules/board.ts';
import type { Kind } from './kind.ts';
import { climb } from './kinds/climb.ts';
import { guessing } from './kinds/guessing.ts';
import { hiding } from './kinds/hiding.ts';
import { lesson } from './kinds/lesson.ts';
import { practice } from './kinds/practice.ts';
import { puzzle } from './kinds/puzzle.ts';
import type { BoardTable, Table } from './table.ts';

export const KINDS: Readonly<Record<string, Kind>> = {
  guessing,
  practice,
  puzzle,
  hiding,
  lesson,
  climb,
};

export function kindOf<T extends Table>(table: T): Kind<T> {
  // A table is only ever made by its own kind, so the two types belong together.
  return KINDS[table.kind] as Kind<T>;
}

/** Whether this is an ordinary game, on one of the boards that the player can pick. */
export function isOrdinary(table: Table): table is BoardTable {
  return kindOf(table) === guessing;
}

/** A new table replaces the one that has the same slot. */
export function slotOf(table: Table): string {
  const kind = kindOf(table);
  const usual = kind.hasOwnBoard ? '' : boardKey(table.game.board);
  return `${table.kind} ${kind.slot?.(table) ?? usual}`;
}
