// What a key press means, on any keyboard layout.
import type { Board } from '../../shared/board.ts';
import type { Edit } from '../../shared/intent.ts';

type Key = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'altKey' | 'metaKey' | 'shiftKey'>;

export const hasModifier = ({ ctrlKey, altKey, metaKey }: Key): boolean =>
  ctrlKey || altKey || metaKey;

/** The letter on the key; where the layout has no Latin letters, the one in that place on QWERTY. */
function letterOf({ key, code }: Key): string | undefined {
  if (/^[a-z]$/i.test(key)) return key.toUpperCase();
  const otherScript = /^[\p{L}\p{M}]$/u.test(key) && !/\p{Script=Latin}/u.test(key);
  return otherScript ? /^Key([A-Z])$/.exec(code)?.[1] : undefined;
}

/** AZERTY's top row needs Shift for its digits, and a number pad needs Num Lock; here neither does. */
function digitOf({ key, code }: Key): string | undefined {
  return /^\d$/.test(key) ? key : /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1];
}

/** Any letter or digit, on the board or not, so that a wrong one can be refused with a reason. */
export function symbolOf(event: Key, { layout }: Board): string | undefined {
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

/** The press as an Electron accelerator, spelt as in the table of commands. */
export function acceleratorOf(event: Key, platform: string): string | undefined {
  const named = /^(?:F\d+|Page(?:Up|Down)|Home|End|Insert|Space)$|(?<=^Arrow)\w+/.exec(
    event.code,
  )?.[0];
  const key = letterOf(event) ?? named ?? /^(?:Key|Digit)(\w)$/.exec(event.code)?.[1];
  const mac = platform === 'darwin';
  const modifiers = [
    (mac ? event.metaKey : event.ctrlKey) && 'CmdOrCtrl',
    mac ? event.ctrlKey && 'Ctrl' : event.metaKey && 'Super',
    event.altKey && 'Alt',
    event.shiftKey && 'Shift',
  ];
  return key && [...modifiers, key].filter(Boolean).join('+');
}
