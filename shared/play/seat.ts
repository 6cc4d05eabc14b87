// Putting a table in front, and keeping track of the tables that it replaces.
import type { Game } from '../rules/game.ts';
import { momentOf } from '../rules/records.ts';
import { rememberHelp } from './help.ts';
import { kindOf, slotOf } from './kinds.ts';
import { isUnderWay, type Session, tablesOf } from './session.ts';
import { isBoardTable, isOver, type Table } from './table.ts';
import type { World } from './world.ts';

/** Ended games are remembered so that a merge with another computer's session cannot reopen them. */
const ENDED_GAMES_KEPT = 50;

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
  // The history will know of the abandoned games. Of the others, any hints must be remembered here.
  const notAbandoned = unwanted.filter((table) => !isUnderWay(table));
  return {
    ...rememberHelp(session, notAbandoned),
    others: session.others.filter((table) => !unwanted.includes(table)),
    unrecorded: [...session.unrecorded, ...abandoned],
    ended: latestEnded([...(session.ended ?? []), ...abandoned, ...finished]),
  };
}

function tablesReplacedBy(table: Table, session: Session): Table[] {
  const inSlot = tablesOf(session).filter((other) => slotOf(other) === slotOf(table));
  const { isWorthKeeping } = kindOf(table);
  // A merge can leave several games in one slot. The player has seen only the first, so the rest stay.
  if (isWorthKeeping === undefined) return inSlot.slice(0, 1);
  const isKept = (other: Table): boolean =>
    !isOver(other) && (other === session.current || isWorthKeeping(other));
  return inSlot.filter((other) => !isKept(other));
}

/** Puts a table in front. It replaces those in its slot, except any that `isSpared`. */
export function seat(
  session: Session,
  table: Table,
  world: World,
  isSpared: (replaced: Table) => boolean = () => false,
): Session {
  const replaced = tablesReplacedBy(table, session).filter(
    (other) => other !== table && !isSpared(other),
  );
  const others = tablesOf(session).filter((other) => other !== table);
  const seated = { ...session, current: table, others };
  return replaced.length > 0 ? removeTables(seated, replaced, world) : seated;
}
