// Facts about the code, as the end of a sentence.
import { listOf } from '../base/text.ts';
import type { Fact, Notes } from '../rules/notes.ts';
import { numbered, timesOf, verb } from './phrases.ts';

type PlaceFact = Extract<Fact, { position: number }>;

function symbolsIn(facts: readonly Fact[]): string[] {
  return [...new Set(facts.map(({ symbol }) => symbol))];
}

function placesIn(facts: readonly PlaceFact[]): number[] {
  return [...new Set(facts.map(({ position }) => position))];
}

/** The symbols that share a predicate, gathered into one clause each. */
function clauses(pairs: readonly (readonly [symbol: string, predicate: string])[]): string[] {
  return [...new Set(pairs.map(([, predicate]) => predicate))].map((predicate) => {
    const symbols = pairs.flatMap(([symbol, its]) => (its === predicate ? symbol : []));
    const many = predicate.replace('is', 'are').replace('appears', 'each appear');
    return `${listOf(symbols, 'and')} ${symbols.length > 1 ? many : predicate}`;
  });
}

/** What the facts say of how often one symbol appears. */
function countPredicate(symbol: string, facts: readonly Fact[], before: Notes | undefined): string {
  const countsOf = (type: 'least' | 'most'): number[] =>
    facts.flatMap((fact) => (fact.type === type && fact.symbol === symbol ? fact.count : []));
  const fewest = Math.max(0, ...countsOf('least'));
  const limit = Math.min(...countsOf('most'));
  const fewestBefore = before?.counts[symbol]?.[0] ?? 0;
  if (limit === 0) return 'is out';
  if (limit === Math.max(fewest, fewestBefore)) return `appears just ${timesOf(limit)}`;
  if (fewest === 0) return `appears at most ${timesOf(limit)}`;
  return fewest === 1 ? 'is in' : `appears at least ${timesOf(fewest)}`;
}

function countClauses(facts: readonly Fact[], before: Notes | undefined): string[] {
  const symbols = symbolsIn(facts.filter((fact) => 'count' in fact));
  return clauses(symbols.map((symbol) => [symbol, countPredicate(symbol, facts, before)]));
}

function settledClauses(settled: readonly PlaceFact[]): string[] {
  if (settled.length === 0) return [];
  const distinct = symbolsIn(settled);
  const symbols = distinct.length === 1 ? distinct : settled.map(({ symbol }) => symbol);
  const positions = numbered('position', placesIn(settled));
  return [`${positions} ${verb(settled, 'is', 'are')} ${listOf(symbols, 'and')}`];
}

function struckClauses(struck: readonly PlaceFact[]): string[] {
  const places = placesIn(struck);
  if (places.length === 1) {
    return [`${numbered('position', places)} is not ${listOf(symbolsIn(struck), 'or')}`];
  }
  return symbolsIn(struck).map((symbol) => {
    const itsPlaces = placesIn(struck.filter((fact) => fact.symbol === symbol));
    return `${symbol} is not in ${numbered('position', itsPlaces, 'or')}`;
  });
}

function placeClauses(facts: readonly Fact[]): string[] {
  const placed = facts.filter((fact) => 'position' in fact).sort((a, b) => a.position - b.position);
  const settled = placed.filter(({ type }) => type === 'is');
  const struck = placed.filter(({ type }) => type === 'is-not');
  return [...settledClauses(settled), ...struckClauses(struck)];
}

/** "position 2 is C, and 7 and 3 are out". With the notes, a limit can become an exact count. */
export function describeFacts(facts: readonly Fact[], before?: Notes): string {
  const all = [...placeClauses(facts), ...countClauses(facts, before)];
  const plain = all.length === 2 && !all.some((clause) => / (?:and|or) /.test(clause));
  return all.length === 1 || plain
    ? all.join(' and ')
    : `${all.slice(0, -1).join(', ')}, and ${all.at(-1)}`;
}
