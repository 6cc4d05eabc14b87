// Merging the notes that two computers have taken on one game.
//
// Keeping every note of both would bring back the notes that one of them has rubbed out. So a table
// counts how often each note was rubbed out, and the copies with the highest count decide on it.
import { alphabet } from '../rules/board.ts';
import type { Range } from '../rules/notes.ts';
import type { PencilledNotes, Stroke } from './pencil.ts';
import { strokeName } from './suppose.ts';
import type { BoardTable, Erasures } from './table.ts';

// These names are stored in games.json.
const SUPPOSE = 'suppose';
const outName = (symbol: string): string => `out ${symbol}`;
const countName = (symbol: string): string => `count ${symbol}`;
const strikeName = (symbol: string, position: number): string => `strike ${symbol} ${position}`;

export function noteNamesIn({ crossed, struck, counts, supposed }: PencilledNotes): string[] {
  const strikes = struck.flatMap((symbols, position) =>
    [...symbols].map((symbol) => strikeName(symbol, position)),
  );
  const dashed = supposed ? [SUPPOSE, ...supposed.map(strokeName)] : [];
  return [...crossed.map(outName), ...Object.keys(counts).map(countName), ...strikes, ...dashed];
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

/** The notes of each copy's Suppose. The longest leads, so both computers have the same first note. */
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
  const copiesWith = (name: string): BoardTable[] =>
    copies
      .filter((copy) => copy.erasures?.[name] === erasures[name])
      .filter((copy) => noteNamesIn(copy.entry).includes(name));
  const survives = (name: string): boolean => copiesWith(name).length > 0;

  const { game, entry } = copies[0]!;
  const symbols = [...alphabet(game.board)];
  const crossed = symbols.filter((symbol) => survives(outName(symbol)));
  const struck = entry.struck.map((_, position) =>
    symbols.filter((symbol) => survives(strikeName(symbol, position))).join(''),
  );
  const counts: Record<string, Range> = {};
  for (const symbol of symbols) {
    const ranges = copiesWith(countName(symbol)).map((copy) => copy.entry.counts[symbol]!);
    if (ranges.length > 0) counts[symbol] = narrowest(ranges);
  }
  const supposed = survives(SUPPOSE)
    ? joinSupposed(copiesWith(SUPPOSE)).filter((stroke) => survives(strokeName(stroke)))
    : undefined;
  const hasErasures = Object.keys(erasures).length > 0;
  return {
    pencilled: { crossed, struck, counts, supposed },
    erasures: hasErasures ? erasures : undefined,
  };
}
