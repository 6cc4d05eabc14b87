// Help sticks to a code. If a game or puzzle that had hints is dealt again, it is still assisted.
// A finished one needs no such care, since the history already counts its return as a replay.
import { kindOf } from './kinds.ts';
import { type Session, tablesOf } from './session.ts';
import { type BoardTable, isBoardTable, isOver, type Table } from './table.ts';

function idOf(table: Table): string | undefined {
  return kindOf(table).idOf?.(table).id;
}

function isUnfinishedWithHelp(table: Table): table is BoardTable {
  return isBoardTable(table) && table.game.assisted && !isOver(table);
}

export function asAssisted(table: BoardTable): BoardTable {
  return table.game.assisted ? table : { ...table, game: { ...table.game, assisted: true } };
}

/** Call this with tables that are about to be dropped. */
export function rememberHelp(session: Session, dropped: readonly Table[]): Session {
  const ids = dropped.filter(isUnfinishedWithHelp).flatMap((table) => idOf(table) ?? []);
  if (ids.length === 0) return session;
  return { ...session, helped: [...new Set([...(session.helped ?? []), ...ids])].sort() };
}

/** A code from an ID takes on the help of any game with that code. A daily one ignores random games. */
function hadHelpElsewhere(table: BoardTable, session: Session): boolean {
  const { origin } = table.game;
  // A random code that matches another is a coincidence, which the player cannot know of.
  if (origin === 'random') return false;
  const id = idOf(table);
  if (origin === 'id' && id && session.helped?.includes(id)) return true;
  return tablesOf(session)
    .filter(isUnfinishedWithHelp)
    .filter((other) => origin === 'id' || other.game.origin !== 'random')
    .some((other) => idOf(other) === id);
}

/** Marks every unfinished game as assisted whose code has had help at another table. */
export function spreadHelp(session: Session): Session {
  const update = (table: Table): Table => {
    if (!isBoardTable(table) || isOver(table) || table.game.assisted) return table;
    return hadHelpElsewhere(table, session) ? asAssisted(table) : table;
  };
  return { ...session, current: update(session.current), others: session.others.map(update) };
}
