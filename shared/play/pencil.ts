// The player's notes, as they were pencilled in. They bind nothing: anything can still be played.
import * as v from 'valibot';
import { Refusal } from '../base/refusal.ts';
import { sentence } from '../base/sentence.ts';
import { count, text } from '../base/schemas.ts';
import { alphabet, type Board } from '../rules/board.ts';
import { symbolRefusal } from '../rules/code.ts';
import { type Fact, isOut, type Notes, openRange, type Range } from '../rules/notes.ts';

/** `strike` rules a symbol out of one position, and `settle` puts it there. `out` and `in` are about the whole code. */
export const TOOLS = ['strike', 'settle', 'out', 'in'] as const;

/** The tools that say how many of a symbol the code has, each with its least and its most. */
export const COUNTS = {
  'least-1': [1, Infinity],
  'exactly-1': [1, 1],
  'most-1': [0, 1],
  'least-2': [2, Infinity],
  'exactly-2': [2, 2],
  'most-2': [0, 2],
  'least-3': [3, Infinity],
  'exactly-3': [3, 3],
  'most-3': [0, 3],
} as const satisfies Record<string, Range>;

export type CountTool = keyof typeof COUNTS;
export type Tool = (typeof TOOLS)[number] | CountTool;

const COUNT_TOOLS = Object.keys(COUNTS) as CountTool[];

export const isCountTool = (tool: Tool): tool is CountTool => tool in COUNTS;
export const isForOnePosition = (tool: Tool): boolean => tool === 'strike' || tool === 'settle';

/** The counts that are worth noting on a board. Without repeats, In and Out say it all. */
export function countToolsFor(board: Board): CountTool[] {
  const [, limit] = openRange(board);
  // The number in a tool's name is its least, or its most if the least is 0.
  return COUNT_TOOLS.filter((tool) => (COUNTS[tool][0] || COUNTS[tool][1]) < limit);
}

export const strokeSchema = v.object({
  tool: v.picklist([...TOOLS, ...COUNT_TOOLS]),
  symbol: v.pipe(v.string(), v.maxLength(2)),
  position: count,
});

/** One use of a tool. */
export type Stroke = v.InferOutput<typeof strokeSchema>;

export function factsOf({ tool, symbol, position }: Stroke): Fact[] {
  if (tool === 'strike') return [{ type: 'is-not', symbol, position }];
  if (tool === 'settle') return [{ type: 'is', symbol, position }];
  if (tool === 'out') return [{ type: 'most', symbol, count: 0 }];
  const [least, most] = COUNTS[tool === 'in' ? 'least-1' : tool];
  const facts: Fact[] = [];
  if (least > 0) facts.push({ type: 'least', symbol, count: least });
  if (most < Infinity) facts.push({ type: 'most', symbol, count: most });
  return facts;
}

export interface PencilledNotes {
  /** Symbols noted as out of the code. */
  readonly crossed: readonly string[];
  /** For each position, the symbols struck from it. */
  readonly struck: readonly string[];
  /** Symbols noted as in the code, or whose number is narrowed. */
  readonly counts: Notes['counts'];
  /** During a Suppose, the notes made under it, oldest first. They lie on top of the firm ones. */
  readonly supposed?: readonly Stroke[];
}

export function noNotes({ positions }: Board): PencilledNotes {
  return { crossed: [], struck: Array<string>(positions).fill(''), counts: {} };
}

export const without = (symbols: string, unwanted: string): string =>
  [...symbols].filter((symbol) => !unwanted.includes(symbol)).join('');

/** What the firm notes say of the code, in the form that the solver reads. */
export function notesOf({ crossed, struck, counts }: PencilledNotes, board: Board): Notes {
  const rangeOf = (symbol: string): Range =>
    crossed.includes(symbol) ? [0, 0] : (counts[symbol] ?? openRange(board));
  return {
    positions: struck.map((symbols) => without(alphabet(board), symbols + crossed.join(''))),
    counts: Object.fromEntries([...alphabet(board)].map((symbol) => [symbol, rangeOf(symbol)])),
  };
}

function withStruck(pencilled: PencilledNotes, position: number, symbols: string): PencilledNotes {
  return { ...pencilled, struck: pencilled.struck.with(position, symbols) };
}

function withCrossed(
  pencilled: PencilledNotes,
  symbol: string,
  isCrossed: boolean,
): PencilledNotes {
  const others = pencilled.crossed.filter((other) => other !== symbol);
  return { ...pencilled, crossed: isCrossed ? [...others, symbol] : others };
}

function withRange(
  pencilled: PencilledNotes,
  symbol: string,
  range: Range | undefined,
): PencilledNotes {
  const { [symbol]: _old, ...others } = pencilled.counts;
  return { ...pencilled, counts: range ? { ...others, [symbol]: range } : others };
}

/** A count narrows the noted range. If that changes nothing, the tool removes the limits that it sets instead. */
function applyCountTool(
  pencilled: PencilledNotes,
  tool: CountTool,
  symbol: string,
  board: Board,
): PencilledNotes {
  const open = openRange(board);
  const before = pencilled.counts[symbol] ?? open;
  const facts = factsOf({ tool, symbol, position: 0 });
  const written = withHint(withCrossed(pencilled, symbol, false), board, facts);
  if (String(written.counts[symbol]) !== String(before)) return written;
  const [least, most] = COUNTS[tool];
  const left: Range = [least > 0 ? 0 : before[0], most < Infinity ? open[1] : before[1]];
  return withRange(written, symbol, String(left) === String(open) ? undefined : left);
}

/** Uses a tool on a symbol. Each tool undoes its own note when it is used again. */
export function applyTool(
  pencilled: PencilledNotes,
  tool: Tool,
  symbol: string,
  position: number,
  board: Board,
): PencilledNotes {
  const isCrossed = pencilled.crossed.includes(symbol);
  const struck = pencilled.struck[position] ?? '';
  switch (tool) {
    case 'strike': {
      if (isCrossed) throw new Refusal(sentence('already-out', { symbol }));
      const toggled = struck.includes(symbol) ? without(struck, symbol) : struck + symbol;
      return withStruck(pencilled, position, toggled);
    }
    case 'settle': {
      const allOthers = without(alphabet(board), symbol);
      const toggled = struck === allOthers ? '' : allOthers;
      return withStruck(withCrossed(pencilled, symbol, false), position, toggled);
    }
    case 'out':
      return withCrossed(withRange(pencilled, symbol, undefined), symbol, !isCrossed);
    case 'in': {
      const [least, most] = pencilled.counts[symbol] ?? openRange(board);
      const toggled: Range | undefined = least > 0 ? undefined : [1, most];
      return withRange(withCrossed(pencilled, symbol, false), symbol, toggled);
    }
    default:
      return applyCountTool(pencilled, tool, symbol, board);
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

function writeFact(pencilled: PencilledNotes, board: Board, fact: Fact): PencilledNotes {
  checkFact(fact, board);
  const { symbol } = fact;
  if ('position' in fact) {
    const others = without(pencilled.struck[fact.position]!, symbol);
    const struck = fact.type === 'is' ? without(alphabet(board), symbol) : others + symbol;
    return withStruck(pencilled, fact.position, struck);
  }
  if (isOut(fact)) return withCrossed(withRange(pencilled, symbol, undefined), symbol, true);
  const [least, most] = pencilled.counts[symbol] ?? openRange(board);
  const range: Range =
    fact.type === 'least'
      ? [fact.count, Math.max(fact.count, most)]
      : [Math.min(least, fact.count), fact.count];
  return withRange(pencilled, symbol, range);
}

function eraseFact(pencilled: PencilledNotes, board: Board, fact: Fact): PencilledNotes {
  checkFact(fact, board);
  const { symbol } = fact;
  if (!('position' in fact))
    return withCrossed(withRange(pencilled, symbol, undefined), symbol, false);
  const struck = fact.type === 'is' ? '' : without(pencilled.struck[fact.position]!, symbol);
  return withStruck(pencilled, fact.position, struck);
}

/** Writes a hint's facts in the notes, after rubbing out the `wrong` note if it found one. */
export function withHint(
  pencilled: PencilledNotes,
  board: Board,
  facts: readonly Fact[],
  wrong?: Fact,
): PencilledNotes {
  let noted = wrong ? eraseFact(pencilled, board, wrong) : pencilled;
  for (const fact of facts) noted = writeFact(noted, board, fact);
  return noted;
}

/** Where notes are being taken, and with what. */
export interface Pencil {
  readonly position: number;
  readonly tool: Tool;
  /** The notes close again after one note, as they do for Ctrl+K. */
  readonly isForOneStroke?: boolean;
}
