// Two computers have each moved on from the same saved games.
import { formatRow } from '../rules/clue-text.ts';
import { statusOf } from '../rules/game.ts';
import { type Session, slotOf, type Table, tablesOf } from './session.ts';
import type { Settings } from './settings.ts';

function guessesOf({ kind, game }: Table): string {
  return (kind === 'hiding' ? game.rows.map(formatRow) : game.moves).join();
}

/** Whether `table` is the same game as `other`, with all of its guesses. */
const covers = (table: Table, other: Table): boolean =>
  table.game.id === other.game.id && guessesOf(table).startsWith(guessesOf(other));

const isOver = ({ kind, game }: Table): boolean =>
  kind !== 'hiding' && statusOf(game) !== 'playing';

/** A miss or a hint at a puzzle leaves no guess behind, but must not be forgotten. */
const tollOf = (table: Table): number =>
  table.kind === 'puzzle' ? 2 * Number(table.missed) + Number(table.game.assisted) : 0;

const isAhead = (table: Table, other: Table): boolean =>
  covers(table, other) &&
  !isOver(other) &&
  (isOver(table) || !covers(other, table) || tollOf(table) > tollOf(other));

/** There is one of each, and nothing in it is on the record yet. */
const isPassing = ({ kind }: Table): boolean => kind === 'puzzle' || kind === 'practice';

function union<T>(ours: readonly T[] = [], theirs: readonly T[] = []): T[] {
  const known = new Set(ours.map((record) => JSON.stringify(record)));
  return [...ours, ...theirs.filter((record) => !known.has(JSON.stringify(record)))];
}

/** Our game stays on the table, and no guess of either side's is dropped. */
export function mergeSessions(ours: Session, theirs: Session): Session {
  const furthest = (table: Table): Table =>
    tablesOf(theirs).find((other) => isAhead(other, table)) ?? table;
  const [current, others] = [furthest(ours.current), ours.others.map(furthest)];
  const begun = others.filter((table) => guessesOf(table) || isOver(table));
  const kept = [current, ...begun];
  const isNews = (other: Table): boolean =>
    !kept.some((table) => covers(table, other)) &&
    ((guessesOf(other) !== '' && !isOver(other) && !isPassing(other)) ||
      kept.every((table) => slotOf(table) !== slotOf(other)));
  const added = tablesOf(theirs).filter(isNews);
  const unplayed = others.filter(
    (table) => ![...begun, ...added].some((other) => slotOf(other) === slotOf(table)),
  );
  return {
    current,
    others: [...begun, ...added, ...unplayed],
    unrecorded: union(ours.unrecorded, theirs.unrecorded),
    unrecordedPuzzles: union(ours.unrecordedPuzzles, theirs.unrecordedPuzzles),
    offered: ours.offered ?? theirs.offered,
    taught: ours.taught || theirs.taught,
  };
}

/** Their settings, but for those that we have changed since we last saw the file. */
export function mergeSettings(ours: Settings, theirs: Settings, seen: Settings): Settings {
  const changed = Object.entries(ours).filter(
    ([name, value]) => seen[name as keyof Settings] !== value,
  );
  return { ...theirs, ...Object.fromEntries(changed) };
}
