// What a key press means, on any keyboard layout.
import type { Edit } from '../../shared/play/entry.ts';
import {
  countToolsFor,
  type PencilledNotes,
  type Pencil,
  type Tool,
  TOOLS,
} from '../../shared/play/pencil.ts';
import type { Action } from '../../shared/protocol/actions.ts';
import { alphabet, type Board } from '../../shared/rules/board.ts';

type Key = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'altKey' | 'metaKey' | 'shiftKey'> & {
  readonly isComposing?: boolean;
};

/** An input method has taken the key, so only `code`, its place on the keyboard, tells which it was. */
const isComposed = ({ key, isComposing }: Key): boolean =>
  key === 'Process' || isComposing === true;

export const hasModifier = ({ ctrlKey, altKey, metaKey }: Key): boolean =>
  ctrlKey || altKey || metaKey;

/** The letter on the key; where the layout has no Latin letters, the one in that place on QWERTY. */
function letterOf(event: Key): string | undefined {
  const { key, code } = event;
  if (/^[a-z]$/i.test(key)) return key.toUpperCase();
  // Turkish has an i with a dot and one without, in both cases.
  if (key === 'ı' || key === 'İ') return 'I';
  const isNonLatinLetter = /^[\p{L}\p{M}]$/u.test(key) && !/\p{Script=Latin}/u.test(key);
  return isNonLatinLetter || isComposed(event) ? /^Key([A-Z])$/.exec(code)?.[1] : undefined;
}

/** AZERTY's top row needs Shift for its digits, and a number pad needs Num Lock; here neither does. */
function digitOf({ key, code }: Key): string | undefined {
  return /^\d$/.test(key) ? key : /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1];
}

/** Any letter or digit, on the board or not, so that a wrong one can be refused with a reason. */
export function symbolOf(event: Key, { layout }: Pick<Board, 'layout'>): string | undefined {
  if (hasModifier(event)) return undefined;
  if (layout === 'masterbrain') return digitOf(event) ?? letterOf(event);
  return letterOf(event) ?? /^\d$/.exec(event.key)?.[0];
}

const EDITS: Record<string, Edit> = {
  ArrowLeft: { type: 'move-cursor', by: -1 },
  ArrowRight: { type: 'move-cursor', by: 1 },
  ArrowDown: { type: 'step', by: 1 },
  ArrowUp: { type: 'step', by: -1 },
  Backspace: { type: 'erase' },
  Delete: { type: 'erase' },
  ' ': { type: 'hold' },
  Space: { type: 'hold' },
};

export function editFor(event: Key, board: Board): Edit | undefined {
  const symbol = symbolOf(event, board);
  if (symbol) return { type: 'type', symbol };
  return hasModifier(event) ? undefined : EDITS[isComposed(event) ? event.code : event.key];
}

/** The tool after this one, or before it. From a tool that is not listed, it starts at an end. */
function stepTool(tools: readonly Tool[], tool: Tool, by: number): Action | undefined {
  const index = tools.indexOf(tool);
  const firstOrLast = Math.min(by, 0);
  const next = tools.at(index < 0 ? firstOrLast : (index + by) % tools.length);
  return next && { type: 'take-notes', tool: next };
}

const COUNT_STEPS: Record<string, number> = { PageDown: 1, PageUp: -1 };

/** What a key does while notes are being taken. The arrows choose the position and the tool. */
export function noteFor(
  event: Key,
  board: Board,
  { position, tool }: Pencil,
  pencilled?: PencilledNotes,
): Action | undefined {
  const countStep = hasModifier(event) ? undefined : COUNT_STEPS[event.code];
  if (countStep) return stepTool(countToolsFor(board), tool, countStep);
  const edit = editFor(event, board);
  switch (edit?.type) {
    case 'type': {
      // Shift settles a symbol, except on AZERTY, which needs Shift to type a digit at all.
      const settles = event.shiftKey && !/^\d$/.test(event.key);
      return { type: 'use-tool', tool: settles ? 'settle' : tool, symbol: edit.symbol, position };
    }
    case 'erase':
      return { type: 'clear-position-notes', position };
    case 'move-cursor': {
      const next = (position + edit.by + board.positions) % board.positions;
      return { type: 'take-notes', tool, position: next };
    }
    case 'step':
      return stepTool(TOOLS, tool, edit.by);
    // Space, which holds a position in the row, starts or ends a Suppose in the notes.
    case 'hold':
      if (!pencilled?.supposed) return { type: 'suppose' };
      return { type: event.shiftKey ? 'keep-supposed' : 'drop-supposed' };
    default:
      return undefined;
  }
}

/** A character that means nothing on this board, as most of a shell command's do. */
export function isStray(event: Key, board: Board): boolean {
  const symbol = symbolOf(event, board);
  return symbol
    ? !alphabet(board).includes(symbol)
    : !hasModifier(event) && /^\S$/u.test(event.key);
}

/** The key's own part of an accelerator, such as `N`, `F1` or `Left`. */
function keyNameOf(event: Key, platform: string): string | undefined {
  const { key, code, altKey } = event;
  const letter = letterOf(event);
  if (letter) return letter;
  if (/^(?:F\d+|Page(?:Up|Down)|Home|End|Insert|Space|Backspace)$/.test(code)) return code;
  if (code.startsWith('Arrow')) return code.slice('Arrow'.length);
  if (key === ',') return key;
  // On a Mac, Option turns a letter into another character, so there the key's place stands in.
  const byPlace = platform === 'darwin' && altKey ? /^(?:Key|Digit)(\w)$/ : /^Digit(\d)$/;
  return byPlace.exec(code)?.[1];
}

/** The press as an Electron accelerator, spelt as in the table of controls. */
export function acceleratorOf(event: Key, platform: string): string | undefined {
  const key = keyNameOf(event, platform);
  if (!key) return undefined;
  const isMac = platform === 'darwin';
  const parts: string[] = [];
  if (isMac ? event.metaKey : event.ctrlKey) parts.push('CmdOrCtrl');
  if (isMac && event.ctrlKey) parts.push('Ctrl');
  if (!isMac && event.metaKey) parts.push('Super');
  if (event.altKey) parts.push('Alt');
  if (event.shiftKey) parts.push('Shift');
  return [...parts, key].join('+');
}

/** Alt with the very letter that was typed. A menu's letter need not be one of A to Z. */
export function altLetterOf(event: Key, language: string): string | undefined {
  const isAltAlone = event.altKey && !event.ctrlKey && !event.metaKey && !event.shiftKey;
  return isAltAlone ? `Alt+${event.key.toLocaleUpperCase(language)}` : undefined;
}

/** Makes a text field read keys as the board does, so that a code can be typed on any layout. */
export function typeAsSymbol(event: KeyboardEvent, board: Pick<Board, 'layout'>): void {
  // An input method's text cannot be prevented, so the symbol would come twice.
  if (isComposed(event)) return;
  const symbol = symbolOf(event, board);
  const field = event.target;
  if (!symbol || symbol === event.key.toUpperCase() || !(field instanceof HTMLInputElement)) return;
  event.preventDefault();
  field.setRangeText(symbol, field.selectionStart ?? 0, field.selectionEnd ?? 0, 'end');
  field.dispatchEvent(new Event('input'));
}
