// The entry: the row being typed, and the player's notes. It is kept apart from the game, which
// knows only the guesses that have been scored.
import * as v from 'valibot';
import { Refusal } from '../base/refusal.ts';
import { count, tagged } from '../base/schemas.ts';
import { list, sentence } from '../base/sentence.ts';
import { alphabet, type Board, symbolNoun } from '../rules/board.ts';
import { type Code, parseCode, symbolRefusal } from '../rules/code.ts';
import { factSchema, type PencilledNotes, noNotes, strokeSchema, withHint } from './pencil.ts';
import { asIfKept, withoutPosition, withStroke } from './suppose.ts';

export interface Entry extends PencilledNotes {
  readonly row: readonly (string | null)[];
  readonly cursor: number;
  /** Positions whose symbols carry into the next row. */
  readonly held: readonly number[];
}

const symbol = v.pipe(v.string(), v.maxLength(2));
const by = v.picklist([-1, 1]);

export const editIntent = v.variant('type', [
  // A typed key.
  tagged('type', { symbol }),
  // A click on the palette.
  tagged('pick', { symbol }),
  tagged('select', { position: count }),
  tagged('move-cursor', { by }),
  // Down or Up.
  tagged('step', { by }),
  tagged('erase', {}),
  // The end of a drag.
  tagged('drop', { symbol, position: count }),
  tagged('reuse', { row: v.optional(count) }),
  tagged('hold', { position: v.optional(count) }),
  // A right click on the palette.
  tagged('cross', { symbol }),
  tagged('use-tool', strokeSchema.entries),
  tagged('suppose', {}),
  tagged('keep-supposed', {}),
  tagged('drop-supposed', {}),
  // After a Suppose is dropped, the player accepts the offer to note the opposite of what was supposed.
  tagged('note', { fact: factSchema }),
  tagged('clear-position-notes', { position: count }),
  tagged('clear-notes', {}),
  // A peg dragged off the row.
  tagged('remove', { position: count }),
  tagged('clear-row', {}),
]);

export type Edit = v.InferOutput<typeof editIntent>;

interface Context {
  readonly board: Board;
  readonly moves: readonly Code[];
  readonly advanceAfterPick: boolean;
}

/** Whether the player has neither typed in the row nor made a note. */
export function isBlank({ row, crossed, struck, counts, supposed }: Entry): boolean {
  if (supposed?.length) return false;
  return [...row, ...crossed, ...struck, ...Object.keys(counts)].every((symbols) => !symbols);
}

export function emptyEntry(board: Board): Entry {
  return { row: Array<null>(board.positions).fill(null), cursor: 0, held: [], ...noNotes(board) };
}

/** The entry that follows a scored guess. */
export function nextEntry(entry: Entry): Entry {
  const row = entry.row.map((symbol, i) => (entry.held.includes(i) ? symbol : null));
  return { ...entry, row, cursor: Math.max(0, row.indexOf(null)) };
}

export function fillEntry(entry: Entry, code: Code): Entry {
  const firstFree = entry.row.findIndex((_, i) => !entry.held.includes(i));
  return { ...entry, row: [...code], cursor: Math.max(0, firstFree) };
}

export function guessIn({ row }: Entry, board: Board): Code {
  const empty = row.flatMap((symbol, i) => (symbol === null ? [i + 1] : []));
  if (empty.length === 0) return parseCode(board, row.join(''));
  const positions = list(empty, 'and');
  throw new Refusal(sentence('row-incomplete', { count: empty.length, positions }));
}

const wrap = (index: number, length: number): number => (index + length) % length;

function toggled<T>(items: readonly T[], item: T): T[] {
  return items.includes(item) ? items.filter((other) => other !== item) : [...items, item];
}

function put(entry: Entry, symbol: string | null, position = entry.cursor): Entry {
  const held = symbol === null ? entry.held.filter((other) => other !== position) : entry.held;
  return { ...entry, row: entry.row.with(position, symbol), cursor: position, held };
}

function moveCursor(entry: Entry, by: number): Entry {
  return { ...entry, cursor: wrap(entry.cursor + by, entry.row.length) };
}

/** Moves on past held positions, and stops at the last free one. */
function putAndAdvance(entry: Entry, symbol: string): Entry {
  const next = entry.row.findIndex((_, i) => i > entry.cursor && !entry.held.includes(i));
  return { ...put(entry, symbol), cursor: next < 0 ? entry.cursor : next };
}

/** Changes the symbol under the cursor to the next one, or the one before. */
function step(entry: Entry, by: number, board: Board): Entry {
  const symbols = alphabet(board);
  const current = entry.row[entry.cursor];
  if (!current) return put(entry, symbols.charAt(by > 0 ? 0 : symbols.length - 1));
  const from = symbols.indexOf(current);
  return put(entry, symbols.charAt(wrap(from + by, symbols.length)));
}

/** Clears the position under the cursor, or the one before it if that is empty already. */
function erase(entry: Entry): Entry {
  if (entry.row[entry.cursor]) return put(entry, null);
  const before = entry.row.findLastIndex((_, i) => i < entry.cursor && !entry.held.includes(i));
  return before < 0 ? entry : put(entry, null, before);
}

function hold(entry: Entry, position: number, board: Board): Entry {
  if (!entry.row[position]) {
    throw new Refusal(sentence('hold-empty', { noun: symbolNoun(board), position: position + 1 }));
  }
  return { ...entry, held: toggled(entry.held, position) };
}

/** Without a row named, takes the last one, and then each one before it. */
function reuse(entry: Entry, row: number | undefined, moves: readonly Code[]): Entry {
  const shown = moves.findIndex((guess) => guess === entry.row.join(''));
  // If the entry shows no guess, or the first, the index is -1, which is the last guess.
  const guess = moves.at(row ?? Math.max(shown, 0) - 1);
  if (!guess) throw new Refusal(sentence('nothing-to-reuse'));
  return fillEntry(entry, guess);
}

export function editEntry(
  entry: Entry,
  edit: Edit,
  { board, moves, advanceAfterPick }: Context,
): Entry {
  const refusal = 'symbol' in edit && symbolRefusal(board, edit.symbol);
  if (refusal) throw new Refusal(refusal);
  if ('position' in edit && (edit.position ?? 0) >= board.positions) {
    throw new Refusal(sentence('no-such-position', { positions: board.positions }));
  }
  // WBMind's manual has its own rules for a second click on a letter or a position.
  const wbmind = board.layout === 'wbmind';

  switch (edit.type) {
    case 'type':
      return putAndAdvance(entry, edit.symbol);
    case 'pick':
      if (!wbmind || advanceAfterPick) return putAndAdvance(entry, edit.symbol);
      return entry.row[entry.cursor] === edit.symbol
        ? moveCursor(entry, 1)
        : put(entry, edit.symbol);
    case 'select':
      if (wbmind && edit.position === entry.cursor) return step(entry, 1, board);
      return { ...entry, cursor: edit.position };
    case 'move-cursor':
      return moveCursor(entry, edit.by);
    case 'step':
      return step(entry, edit.by, board);
    case 'erase':
      return erase(entry);
    case 'drop':
      return put(entry, edit.symbol, edit.position);
    case 'reuse':
      return reuse(entry, edit.row, moves);
    case 'hold':
      return hold(entry, edit.position ?? entry.cursor, board);
    case 'cross':
      return { ...entry, ...withStroke(entry, { ...edit, tool: 'out', position: 0 }, board) };
    case 'use-tool':
      return { ...entry, ...withStroke(entry, edit, board) };
    case 'clear-position-notes':
      return { ...entry, ...withoutPosition(entry, edit.position) };
    case 'suppose':
      return { ...entry, supposed: entry.supposed ?? [] };
    case 'keep-supposed':
      return asIfKept(entry, board);
    case 'drop-supposed':
      return { ...entry, supposed: undefined };
    case 'note':
      return { ...entry, ...withHint(entry, board, [edit.fact]) };
    case 'clear-notes':
      return { ...entry, ...noNotes(board), supposed: undefined };
    case 'remove':
      return put(entry, null, edit.position);
    case 'clear-row':
      return nextEntry(entry);
  }
}
