// Two computers share a data folder, and each has moved on from the same saved games.
//
// The merged games are the same whichever computer merges, and however often. No merge undoes help,
// a shown code or an ending. Only what is on this screen stays ours: which game is in front, and
// the half-typed row.
import type { Game } from '../rules/game.ts';
import type { PuzzleResult } from '../rules/puzzle-result.ts';
import { combineRecords } from '../rules/records.ts';
import { rememberHelp, spreadHelp } from './help.ts';
import { isOrdinary, kindOf, slotOf } from './kinds.ts';
import { noteNamesIn, mergeNotes } from './merge-notes.ts';
import { latestEnded, latestFirst } from './seat.ts';
import { type Session, tablesOf } from './session.ts';
import { type BoardTable, isBoardTable, isOver, type Table } from './table.ts';

const movesOf = (table: Table): readonly string[] => kindOf(table).movesOf(table);

/** Whether `table` is the same game as `other`, with all of its moves and perhaps more. */
function continues(table: Table, other: Table): boolean {
  const moves = movesOf(table);
  return table.game.id === other.game.id && movesOf(other).every((move, i) => move === moves[i]);
}

function withoutRepeats<T>(items: readonly T[]): T[] {
  return [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];
}

/** Every record of a finished game that a session holds. */
function recordsIn(session: Session): Game[] {
  const finished = tablesOf(session).filter(isBoardTable).filter(isOver);
  return [...finished.map(({ game }) => game), ...session.unrecorded, ...(session.ended ?? [])];
}

/** For each game that has ended on either computer, the one record of it that counts. */
function endingsOf(records: readonly Game[], tables: readonly Table[]): Map<string, Game> {
  const assisted = tables.filter(isBoardTable).filter(({ game }) => game.assisted);
  const endings = new Map<string, Game>();
  for (const { id } of records) {
    const ending = combineRecords(records.filter((record) => record.id === id));
    const hadHelp = assisted.some(({ game }) => game.id === id);
    endings.set(id, hadHelp ? { ...ending, assisted: true } : ending);
  }
  return endings;
}

/** Brings a table up to date with every copy of its game. */
function catchUp(table: Table, all: readonly Table[], endings: Map<string, Game>): Table {
  const copies = all.filter(({ game }) => game.id === table.game.id);
  let furthest = table;
  for (const copy of copies) {
    if (continues(copy, furthest) && !continues(furthest, copy)) furthest = copy;
  }
  for (const copy of copies) furthest = kindOf(furthest).merge?.(furthest, copy) ?? furthest;
  if (!isBoardTable(furthest)) return furthest;

  const boardCopies = copies.filter(isBoardTable);
  const game = endings.get(furthest.game.id) ?? {
    ...furthest.game,
    assisted: boardCopies.some((copy) => copy.game.assisted),
    activeMs: Math.max(...boardCopies.map((copy) => copy.game.activeMs)),
  };
  const { pencilled, erasures } = mergeNotes(boardCopies);
  const merged: BoardTable = {
    ...furthest,
    game,
    entry: { ...furthest.entry, ...pencilled },
    erasures,
  };
  return merged;
}

/** How much would be lost with a table. `some` is notes, help, or guesses in a game that is not recorded. */
function progressOf(table: Table): 'guesses' | 'finished' | 'some' | 'none' {
  if (isOver(table)) return 'finished';
  const hasMoves = movesOf(table).length > 0;
  if (!isBoardTable(table)) return hasMoves ? 'guesses' : 'none';
  if (hasMoves && kindOf(table).isRecorded) return 'guesses';
  const hasNotes = noteNamesIn(table.entry).length > 0 || table.erasures !== undefined;
  return hasMoves || hasNotes || table.game.assisted ? 'some' : 'none';
}

/** Every game with guesses is kept. Of the lesser ones, a slot keeps the latest of each sort. */
function isWorthKeeping(table: Table, all: readonly Table[]): boolean {
  const progress = progressOf(table);
  if (progress === 'guesses') return true;
  if (progress === 'none') return false;
  const [latest] = all
    .filter(isBoardTable)
    .filter((other) => slotOf(other) === slotOf(table) && progressOf(other) === progress)
    .map(({ game }) => game)
    .sort(latestFirst);
  return latest?.id === table.game.id;
}

/** Chooses the tables that stay. The first of `all` is the one on our screen, and always does. */
function chooseTables(all: readonly Table[], replacedIds: ReadonlySet<string>): Table[] {
  const candidates = all.filter(({ game }) => !replacedIds.has(game.id));
  const kept = all.filter(
    (table) =>
      table === all[0] || (candidates.includes(table) && isWorthKeeping(table, candidates)),
  );
  // An untouched game only fills a slot that would be empty.
  for (const table of candidates) {
    if (kept.every((other) => slotOf(other) !== slotOf(table))) kept.push(table);
  }
  return kept.some(isOrdinary) ? kept : [...kept, all.find(isOrdinary)!];
}

/** The finished tables whose records lack the help that the merge has brought to light. */
function newlyAssisted(tables: readonly Table[], records: readonly Game[]): BoardTable[] {
  const knownIds = records.filter(({ assisted }) => assisted).map(({ id }) => id);
  return tables
    .filter(isBoardTable)
    .filter((table) => isOver(table) && table.game.assisted && !knownIds.includes(table.game.id));
}

/** Sends those tables' records to the history again, where the assisted copy will count. */
function recordAgain(session: Session, tables: readonly BoardTable[]): Session {
  const games = tables.filter((table) => kindOf(table).isRecorded).map(({ game }) => game);
  const results = tables.flatMap(
    (table) => kindOf(table).resultOf?.(table, table.game.finished ?? table.game.started) ?? [],
  );
  return {
    ...session,
    unrecorded: withoutRepeats([...session.unrecorded, ...games]),
    unrecordedPuzzles: withoutRepeats([...(session.unrecordedPuzzles ?? []), ...results]),
  };
}

function withTables(session: Session, tables: readonly Table[]): Session {
  return { ...session, current: tables[0]!, others: tables.slice(1) };
}

export function mergeSessions(ours: Session, theirs: Session): Session {
  const copies = [...tablesOf(ours), ...tablesOf(theirs)];
  const records = [...recordsIn(ours), ...recordsIn(theirs)];
  const endings = endingsOf(records, copies);
  const replaced = [...(ours.ended ?? []), ...(theirs.ended ?? [])];
  const replacedIds = new Set(replaced.map(({ id }) => id));
  const lessons = [...(ours.lessonsSeen ?? []), ...(theirs.lessonsSeen ?? [])];
  const copyHashes = [...(ours.mergedCopies ?? []), ...(theirs.mergedCopies ?? [])];

  const lists: Session = {
    ...ours,
    unrecorded: [...ours.unrecorded, ...theirs.unrecorded],
    unrecordedPuzzles: [...(ours.unrecordedPuzzles ?? []), ...(theirs.unrecordedPuzzles ?? [])],
    ended: latestEnded([...replacedIds].map((id) => endings.get(id)!)),
    helped: withoutRepeats([...(ours.helped ?? []), ...(theirs.helped ?? [])]).sort(),
    taught: ours.taught || theirs.taught,
    offered: ours.offered ?? theirs.offered,
    learning: ours.learning && theirs.learning,
    lessonsSeen: lessons.length > 0 ? withoutRepeats(lessons).sort() : undefined,
    mergedCopies: copyHashes.length > 0 ? withoutRepeats(copyHashes).sort() : undefined,
  };

  // Copies with the same moves are now alike, so only the first of them is needed.
  const updated = copies.map((table) => catchUp(table, copies, endings));
  const distinct = updated.filter(
    (table, index) => updated.findIndex((other) => continues(other, table)) === index,
  );
  const all = tablesOf(spreadHelp(withTables(lists, distinct)));

  const kept = chooseTables(all, replacedIds);
  const dropped = all.filter((table) => !kept.includes(table));
  const merged = rememberHelp(withTables(lists, kept), dropped);
  return recordAgain(merged, newlyAssisted(all, records));
}

/**
 * Closes the tables whose games the history shows to have ended. A session remembers only its latest
 * endings, so an old copy of it can hold such a table.
 */
export function closeRecorded(
  session: Session,
  games: readonly Game[],
  results: readonly PuzzleResult[],
): Session {
  const merged = mergeSessions(session, { ...session, ended: games });
  const lacksItsResult = (table: Table): boolean =>
    results.some(
      ({ id, finished }) => id === table.game.id && !kindOf(table).resultOf?.(table, finished),
    );
  return withTables(
    merged,
    tablesOf(merged).filter((table) => !lacksItsResult(table)),
  );
}
