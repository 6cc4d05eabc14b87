// Facts about the code, as whole clauses: "E and F are out".
import { type Argument, list, type Sentence, sentence } from '../base/sentence.ts';
import { type Fact, isOut } from '../rules/notes.ts';
import type { Copy } from '../solver/proofs/deduction.ts';

function distinct<T>(items: readonly T[]): T[] {
  return [...new Set(items)];
}

/** Rows and positions are counted from zero in the code, and from one for the player. */
export function numbersOf(indexes: readonly number[], joinedBy: 'and' | 'or' = 'and'): Argument {
  const numbers = indexes.toSorted((a, b) => a - b).map((index) => index + 1);
  return list(numbers, joinedBy);
}

/** Repeated symbols go last: in "two As and B", the "two" could seem to cover the B. */
function countedList(pegs: string, repeats: 'proof-pegs' | 'proof-pegs-at-least'): Argument {
  const counted = distinct([...pegs].sort()).map((symbol) => {
    const count = [...pegs].filter((peg) => peg === symbol).length;
    return { symbol, count };
  });
  const items = counted.toSorted((a, b) => a.count - b.count);
  return list(
    items.map((item) => sentence(item.count > 1 ? repeats : 'proof-pegs', item)),
    'and',
  );
}

/** "B and two As", from "AAB": just these pegs. */
export function pegList(pegs: string): Argument {
  return countedList(pegs, 'proof-pegs');
}

/** "B and at least two As", from "AAB": pegs that the code has, though it may have more. */
export function leastPegList(pegs: string): Argument {
  return countedList(pegs, 'proof-pegs-at-least');
}

/** "B and a second A". */
export function copyList(copies: readonly Copy[]): Argument {
  // With the repeats last, "a second" cannot seem to cover the symbols after it.
  const items = copies
    .toSorted((a, b) => a.copy - b.copy)
    .map(({ symbol, copy }) => sentence('proof-copy', { symbol, copy }));
  return list(items, 'and');
}

function settledClauses(facts: readonly Fact[]): Sentence[] {
  const settled = facts.flatMap((fact) => (fact.type === 'is' ? fact : []));
  if (settled.length === 0) return [];
  const ordered = settled.toSorted((a, b) => a.position - b.position);
  const symbols = ordered.map(({ symbol }) => symbol);
  const positions = numbersOf(ordered.map(({ position }) => position));
  if (symbols.length > 1 && distinct(symbols).length === 1) {
    return [sentence('fact-all-are', { positions, symbol: symbols[0]! })];
  }
  return [sentence('fact-is', { count: settled.length, positions, symbols: list(symbols, 'and') })];
}

function struckClauses(facts: readonly Fact[]): Sentence[] {
  const struck = facts.flatMap((fact) => (fact.type === 'is-not' ? fact : []));
  const symbols = distinct(struck.map(({ symbol }) => symbol));
  const positions = distinct(struck.map(({ position }) => position));
  if (symbols.length === 1 && positions.length > 1) {
    return [
      sentence('fact-not-in', { symbol: symbols[0]!, positions: numbersOf(positions, 'or') }),
    ];
  }
  return positions.map((position) => {
    const here = struck.filter((fact) => fact.position === position).map(({ symbol }) => symbol);
    return sentence('fact-is-not', { position: position + 1, symbols: list(here, 'or') });
  });
}

function presentClauses(facts: readonly Fact[]): Sentence[] {
  const counts = new Map<string, number>();
  for (const fact of facts) {
    if (fact.type !== 'least') continue;
    counts.set(fact.symbol, Math.max(fact.count, counts.get(fact.symbol) ?? 0));
  }
  const pegs = [...counts].map(([symbol, count]) => symbol.repeat(count)).join('');
  return pegs ? [sentence('fact-has', { pegs: leastPegList(pegs) })] : [];
}

function limitClauses(facts: readonly Fact[]): Sentence[] {
  const out = distinct(facts.filter(isOut).map(({ symbol }) => symbol)).sort();
  const limits = facts
    .flatMap((fact) => (fact.type === 'most' && !out.includes(fact.symbol) ? fact : []))
    .sort((a, b) => a.count - b.count);
  const tightest = limits.filter(
    (fact) => fact === limits.find(({ symbol }) => symbol === fact.symbol),
  );
  const clauses = distinct(tightest.map(({ count }) => count)).map((count) => {
    const symbols = tightest.filter((fact) => fact.count === count).map(({ symbol }) => symbol);
    return sentence('fact-no-more', { copy: count + 1, symbols: list(symbols, 'or') });
  });
  if (out.length === 0) return clauses;
  return [sentence('fact-out', { count: out.length, symbols: list(out, 'and') }), ...clauses];
}

export function describeFacts(facts: readonly Fact[]): Sentence {
  const clauses = [settledClauses, presentClauses, limitClauses, struckClauses].flatMap(
    (describe) => describe(facts),
  );
  const last = clauses.pop()!;
  if (clauses.length === 0) return last;
  const first = clauses.reduce((joined, next) => sentence('fact-list', { first: joined, next }));
  return sentence('fact-several', { first, last });
}
