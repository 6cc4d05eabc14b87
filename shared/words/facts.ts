// Facts about the code, as the end of a sentence.
import { listOf } from '../base/text.ts';
import type { Fact, Notes } from '../rules/notes.ts';
import { numbered, timesOf, verb } from './phrases.ts';

/** The symbols that share a predicate, gathered into one clause each. */
function clauses(pairs: readonly (readonly [symbol: string, predicate: string])[]): string[] {
  return [...new Set(pairs.map(([, predicate]) => predicate))].map((predicate) => {
    const symbols = pairs.flatMap(([symbol, its]) => (its === predicate ? symbol : []));
    const many = predicate.replace('is', 'are').replace('appears', 'each appear');
    return `${listOf(symbols, 'and')} ${symbols.length > 1 ? many : predicate}`;
  });
}

function countClauses(facts: readonly Fact[], before: Notes | undefined): string[] {
  const bounds = facts.flatMap((fact) => ('count' in fact ? fact : []));
  const pairs = [...new Set(bounds.map(({ symbol }) => symbol))].map((symbol): [string, string] => {
    const [lows, highs] = (['least', 'most'] as const).map((type) =>
      bounds.flatMap((fact) => (fact.symbol === symbol && fact.type === type ? fact.count : [])),
    );
    const [fewest, limit] = [Math.max(0, ...lows!), Math.min(...highs!)];
    if (limit === 0) return [symbol, 'is out'];
    if (limit === Math.max(fewest, before?.counts[symbol]?.[0] ?? 0))
      return [symbol, `appears just ${timesOf(limit)}`];
    if (fewest === 0) return [symbol, `appears at most ${timesOf(limit)}`];
    return [symbol, fewest === 1 ? 'is in' : `appears at least ${timesOf(fewest)}`];
  });
  return clauses(pairs);
}

function placeClauses(facts: readonly Fact[]): string[] {
  const placed = facts
    .flatMap((fact) => ('position' in fact ? fact : []))
    .sort((a, b) => a.position - b.position);
  const [settled, struck] = [
    placed.filter(({ type }) => type === 'is'),
    placed.filter(({ type }) => type === 'is-not'),
  ];
  const placesIn = (some: typeof placed): number[] => [
    ...new Set(some.map(({ position }) => position)),
  ];
  const symbolsIn = (some: typeof placed): string[] => [
    ...new Set(some.map(({ symbol }) => symbol)),
  ];

  const symbols =
    symbolsIn(settled).length === 1 ? symbolsIn(settled) : settled.map(({ symbol }) => symbol);
  const known =
    settled.length > 0
      ? [
          `${numbered('position', placesIn(settled))} ${verb(settled, 'is', 'are')} ${listOf(symbols, 'and')}`,
        ]
      : [];
  if (placesIn(struck).length === 1)
    return [
      ...known,
      `${numbered('position', placesIn(struck))} is not ${listOf(symbolsIn(struck), 'or')}`,
    ];
  const notIn = (symbol: string): string =>
    numbered('position', placesIn(struck.filter((fact) => fact.symbol === symbol)), 'or');
  return [...known, ...symbolsIn(struck).map((symbol) => `${symbol} is not in ${notIn(symbol)}`)];
}

/** "position 2 is C, and 7 and 3 are out". With the notes, a limit can become an exact count. */
export function describeFacts(facts: readonly Fact[], before?: Notes): string {
  const all = [...placeClauses(facts), ...countClauses(facts, before)];
  const plain = all.length === 2 && !all.some((clause) => / (?:and|or) /.test(clause));
  return all.length === 1 || plain
    ? all.join(' and ')
    : `${all.slice(0, -1).join(', ')}, and ${all.at(-1)}`;
}
