// Putting a table in front, and keeping track of the tables that it replaces.
import type { Game } from '../rules/game.ts';
import { momentOf } from '../rules/records.ts';
import { rememberHelp } from './help.ts';
import { slotOf } from './kinds.ts';
import { isUnderWay, type Session, tablesOf } from './session.ts';
import { isBoardTable, isOver, type Table } from './table.ts';
import type { World } from './world.ts';

/** A computer that is further behind than this still gets its figures right, from the history. */
const ENDED_GAMES_KEPT = 50;

/** The table that is played first in a slot. */
function tableIn(session: Session, slot: string): Table | undefined {
  return tablesOf(session).find((table) => slotOf(table) === slot);
}

/** Orders games by when they ended, the latest first, in the same way on every computer. */
export function latestFirst(a: Game, b: Game): number {
  return momentOf(b) - momentOf(a) || (a.id < b.id ? -1 : 1);
}

export function latestEnded(games: readonly Game[]): Game[] {
  return games.toSorted(latestFirst).slice(0, ENDED_GAMES_KEPT);
}

/** Removes tables other than the current one. A game that was under way is abandoned. */
export function removeTables(session: Session, unwanted: readonly Table[], world: World): Session {
  const abandoned = unwanted
    .filter(isUnderWay)
    .map(({ game }): Game => ({ ...game, left: 'abandoned', finished: world.now() }));
  const finished = unwanted
    .filter(isBoardTable)
    .filter(isOver)
    .map(({ game }) => game);
  const leftWithoutRecord = unwanted.filter((table) => !isUnderWay(table));
  return {
    ...rememberHelp(session, leftWithoutRecord),
    others: session.others.filter((table) => !unwanted.includes(table)),
    unrecorded: [...session.unrecorded, ...abandoned],
    ended: latestEnded([...(session.ended ?? []), ...abandoned, ...finished]),
  };
}

/** Makes a table current. It replaces whichever other table was first in its slot. */
export function seat(session: Session, table: Table, world: World): Session {
  const first = tableIn(session, slotOf(table));
  const others = tablesOf(session).filter((other) => other !== table);
  const seated = { ...session, current: table, others };
  return first && first !== table ? removeTables(seated, [first], world) : seated;
}
