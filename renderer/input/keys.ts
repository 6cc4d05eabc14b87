// What a key press means, on any keyboard layout.
import type { Edit } from '../../shared/play/entry.ts';
import { type Pencil, TOOLS } from '../../shared/play/marks.ts';
import type { Action } from '../../shared/protocol/bridge.ts';
import { alphabet, type Board } from '../../shared/rules/board.ts';

type Key = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'altKey' | 'metaKey' | 'shiftKey'>;

export const hasModifier = ({ ctrlKey, altKey, metaKey }: Key): boolean =>
  ctrlKey || altKey || metaKey;

/** The letter on the key; where the layout has no Latin letters, the one in that place on QWERTY. */
function letterOf({ key, code }: Key): string | undefined {
  if (/^[a-z]$/i.test(key)) return key.toUpperCase();
  // Turkish has an i with a dot and one without, in both cases.
  if (key === 'ı' || key === 'İ') return 'I';
  const otherScript = /^[\p{L}\p{M}]$/u.test(key) && !/\p{Script=Latin}/u.test(key);
  return otherScript ? /^Key([A-Z])$/.exec(code)?.[1] : undefined;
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
  ArrowLeft: { type: 'move', by: -1 },
  ArrowRight: { type: 'move', by: 1 },
  ArrowDown: { type: 'step', by: 1 },
  ArrowUp: { type: 'step', by: -1 },
  Backspace: { type: 'erase' },
  Delete: { type: 'erase' },
  ' ': { type: 'hold' },
};

export function editFor(event: Key, board: Board): Edit | undefined {
  const symbol = symbolOf(event, board);
  if (symbol) return { type: 'type', symbol };
  return hasModifier(event) ? undefined : EDITS[event.key];
}

/** The arrows choose the position and the tool; Shift with a symbol settles it. */
export function noteFor(event: Key, board: Board, { position, tool }: Pencil): Action | undefined {
  const [symbol, edit] = [symbolOf(event, board), editFor(event, board)];
  // AZERTY needs Shift for its digits, so there it means nothing more.
  const shifted = event.shiftKey && !/^\d$/.test(event.key);
  if (symbol) return { type: 'mark', tool: shifted ? 'settle' : tool, symbol, position };
  if (edit?.type === 'erase') return { type: 'unmark', position };
  if (edit?.type === 'move')
    return {
      type: 'take-notes',
      tool,
      position: (position + edit.by + board.positions) % board.positions,
    };
  if (edit?.type === 'step')
    return { type: 'take-notes', tool: TOOLS.at((TOOLS.indexOf(tool) + edit.by) % TOOLS.length) };
  return undefined;
}

/** A character that means nothing on this board, as most of a shell command's do. */
export function isStray(event: Key, board: Board): boolean {
  const symbol = symbolOf(event, board);
  return symbol
    ? !alphabet(board).includes(symbol)
    : !hasModifier(event) && /^\S$/u.test(event.key);
}

/** The press as an Electron accelerator, spelt as in the table of commands. */
export function acceleratorOf(event: Key, platform: string): string | undefined {
  const named = /^(?:F\d+|Page(?:Up|Down)|Home|End|Insert|Space|Backspace)$|(?<=^Arrow)\w+/.exec(
    event.code,
  )?.[0];
  const mac = platform === 'darwin';
  // Option turns a letter into another character, so only then does the key's place stand in.
  const byPlace = mac && event.altKey ? /^(?:Key|Digit)(\w)$/ : /^Digit(\d)$/;
  const key =
    letterOf(event) ?? named ?? /^,$/.exec(event.key)?.[0] ?? byPlace.exec(event.code)?.[1];
  const modifiers = [
    (mac ? event.metaKey : event.ctrlKey) && 'CmdOrCtrl',
    mac ? event.ctrlKey && 'Ctrl' : event.metaKey && 'Super',
    event.altKey && 'Alt',
    event.shiftKey && 'Shift',
  ];
  return key && [...modifiers, key].filter(Boolean).join('+');
}

/** Has a text field read keys as the board does. */
export function typeAsSymbol(event: KeyboardEvent, board: Pick<Board, 'layout'>): void {
  const [symbol, field] = [symbolOf(event, board), event.target];
  if (!symbol || symbol === event.key.toUpperCase() || !(field instanceof HTMLInputElement)) return;
  event.preventDefault();
  field.setRangeText(symbol, field.selectionStart ?? 0, field.selectionEnd ?? 0, 'end');
  field.dispatchEvent(new Event('input'));
}
