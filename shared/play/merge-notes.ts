// Merging the notes that two computers have taken on one game.
//
// Keeping every note of both would bring back the notes that one of them has rubbed out. So a table
// counts how often each note was rubbed out, and the copies with the highest count decide on it.
import { alphabet } from '../rules/board.ts';
import type { Range } from '../rules/notes.ts';
import type { PencilledNotes, Stroke } from './pencil.ts';
import { strokeName } from './suppose.ts';
import type { BoardTable, Erasures } from './table.ts';

// Each note has a name, under which games.json counts its erasures.
const SUPPOSE = 'suppose';
const outName = (symbol: string): string => `out ${symbol}`;
const countName = (symbol: string): string => `count ${symbol}`;
const strikeName = (symbol: string, position: number): string => `strike ${symbol} ${position}`;

export function noteNamesIn({ crossed, struck, counts, supposed }: PencilledNotes): string[] {
  const strikes = struck.flatMap((symbols, position) =>
    [...symbols].map((symbol) => strikeName(symbol, position)),
  );
  const ofSuppose = supposed ? [SUPPOSE, ...supposed.map(strokeName)] : [];
  return [...crossed.map(outName), ...Object.keys(counts).map(countName), ...strikes, ...ofSuppose];
}

function strokeNamesIn({ entry }: BoardTable): string[] {
  return entry.supposed?.map(strokeName) ?? [];
}

/** The table's erasures, once its notes have changed to `after`. */
export function countErasures(table: BoardTable, after: PencilledNotes): Erasures | undefined {
  const kept = noteNamesIn(after);
  const erased = noteNamesIn(table.entry).filter((name) => !kept.includes(name));
  if (erased.length === 0) return table.erasures;
  const erasures = { ...table.erasures };
  for (const name of erased) erasures[name] = (erasures[name] ?? 0) + 1;
  return erasures;
}

function highestErasures(copies: readonly BoardTable[]): Erasures {
  const highest: Record<string, number> = {};
  for (const [name, times] of copies.flatMap((copy) => Object.entries(copy.erasures ?? {}))) {
    highest[name] = Math.max(highest[name] ?? 0, times);
  }
  return highest;
}

/** What all the ranges allow. If they contradict each other, the highest minimum wins. */
function narrowest(ranges: readonly Range[]): Range {
  const least = Math.max(...ranges.map((range) => range[0]));
  const most = Math.min(...ranges.map((range) => range[1]));
  return [least, Math.max(least, most)];
}

/**
 * Joins Supposes: lists of trial notes, whose first is the thing that is supposed. The longest list
 * leads, so that both computers agree on that.
 */
function joinSupposed(copies: readonly BoardTable[]): Stroke[] {
  const lists = copies.map(({ entry }) => entry.supposed ?? []);
  const keyOf = (strokes: readonly Stroke[]): string => strokes.map(strokeName).join();
  lists.sort((a, b) => b.length - a.length || (keyOf(a) < keyOf(b) ? -1 : 1));
  return [...new Map(lists.flat().map((stroke) => [strokeName(stroke), stroke])).values()];
}

/** The notes of one or more copies of a game, together. */
export function mergeNotes(copies: readonly BoardTable[]): {
  pencilled: PencilledNotes;
  erasures?: Erasures;
} {
  const erasures = highestErasures(copies);
  const knowsEveryErasure = (copy: BoardTable, name: string): boolean =>
    (copy.erasures?.[name] ?? 0) === (erasures[name] ?? 0);
  /** The copies that have this note, and have made it since it was last rubbed out. */
  const copiesKeeping = (name: string): BoardTable[] =>
    copies.filter(
      (copy) => knowsEveryErasure(copy, name) && noteNamesIn(copy.entry).includes(name),
    );
  const survives = (name: string): boolean => copiesKeeping(name).length > 0;

  const { game, entry } = copies[0]!;
  const symbols = [...alphabet(game.board)];
  const crossed = symbols.filter((symbol) => survives(outName(symbol)));
  const struck = entry.struck.map((_, position) =>
    symbols.filter((symbol) => survives(strikeName(symbol, position))).join(''),
  );
  const counts: Record<string, Range> = {};
  for (const symbol of symbols) {
    const ranges = copiesKeeping(countName(symbol)).map((copy) => copy.entry.counts[symbol]!);
    if (ranges.length > 0) counts[symbol] = narrowest(ranges);
  }
  // One computer may have added to a Suppose that the other has ended. Then all of it comes back.
  const addedTo = copies
    .filter((copy) => !knowsEveryErasure(copy, SUPPOSE))
    .filter((copy) => strokeNamesIn(copy).some((name) => knowsEveryErasure(copy, name)));
  const revived = addedTo.flatMap(strokeNamesIn);
  const supposing = [...copiesKeeping(SUPPOSE), ...addedTo];
  const strokes = joinSupposed(supposing).filter(
    (stroke) => survives(strokeName(stroke)) || revived.includes(strokeName(stroke)),
  );
  const supposed = supposing.length > 0 ? strokes : undefined;
  const hasErasures = Object.keys(erasures).length > 0;
  return {
    pencilled: { crossed, struck, counts, supposed },
    erasures: hasErasures ? erasures : undefined,
  };
}
