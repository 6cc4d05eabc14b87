// What comes next in a climb: the puzzle that was left open, the next one, or a new climb.
import { sentence } from '../base/sentence.ts';
import { climbsIn, newClimb } from '../rules/climbs.ts';
import { notice } from './answer.ts';
import { climbAt, climbTable, isAwaited, isClimb } from './kinds/climb.ts';
import { seat } from './seat.ts';
import { type Change, type Session, tablesOf } from './session.ts';
import type { World } from './world.ts';

export function openClimb(session: Session, world: World): Change {
  const tables = tablesOf(session).filter(isClimb);
  const open = tables.find((table) => isAwaited(table, world));
  if (open) return { session: seat(session, open, world) };

  const climbs = climbsIn([...world.climbResults(), ...(session.unrecordedPuzzles ?? [])]);
  const unfinished = climbs.filter(({ isOver }) => !isOver);
  const underWay = unfinished.find(({ id }) => id === tables[0]?.climb.id) ?? unfinished[0];
  const table = climbTable(underWay ?? newClimb(world.uniqueId()), world);
  const seated = { session: seat(session, table, world) };
  return underWay ? seated : { ...seated, ...notice(sentence('climb-rules')) };
}

/** Whether the game in front belongs to a climb that has not ended. */
export function isClimbing({ current }: Session, world: World): boolean {
  return isClimb(current) && !climbAt(current, world).isOver;
}
