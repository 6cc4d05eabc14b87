// A board is the rules of a game as data. This has the boards that come with Sidemind, and their names.
import * as v from 'valibot';
import { InputError } from '../base/input-error.ts';
import { inEnglish } from '../base/catalogue.ts';
import { Refusal } from '../base/refusal.ts';
import { type LabelId, list, type Sentence, sentence } from '../base/sentence.ts';
import { quote } from '../base/text.ts';

export const CLUE_RULES = ['standard', '1994'] as const;
export type ClueRule = (typeof CLUE_RULES)[number];

/** WBMind's layout plays with letters, MasterBrain's with digits. */
const LAYOUTS = ['wbmind', 'masterbrain'] as const;
type Layout = (typeof LAYOUTS)[number];

export interface Board {
  readonly positions: number;
  readonly symbols: number;
  readonly tries: number;
  readonly repeats: boolean;
  readonly clues: ClueRule;
  readonly layout: Layout;
  /** The symbols of a game from elsewhere, which the command solves. It is never stored. */
  readonly alphabet?: string;
}

export const LIMITS = {
  positions: { min: 3, max: 6 },
  symbols: { min: 2, max: 10 },
  tries: { min: 4, max: 15 },
} as const;

export const WBMIND: Board = {
  positions: 4,
  symbols: 6,
  tries: 10,
  repeats: true,
  clues: 'standard',
  layout: 'wbmind',
};
const MASTERBRAIN: Board = { ...WBMIND, symbols: 10, tries: 8, layout: 'masterbrain' };

export interface Preset {
  readonly name: string;
  /** The name of the preset that this is a harder form of, or else its own. */
  readonly family: string;
  /** In English. The window shows `label` instead. */
  readonly title: string;
  readonly label: LabelId;
  readonly board: Board;
}

/** The menus, the command and the daily games all come from this list. */
export const PRESETS: readonly Preset[] = [
  { name: 'wbmind', family: 'wbmind', title: 'WBMind', label: 'board-wbmind', board: WBMIND },
  ...[7, 8, 9, 10].map((symbols): Preset => ({
    name: `wbmind-${symbols}`,
    family: 'wbmind',
    title: 'WBMind',
    label: 'board-wbmind',
    board: { ...WBMIND, symbols },
  })),
  {
    name: 'masterbrain',
    family: 'masterbrain',
    title: 'MasterBrain',
    label: 'board-masterbrain',
    board: MASTERBRAIN,
  },
  {
    name: 'bulls-and-cows',
    family: 'bulls-and-cows',
    title: 'Bulls and Cows',
    label: 'board-bulls-and-cows',
    board: { ...MASTERBRAIN, tries: 10, repeats: false },
  },
];

export function alphabet({ layout, symbols, alphabet: own }: Board): string {
  return own ?? (layout === 'wbmind' ? 'ABCDEFGHIJ' : '0123456789').slice(0, symbols);
}

/** "A–F". */
export function symbolRange(board: Board): string {
  const symbols = alphabet(board);
  return board.alphabet ?? `${symbols[0]}–${symbols.at(-1)}`;
}

export function symbolNoun(board: Board): 'letter' | 'digit' {
  return board.layout === 'wbmind' ? 'letter' : 'digit';
}

/** Equal for equal boards. */
export function boardKey({ layout, positions, symbols, tries, repeats, clues }: Board): string {
  return `${layout} ${positions}x${symbols} ${tries} ${repeats} ${clues}`;
}

/** The preset that a board is, whichever clue rule it is played with. */
export function presetOf(board: Board): Preset | undefined {
  const key = boardKey({ ...board, clues: 'standard' });
  return PRESETS.find((preset) => boardKey(preset.board) === key);
}

/** "WBMind", or "Custom 5×8". */
export function boardName(board: Board): Sentence {
  const preset = presetOf(board);
  if (preset) return sentence(preset.label);
  return sentence('board-custom', { positions: board.positions, symbols: board.symbols });
}

/** Tells any two boards apart: "WBMind A–H, 1994 clues". */
export function boardFullName(board: Board): Sentence {
  const isCustom = !presetOf(board);
  const parts = [
    sentence('board-with-symbols', { title: boardName(board), symbols: symbolRange(board) }),
  ];
  if (isCustom) parts.push(sentence('board-tries', { count: board.tries }));
  if (isCustom && !board.repeats) parts.push(sentence('board-no-repeats'));
  if (board.clues === '1994') parts.push(sentence('board-1994-clues'));
  return sentence('board-full-name', { parts: list(parts, 'comma') });
}

/** Why a board cannot be played, if it cannot. */
export function boardRefusal(board: Board): Sentence | undefined {
  for (const measure of ['positions', 'symbols', 'tries'] as const) {
    const { min, max } = LIMITS[measure];
    const value = board[measure];
    if (!Number.isInteger(value) || value < min || value > max) {
      return sentence('board-out-of-range', { measure, min, max, value: String(value) });
    }
  }
  if (!board.repeats && board.symbols < board.positions) {
    return sentence('board-too-few-symbols', { positions: board.positions });
  }
  return undefined;
}

/** `boardFullName` in English. */
export function describeBoard(board: Board): string {
  return inEnglish(boardFullName(board));
}

export const boardSchema = v.pipe(
  v.object({
    positions: v.number(),
    symbols: v.number(),
    tries: v.number(),
    repeats: v.boolean(),
    clues: v.picklist(CLUE_RULES),
    layout: v.picklist(LAYOUTS),
  }),
  v.check(
    (value) => !boardRefusal(value),
    ({ input }) => inEnglish(boardRefusal(input)!),
  ),
);

export function checkBoard(board: Board): Board {
  const refusal = boardRefusal(board);
  if (refusal) throw new Refusal(refusal);
  return board;
}

/** Reads a preset's name, or positions x symbols such as `5x8`. */
export function parseBoard(text: string): Board {
  const name = text.trim().toLowerCase();
  const preset = PRESETS.find((candidate) => candidate.name === name);
  if (preset) return preset.board;
  const size = /^(\d{1,9})[x×](\d{1,9})$/.exec(name);
  if (size) return checkBoard({ ...WBMIND, positions: Number(size[1]), symbols: Number(size[2]) });
  const names = PRESETS.map((candidate) => candidate.name).join(', ');
  throw new InputError(`There is no board ${quote(text)}. Use ${names}, or a size such as 5x8.`);
}
