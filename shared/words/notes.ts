// The player's notes in words, for screen readers, for keys, and to explain each note.
import { list, paragraph, type Sentence, sentence } from '../base/sentence.ts';
import {
  COUNTS,
  type CountTool,
  isCountTool,
  isForOnePosition,
  type PencilledNotes,
  type Pencil,
  without,
} from '../play/pencil.ts';
import { alphabet, type Board } from '../rules/board.ts';
import { type Notes, openRange, type Range } from '../rules/notes.ts';

/** Says what a position can be by listing the symbols allowed or those struck, whichever is shorter. */
function shortestForm(
  allowed: string,
  board: Board,
): { form: 'anything' | 'nothing' | 'only' | 'except'; symbols: string } {
  const struck = without(alphabet(board), allowed);
  if (!struck) return { form: 'anything', symbols: '' };
  if (!allowed) return { form: 'nothing', symbols: '' };
  if (allowed.length <= struck.length) return { form: 'only', symbols: allowed };
  return { form: 'except', symbols: struck };
}

/** "B or D", or "anything but A". */
export function describeAllowed(allowed: string, board: Board): Sentence {
  const { form, symbols } = shortestForm(allowed, board);
  return sentence('note-allowed', { form, symbols: list([...symbols], 'or') });
}

/** "Position 2 is B or D". */
export function announceAllowed(position: number, allowed: string, board: Board): Sentence {
  const { form, symbols } = shortestForm(allowed, board);
  const args = { form, symbols: list([...symbols], 'or'), position: position + 1 };
  return sentence('note-position-is', args);
}

type RangeForm = 'out' | 'in' | 'exactly' | 'most' | 'least' | 'between';

/** Nothing, for a symbol with no note. */
function formOf([least, most]: Range, board: Board): RangeForm | undefined {
  const [, mostPossible] = openRange(board);
  const isLimited = most < mostPossible;
  if (most === 0) return 'out';
  if (least === 0) return isLimited ? 'most' : undefined;
  if (least === 1 && !isLimited) return 'in';
  if (least === most) return 'exactly';
  return isLimited ? 'between' : 'least';
}

/** How many of a symbol the notes allow: "at least 2". */
export function describeRange(range: Range, board: Board): Sentence | undefined {
  const form = formOf(range, board);
  const [least, most] = range;
  return form && sentence('note-range', { form, least, most });
}

/** "A at least 2", or "A restored" when its note has gone. */
export function announceRange(symbol: string, range: Range, board: Board): Sentence {
  const form = formOf(range, board) ?? 'restored';
  const [least, most] = range;
  return sentence('note-symbol-is', { form, symbol, least, most });
}

/** The same, small enough for a key: "min 2". A symbol that is out is crossed instead. */
export function badgeOf(range: Range, board: Board): Sentence | undefined {
  const form = formOf(range, board);
  if (!form || form === 'out') return undefined;
  const [least, most] = range;
  return sentence('note-badge', { form: form === 'in' ? 'least' : form, least, most });
}

/** "The code has at least 2 of A." */
export function explainRange(symbol: string, range: Range, board: Board): Sentence | undefined {
  const form = formOf(range, board);
  const [least, most] = range;
  return form && sentence('note-means-count', { form, symbol, least, most });
}

/** "Position 2 is B or D." */
export function explainAllowed(position: number, allowed: string, board: Board): Sentence {
  const { form, symbols } = shortestForm(allowed, board);
  const args = { form, symbols: list([...symbols], 'or'), position: position + 1 };
  return sentence('note-means-position', args);
}

/** The symbol is out of the code, is ruled out of this position, or is the only one left there. */
export type PegNote = 'crossed' | 'struck' | 'settled';

/** What the notes say of a symbol, and of that symbol in `position` if one is given. */
export function pegNote(notes: Notes, symbol: string, position?: number): PegNote | undefined {
  const mostCopies = notes.counts[symbol]?.[1];
  if (mostCopies === 0) return 'crossed';
  const allowed = position === undefined ? undefined : notes.positions[position];
  if (allowed === undefined) return undefined;
  if (allowed === symbol) return 'settled';
  return allowed.includes(symbol) ? undefined : 'struck';
}

/** What the note on a peg means, if it has one. */
export function explainPeg(
  notes: Notes,
  board: Board,
  symbol: string,
  position?: number,
): Sentence | undefined {
  const note = pegNote(notes, symbol, position);
  if (note === 'crossed') return explainRange(symbol, [0, 0], board);
  if (!note || position === undefined) return undefined;
  if (note === 'settled') return explainAllowed(position, symbol, board);
  return sentence('note-means-struck', { symbol, position: position + 1 });
}

/** "at least 2". */
export function countToolName(tool: CountTool): Sentence {
  const [least, most] = COUNTS[tool];
  if (least === 0) return sentence('note-range', { form: 'most', least, most });
  return sentence('note-range', { form: least === most ? 'exactly' : 'least', least, most: least });
}

/** What the pencil will do. During a Suppose, what to do next takes most of the room. */
export function pencilPrompt(
  { position, tool }: Pencil,
  supposed: PencilledNotes['supposed'],
): Sentence {
  const number = position + 1;
  const name = isCountTool(tool)
    ? sentence('tool-count-is', { range: countToolName(tool) })
    : sentence(`tool-${tool}`);
  const parts = isForOnePosition(tool) ? [name, sentence('position', { number })] : [name];
  const chosen = parts.map((words) => sentence('with-full-stop', { words }));
  if (supposed) {
    return paragraph([...chosen, sentence(supposed.length > 0 ? 'suppose-next' : 'suppose-first')]);
  }
  if (isCountTool(tool)) return paragraph([...chosen, sentence('notes-prompt-count')]);
  return sentence('notes-prompt', { tool, position: number });
}
