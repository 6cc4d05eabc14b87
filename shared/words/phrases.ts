// The pieces that reasons are worded from.
import { listOf, nounFor } from '../base/text.ts';
import { copiesIn } from '../solver/reasons/knowledge.ts';

const NUMBERS = ['no', 'one', 'two', 'three', 'four', 'five', 'six'];

export const numberOf = (count: number): string => NUMBERS[count]!;

/** "no blacks", "one white", "two squares". */
export const counted = (count: number, noun: string): string =>
  `${numberOf(count)} ${nounFor(count, noun)}`;

export const timesOf = (count: number): string =>
  ['never', 'once', 'twice'][count] ?? `${numberOf(count)} times`;

export const verb = ({ length }: { length: number }, one: string, many: string): string =>
  nounFor(length, one, many);

/** "row 2", "positions 1 and 3": from indexes. */
export function numbered(
  noun: string,
  indexes: readonly number[],
  last: 'and' | 'or' = 'and',
): string {
  const numbers = indexes.toSorted((a, b) => a - b).map((index) => index + 1);
  return `${last === 'and' ? nounFor(numbers.length, noun) : noun} ${listOf(numbers, last)}`;
}

/** "A and two Bs". Beside pegs of the same symbol, "another A and two more Bs". */
export function pegList(pegs: string | readonly string[], beside = ''): string {
  const named = [...new Set(pegs)].map((symbol) => {
    const copies = copiesIn(pegs, symbol);
    if (beside.includes(symbol)) {
      return copies === 1 ? `another ${symbol}` : counted(copies, `more ${symbol}`);
    }
    return copies === 1 ? symbol : counted(copies, symbol);
  });
  return listOf(named, 'and');
}
