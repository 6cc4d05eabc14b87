// The player's pencil marks. They are only notes: anything can still be played.
import * as v from 'valibot';
import { Refusal } from '../base/refusal.ts';
import { sentence } from '../base/sentence.ts';
import { count, text } from '../base/schemas.ts';
import { alphabet, type Board } from '../rules/board.ts';
import { symbolRefusal } from '../rules/code.ts';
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

/** What the marks say of the code, in the form that the solver reads. */
export function notesOf({ crossed, struck, counts }: Marks, board: Board): Notes {
  const rangeOf = (symbol: string): Range =>
    crossed.includes(symbol) ? [0, 0] : (counts[symbol] ?? openRange(board));
  return {
    positions: struck.map((symbols) => without(alphabet(board), symbols + crossed.join(''))),
    counts: Object.fromEntries([...alphabet(board)].map((symbol) => [symbol, rangeOf(symbol)])),
  };
}

function withStruck(marks: Marks, position: number, symbols: string): Marks {
  return { ...marks, struck: marks.struck.with(position, symbols) };
}

function withCrossed(marks: Marks, symbol: string, isCrossed: boolean): Marks {
  const others = marks.crossed.filter((other) => other !== symbol);
  return { ...marks, crossed: isCrossed ? [...others, symbol] : others };
}

function withRange(marks: Marks, symbol: string, range: Range | undefined): Marks {
  const { [symbol]: _old, ...others } = marks.counts;
  return { ...marks, counts: range ? { ...others, [symbol]: range } : others };
}

/** Uses a tool on a symbol. Each tool undoes its own mark when it is used again. */
export function mark(
  marks: Marks,
  tool: Tool,
  symbol: string,
  position: number,
  board: Board,
): Marks {
  const isCrossed = marks.crossed.includes(symbol);
  const struck = marks.struck[position] ?? '';
  switch (tool) {
    case 'strike': {
      if (isCrossed) throw new Refusal(sentence('already-out', { symbol }));
      const toggled = struck.includes(symbol) ? without(struck, symbol) : struck + symbol;
      return withStruck(marks, position, toggled);
    }
    case 'settle': {
      const allOthers = without(alphabet(board), symbol);
      const toggled = struck === allOthers ? '' : allOthers;
      return withStruck(withCrossed(marks, symbol, false), position, toggled);
    }
    case 'out':
      return withCrossed(withRange(marks, symbol, undefined), symbol, !isCrossed);
    case 'in': {
      const [least, most] = marks.counts[symbol] ?? openRange(board);
      const toggled: Range | undefined = least > 0 ? undefined : [1, most];
      return withRange(withCrossed(marks, symbol, false), symbol, toggled);
    }
  }
}

export const factSchema = v.variant('type', [
  v.object({ type: v.picklist(['is', 'is-not']), symbol: text, position: count }),
  v.object({ type: v.picklist(['least', 'most']), symbol: text, count }),
]);

function checkFact(fact: Fact, board: Board): void {
  const fits = 'position' in fact ? fact.position < board.positions : fact.count <= board.positions;
  if (!fits || symbolRefusal(board, fact.symbol)) throw new Refusal(sentence('note-off-board'));
}

function writeFact(marks: Marks, board: Board, fact: Fact): Marks {
  checkFact(fact, board);
  const { symbol } = fact;
  if ('position' in fact) {
    const others = without(marks.struck[fact.position]!, symbol);
    const struck = fact.type === 'is' ? without(alphabet(board), symbol) : others + symbol;
    return withStruck(marks, fact.position, struck);
  }
  if (isOut(fact)) return withCrossed(withRange(marks, symbol, undefined), symbol, true);
  const [least, most] = marks.counts[symbol] ?? openRange(board);
  const range: Range =
    fact.type === 'least'
      ? [fact.count, Math.max(fact.count, most)]
      : [Math.min(least, fact.count), fact.count];
  return withRange(marks, symbol, range);
}

function eraseFact(marks: Marks, board: Board, fact: Fact): Marks {
  checkFact(fact, board);
  const { symbol } = fact;
  if (!('position' in fact)) return withCrossed(withRange(marks, symbol, undefined), symbol, false);
  const struck = fact.type === 'is' ? '' : without(marks.struck[fact.position]!, symbol);
  return withStruck(marks, fact.position, struck);
}

/** Writes a hint's facts in the notes, after rubbing out the `wrong` note if it found one. */
export function withHint(marks: Marks, board: Board, facts: readonly Fact[], wrong?: Fact): Marks {
  let noted = wrong ? eraseFact(marks, board, wrong) : marks;
  for (const fact of facts) noted = writeFact(noted, board, fact);
  return noted;
}

/** Where notes are being taken, and with what. */
export interface Pencil {
  readonly position: number;
  readonly tool: Tool;
  /** The notes close again after one mark, as they do for Ctrl+K. */
  readonly isForOneMark?: boolean;
}
