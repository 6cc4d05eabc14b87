// Facts about the code, as the end of a sentence.
import { listOf, nounFor } from '../base/text.ts';
import type { Fact, Notes } from '../rules/notes.ts';

const NUMBERS = ['no', 'one', 'two', 'three', 'four', 'five', 'six'];
const TIMES = ['never', 'once', 'twice', 'three times', 'four times', 'five times', 'six times'];

/** "no blacks", "one white", "two squares". */
export const counted = (count: number, noun: string): string =>
  `${NUMBERS[count]} ${nounFor(count, noun)}`;

export const numberOf = (count: number): string => NUMBERS[count]!;

export const timesOf = (count: number): string => TIMES[count]!;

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
  const [settled, struck] = (['is', 'is-not'] as const).map((type) =>
    facts
      .flatMap((fact) => ('position' in fact && fact.type === type ? fact : []))
      .sort((a, b) => a.position - b.position),
  );
  const named = (some: readonly { position: number }[], last: 'and' | 'or'): string =>
    `${last === 'and' ? nounFor(some.length, 'position') : 'position'} ${listOf(
      some.map(({ position }) => position + 1),
      last,
    )}`;
  const symbolsIn = (some: readonly Fact[]): string[] => some.map(({ symbol }) => symbol);
  const result =
    settled!.length > 0
      ? [
          `${named(settled!, 'and')} ${nounFor(settled!.length, 'is', 'are')} ${new Set(symbolsIn(settled!)).size === 1 ? settled![0]!.symbol : listOf(symbolsIn(settled!), 'and')}`,
        ]
      : [];
  const [first, symbols] = [struck![0], [...new Set(symbolsIn(struck!))]];
  if (!first) return result;
  if (struck!.every(({ position }) => position === first.position))
    return [...result, `${named([first], 'or')} is not ${listOf(symbols, 'or')}`];
  return [
    ...result,
    ...symbols.map(
      (symbol) =>
        `${symbol} is not in ${named(
          struck!.filter((fact) => fact.symbol === symbol),
          'or',
        )}`,
    ),
  ];
}

/** "position 2 is C, and 7 and 3 are out". With the notes, a limit can become an exact count. */
export function describeFacts(facts: readonly Fact[], before?: Notes): string {
  const all = [...placeClauses(facts), ...countClauses(facts, before)];
  const plain = all.length === 2 && !all.some((clause) => / (?:and|or) /.test(clause));
  return all.length === 1 || plain
    ? all.join(' and ')
    : `${all.slice(0, -1).join(', ')}, and ${all.at(-1)}`;
}
