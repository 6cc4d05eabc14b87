// The one table of controls. It feeds the menus, the shortcuts and the help page.
import { inEnglish } from '../base/catalogue.ts';
import { type LabelId, sentence } from '../base/sentence.ts';
import { KINDS } from '../play/kinds.ts';
import { type Settings, SIZES, type Theme, THEMES } from '../play/settings.ts';
import { type Board, presetOf, PRESETS, symbolRange, WBMIND } from '../rules/board.ts';
import { t } from '../words/translate.ts';
import type { Action, PageName } from './actions.ts';

export interface Control {
  readonly id: string;
  /** As the menu shows it. */
  readonly label: string;
  /** What it is called in a sentence or a list of keys. */
  readonly name: string;
  readonly action: Action;
  /** An Electron accelerator. */
  readonly shortcut?: string;
  /** Another accelerator that does the same. The menu does not show it. */
  readonly otherShortcut?: string;
  readonly checked?: boolean;
  /** It is one of several alternatives, and not a switch of its own. */
  readonly isChoice?: true;
}

export interface Menu {
  readonly id?: string;
  readonly label: string;
  readonly items: readonly MenuItem[];
}

export type MenuItem = Control | Menu | 'separator';

/** All that the menus depend on. */
export interface MenuState {
  readonly board: Board;
  readonly settings: Settings;
  readonly platform: string;
  /** The kind of the game on the screen. */
  readonly kindInFront?: string;
}

export const MENU_IDS = ['project', 'game', 'view'] as const;
export type MenuId = (typeof MENU_IDS)[number];

export function menuName(id: MenuId): string {
  return t(`menu-${id}`);
}

/** The accelerator that opens a menu. Each language chooses its own letter. */
export function menuShortcut(id: MenuId): string {
  return `Alt+${t(`menu-${id}-key`).toUpperCase()}`;
}

/** The English letters work too, since the keyboard in use may lack the language's own. */
export function menuOpenedBy(accelerators: readonly (string | undefined)[]): MenuId | undefined {
  const inEnglishLetters = (id: MenuId): string => `Alt+${inEnglish(sentence(`menu-${id}-key`))}`;
  return (
    MENU_IDS.find((id) => accelerators.includes(menuShortcut(id))) ??
    MENU_IDS.find((id) => accelerators.includes(inEnglishLetters(id)))
  );
}

function named(id: string, name: string, action: Action): Control {
  return { id, label: name, name, action };
}

function control(id: LabelId, action: Action, shortcut?: string): Control {
  return { ...named(id, t(id), action), shortcut };
}

/** A control that asks for more before it acts. Its label ends in "…". */
function asking(id: LabelId, action: Action, shortcut?: string): Control {
  const plain = control(id, action, shortcut);
  return { ...plain, label: t('menu-item-that-asks', { name: plain.name }) };
}

function open(page: PageName): Action {
  return { type: 'open', page };
}

function historyItems(): MenuItem[] {
  return [
    asking('menu-export-json', { type: 'export', format: 'json' }),
    asking('menu-export-csv', { type: 'export', format: 'csv' }),
    asking('menu-import', { type: 'import' }),
  ];
}

function projectItems({ platform }: MenuState): MenuItem[] {
  const install = asking('menu-install-command', { type: 'install-command' });
  return [
    control('menu-statistics', open('statistics'), 'CmdOrCtrl+S'),
    control('menu-jobs', open('jobs')),
    'separator',
    control('menu-help', open('help'), 'F1'),
    control('menu-about', open('about')),
    'separator',
    { label: t('menu-history'), items: historyItems() },
    ...(platform === 'darwin' ? [install] : []),
    'separator',
    control('menu-minimise', { type: 'minimise' }, 'CmdOrCtrl+M'),
    control('menu-quit', { type: 'quit' }, 'CmdOrCtrl+Q'),
  ];
}

/** During a puzzle, for example, no board has a check mark. */
function isOnPickedBoard({ kindInFront }: MenuState): boolean {
  return !kindInFront || !KINDS[kindInFront]?.hasOwnBoard;
}

function boardItem(id: string, name: string, board: Board, checked: boolean): Control {
  return { ...named(id, name, { type: 'open-board', board }), checked };
}

/** The five alphabets of the WBMind boards, and the switch for the 1994 clue rule. */
function difficultyItems(state: MenuState): MenuItem[] {
  const { board } = state;
  const current = isOnPickedBoard(state) ? presetOf(board) : undefined;
  const lettered = board.layout === 'wbmind' ? board : WBMIND;
  const alphabets = PRESETS.filter(({ family }) => family === 'wbmind').map((preset) => {
    const name = t('menu-alphabet', {
      symbols: symbolRange(preset.board),
      count: preset.board.symbols,
    });
    const chosen = { ...preset.board, clues: lettered.clues };
    return boardItem(`difficulty-${preset.name}`, name, chosen, preset === current);
  });
  const uses1994 = lettered.clues === '1994';
  const switched: Board = { ...lettered, clues: uses1994 ? 'standard' : '1994' };
  return [...alphabets, 'separator', boardItem('1994', t('board-1994-clues'), switched, uses1994)];
}

function rowItems(): MenuItem[] {
  return [
    control('menu-undo', { type: 'undo' }, 'CmdOrCtrl+Z'),
    {
      ...control('menu-redo', { type: 'redo' }, 'CmdOrCtrl+Shift+Z'),
      otherShortcut: 'CmdOrCtrl+Y',
    },
    control('menu-clear-row', { type: 'clear-row' }, 'CmdOrCtrl+Backspace'),
    control('menu-clear-notes', { type: 'clear-notes' }),
  ];
}

function sharingItems(): MenuItem[] {
  return [
    control('share', { type: 'share' }),
    control('menu-copy-id', { type: 'copy-id' }, 'CmdOrCtrl+Shift+C'),
    asking('menu-challenge', open('challenge')),
    asking('menu-play-id', open('play-id'), 'CmdOrCtrl+O'),
  ];
}

function gameItems(state: MenuState): MenuItem[] {
  return [
    control('new-game', { type: 'next-game' }, 'CmdOrCtrl+N'),
    control('games-title', open('games'), 'CmdOrCtrl+G'),
    { label: t('menu-difficulty'), items: difficultyItems(state) },
    { label: t('menu-row'), items: rowItems() },
    'separator',
    control('hint', { type: 'hint' }, 'CmdOrCtrl+T'),
    control('best-guess', { type: 'hint', want: 'guess' }, 'CmdOrCtrl+Shift+T'),
    control('menu-list-codes', { type: 'hint', want: 'codes' }, 'CmdOrCtrl+L'),
    control('open-review', open('review'), 'CmdOrCtrl+I'),
    { label: t('menu-sharing'), items: sharingItems() },
    'separator',
    control('give-up', { type: 'give-up' }),
  ];
}

function viewItems({ settings }: MenuState): MenuItem[] {
  const sizes = SIZES.map((size): Control => ({
    ...named(`size-${size}`, t('menu-percent', { size: String(size) }), { type: 'set-size', size }),
    checked: settings.size === size,
    isChoice: true,
  }));
  const themes = (Object.keys(THEMES) as Theme[]).map((theme): Control => ({
    ...control(`theme-${theme}`, { type: 'set-theme', theme }),
    checked: settings.theme === theme,
    isChoice: true,
  }));
  const rollUp = control('menu-roll-up', { type: 'toggle', setting: 'rolledUp' }, 'CmdOrCtrl+U');
  return [
    control('jump', { type: 'jump' }, 'CmdOrCtrl+J'),
    { ...rollUp, checked: settings.rolledUp },
    { label: t('menu-size'), items: sizes },
    { label: t('menu-theme'), items: themes },
    'separator',
    asking('menu-shortcut', open('shortcut')),
    control('menu-settings', open('settings'), 'CmdOrCtrl+,'),
  ];
}

export function menus(state: MenuState): Menu[] {
  const itemsOf = { project: projectItems, game: gameItems, view: viewItems };
  return MENU_IDS.map((id) => ({ id, label: menuName(id), items: itemsOf[id](state) }));
}

/** Every control in these items and in their submenus. */
function controlsIn(items: readonly MenuItem[]): Control[] {
  return items.flatMap((item) => {
    if (item === 'separator') return [];
    return 'items' in item ? controlsIn(item.items) : [item];
  });
}

/** The mouse does these on the Games page or on the board, so no menu needs them. */
function keyOnlyControls(): Control[] {
  return [
    control('menu-daily', { type: 'daily' }, 'CmdOrCtrl+Shift+D'),
    control('menu-puzzles', { type: 'puzzle' }, 'CmdOrCtrl+P'),
    control('menu-reuse', { type: 'reuse' }, 'CmdOrCtrl+R'),
    control('menu-take-notes', { type: 'take-notes' }, 'CmdOrCtrl+E'),
    control('menu-cross-off', { type: 'cross-off-one' }, 'CmdOrCtrl+K'),
  ];
}

export function allControls(state: MenuState): Control[] {
  return [...controlsIn(menus(state)), ...keyOnlyControls()];
}
