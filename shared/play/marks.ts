// The player's pencil marks. They are only notes: anything can still be played.
import * as v from 'valibot';
import { InputError } from '../base/input-error.ts';
import { count, text } from '../base/schemas.ts';
import { alphabet, type Board } from '../rules/board.ts';
import { symbolProblem } from '../rules/code.ts';
import { type Fact, isOut, type Notes, openRange, type Range } from '../rules/notes.ts';

export const TOOLS = ['strike', 'settle', 'out', 'in'] as const;
export type Tool = (typeof TOOLS)[number];

export interface Marks {
  /** Symbols marked as out of the code. */
  readonly crossed: readonly string[];
  /** For each position, the symbols struck from it. */
  readonly struck: readonly string[];
  /** Symbols marked as in the code, or whose number a hint has narrowed. */
  readonly counts: Notes['counts'];
}

export function noMarks({ positions }: Board): Marks {
  return { crossed: [], struck: Array<string>(positions).fill(''), counts: {} };
}

export const without = (symbols: string, unwanted: string): string =>
  [...symbols].filter((symbol) => !unwanted.includes(symbol)).join('');

export function notesOf({ crossed, struck, counts }: Marks, board: Board): Notes {
  const rangeOf = (symbol: string): Range =>
    crossed.includes(symbol) ? [0, 0] : (counts[symbol] ?? openRange(board));
  return {
    positions: struck.map((symbols) => without(alphabet(board), symbols + crossed.join(''))),
    counts: Object.fromEntries([...alphabet(board)].map((symbol) => [symbol, rangeOf(symbol)])),
  };
}

/** Each tool undoes its own mark when it is used again. */
export function mark(
  marks: Marks,
  tool: Tool,
  symbol: string,
  position: number,
  board: Board,
): Marks {
  const { [symbol]: range, ...counts } = marks.counts;
  const crossed = marks.crossed.filter((other) => other !== symbol);
  const wasOut = crossed.length < marks.crossed.length;
  const [here = '', others] = [marks.struck[position], without(alphabet(board), symbol)];
  const strike = (symbols: string): string[] => marks.struck.with(position, symbols);
  switch (tool) {
    case 'strike':
      if (wasOut) throw new InputError(`${symbol} is marked as out everywhere.`);
      return {
        ...marks,
        struck: strike(here.includes(symbol) ? without(here, symbol) : here + symbol),
      };
    case 'settle':
      return { ...marks, crossed, struck: strike(here === others ? '' : others) };
    case 'out':
      return { ...marks, counts, crossed: wasOut ? crossed : [...crossed, symbol] };
    case 'in': {
      const most = (range ?? openRange(board))[1];
      return {
        ...marks,
        crossed,
        counts: range?.[0] ? counts : { ...counts, [symbol]: [1, most] },
      };
    }
  }
}

export const factSchema = v.variant('type', [
  v.object({ type: v.picklist(['is', 'is-not']), symbol: text, position: count }),
  v.object({ type: v.picklist(['least', 'most']), symbol: text, count }),
]);

/** Writes a fact down, or rubs it out. */
function withFact(marks: Marks, board: Board, fact: Fact, holds: boolean): Marks {
  const { symbol } = fact;
  const fits = 'position' in fact ? fact.position < board.positions : fact.count <= board.positions;
  if (!fits || symbolProblem(board, symbol))
    throw new InputError('That note is not for this board.');
  if ('position' in fact) {
    const here = without(marks.struck[fact.position]!, symbol);
    const [written, erased] =
      fact.type === 'is' ? [without(alphabet(board), symbol), ''] : [here + symbol, here];
    return { ...marks, struck: marks.struck.with(fact.position, holds ? written : erased) };
  }
  const { [symbol]: [fewest, limit] = openRange(board), ...others } = marks.counts;
  const crossed = marks.crossed.filter((other) => other !== symbol);
  if (!holds || isOut(fact))
    return { ...marks, counts: others, crossed: holds ? [...crossed, symbol] : crossed };
  const range: Range =
    fact.type === 'least'
      ? [fact.count, Math.max(fact.count, limit)]
      : [Math.min(fewest, fact.count), fact.count];
  return { ...marks, counts: { ...others, [symbol]: range } };
}

export function withHint(marks: Marks, board: Board, facts: readonly Fact[], wrong?: Fact): Marks {
  const mended = wrong ? withFact(marks, board, wrong, false) : marks;
  return facts.reduce((noted, fact) => withFact(noted, board, fact, true), mended);
}

/** Where notes are being taken, and with what. */
export interface Pencil {
  readonly position: number;
  readonly tool: Tool;
}
