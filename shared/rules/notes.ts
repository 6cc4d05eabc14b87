// What is known of the secret code, as a whole (`Notes`) and one piece at a time (`Fact`).
import { alphabet, type Board } from './board.ts';

/** The least and the most copies of a symbol that the code can have. */
export type Range = readonly [least: number, most: number];

/** What is known, or believed, of the code. */
export interface Notes {
  /** The symbols still possible in each position. */
  readonly positions: readonly string[];
  readonly counts: Readonly<Record<string, Range>>;
}

/** The range of a symbol of which nothing is known. */
export const openRange = ({ repeats, positions }: Board): Range => [0, repeats ? positions : 1];

/** One thing known: where a symbol is or is not, or the least or most copies of it. */
export type Fact =
  | { readonly type: 'is' | 'is-not'; readonly symbol: string; readonly position: number }
  | { readonly type: 'least' | 'most'; readonly symbol: string; readonly count: number };

export const is = (symbol: string, position: number): Fact => ({ type: 'is', symbol, position });
export const isNot = (symbol: string, position: number): Fact => ({
  type: 'is-not',
  symbol,
  position,
});
export const least = (symbol: string, count: number): Fact => ({ type: 'least', symbol, count });
export const most = (symbol: string, count: number): Fact => ({ type: 'most', symbol, count });

/** Whether the fact says that its symbol is not in the code at all. */
export const isOut = (fact: Fact): boolean => fact.type === 'most' && fact.count === 0;

/** The notes before anything is known. */
export function openNotes(board: Board): Notes {
  const symbols = alphabet(board);
  return {
    positions: Array<string>(board.positions).fill(symbols),
    counts: Object.fromEntries([...symbols].map((symbol) => [symbol, openRange(board)])),
  };
}

/** Whether the notes already hold this fact. */
export function knows({ positions, counts }: Notes, fact: Fact): boolean {
  switch (fact.type) {
    case 'is':
      return positions[fact.position] === fact.symbol;
    case 'is-not':
      return !positions[fact.position]!.includes(fact.symbol);
    case 'least':
      return counts[fact.symbol]![0] >= fact.count;
    case 'most':
      return counts[fact.symbol]![1] <= fact.count;
  }
}

/** Every fact in the second notes that `before` lacks. */
export function factsBeyond(before: Notes, { positions, counts }: Notes): Fact[] {
  const facts: Fact[] = [];
  for (const [position, allowed] of positions.entries()) {
    const allowedBefore = before.positions[position]!;
    if (allowed === allowedBefore) continue;
    if (allowed.length === 1) {
      facts.push(is(allowed, position));
      continue;
    }
    for (const symbol of allowedBefore) {
      if (allowed.includes(symbol)) continue;
      // A symbol that is out altogether gets one fact below, not one for each position.
      const [, mostCopies] = counts[symbol]!;
      if (mostCopies > 0) facts.push(isNot(symbol, position));
    }
  }
  for (const symbol in counts) {
    const [leastNow, mostNow] = counts[symbol]!;
    const [leastBefore, mostBefore] = before.counts[symbol]!;
    if (mostNow < mostBefore) facts.push(most(symbol, mostNow));
    if (leastNow > leastBefore) facts.push(least(symbol, leastNow));
  }
  return facts;
}
