// The one table of commands. It feeds the menus, the shortcuts and the help page.
import { type Settings, SIZES, type Theme, THEMES } from '../play/settings.ts';
import { type Board, boardTitle, presetOf, PRESETS, symbolRange, WBMIND } from '../rules/board.ts';
import type { Action, PageName } from './bridge.ts';
import { MENU_IDS } from './intent.ts';

export interface Command {
  readonly id: string;
  readonly label: string;
  /** What it is called in a sentence or a list of keys. */
  readonly name: string;
  readonly action: Action;
  /** An Electron accelerator. */
  readonly shortcut?: string;
  readonly checked?: boolean;
  /** One of several alternatives, rather than a switch of its own. */
  readonly choice?: true;
}

export interface Menu {
  readonly id?: string;
  readonly label: string;
  readonly items: readonly MenuItem[];
}

export type MenuItem = Command | Menu | 'separator';

/** All that the menus depend on. */
export interface MenuState {
  readonly board: Board;
  readonly settings: Settings;
  readonly platform: string;
  readonly lastCustom?: Board;
  readonly onPuzzle?: boolean;
}

export type MenuId = (typeof MENU_IDS)[number];
export const MENU_NAMES: Record<MenuId, string> = {
  project: 'Project',
  game: 'Game',
  view: 'View',
};

function command(id: string, label: string, action: Action, shortcut?: string): Command {
  return { id, label, name: label.replace('…', ''), action, shortcut };
}

const open = (page: PageName): Action => ({ type: 'open', page });

function projectItems({ platform }: MenuState): MenuItem[] {
  const install = command('install', 'Install the sidemind command…', { type: 'install-command' });
  return [
    command('statistics', 'Statistics', open('statistics'), 'CmdOrCtrl+S'),
    command('jobs', 'Jobs', open('jobs')),
    'separator',
    command('export-json', 'Export as JSON…', { type: 'export', format: 'json' }),
    command('export-csv', 'Export as CSV…', { type: 'export', format: 'csv' }),
    command('import', 'Import…', { type: 'import' }),
    'separator',
    command('help', 'How to play', open('help'), 'F1'),
    command('about', 'About', open('about')),
    ...(platform === 'darwin' ? [install] : []),
    'separator',
    command('minimise', 'Minimise', { type: 'minimise' }, 'CmdOrCtrl+M'),
    command('quit', 'Quit', { type: 'quit' }, 'CmdOrCtrl+Q'),
  ];
}

/** The strip's picker. */
function boardItems({ board, lastCustom, onPuzzle = false }: MenuState): MenuItem[] {
  const current = onPuzzle ? undefined : presetOf(board);
  const lettered = board.layout === 'wbmind' ? board : WBMIND;
  const uses1994 = lettered.clues === '1994';
  const choice = (id: string, label: string, chosen: Board, checked: boolean): Command => ({
    ...command(id, label, { type: 'open-board', board: chosen }),
    checked,
  });
  const difficulties = PRESETS.filter(({ family }) => family === 'wbmind').map((preset) =>
    choice(
      `difficulty-${preset.name}`,
      `${symbolRange(preset.board)} (${preset.board.symbols} letters)`,
      { ...preset.board, clues: lettered.clues },
      preset === current,
    ),
  );
  const clues = choice(
    '1994',
    '1994 clues',
    { ...lettered, clues: uses1994 ? 'standard' : '1994' },
    uses1994,
  );
  return [
    ...PRESETS.filter(({ name, family }) => name === family).map(({ family, title }) => ({
      ...command(family, title, { type: 'open-preset', family }),
      checked: current?.family === family,
    })),
    ...(lastCustom
      ? [choice('last-custom', boardTitle(lastCustom), lastCustom, !current && !onPuzzle)]
      : []),
    { label: 'Difficulty', items: [...difficulties, 'separator', clues] },
    command('custom-board', 'Custom board…', open('custom-board')),
    'separator',
    command('daily', 'Daily game', { type: 'daily' }, 'CmdOrCtrl+Shift+D'),
    { ...command('puzzle', 'Puzzles', { type: 'puzzle' }, 'CmdOrCtrl+P'), checked: onPuzzle },
    command('you-hide', 'You hide, Ami guesses', { type: 'you-hide' }),
  ];
}

const ROW_ITEMS: MenuItem[] = [
  command('undo', 'Undo', { type: 'undo' }, 'CmdOrCtrl+Z'),
  command('clear-row', 'Clear the row', { type: 'clear-row' }, 'CmdOrCtrl+Backspace'),
  command('reuse', 'Reuse an earlier row', { type: 'reuse' }, 'CmdOrCtrl+R'),
  command('hold', 'Hold this position', { type: 'hold' }),
  'separator',
  command('notes', 'Take notes', { type: 'take-notes' }, 'CmdOrCtrl+E'),
  command('cross', 'Cross off a symbol…', { type: 'cross-next' }, 'CmdOrCtrl+K'),
];

const SHARING_ITEMS: MenuItem[] = [
  command('share', 'Share', { type: 'share' }),
  command('copy-id', 'Copy game ID', { type: 'copy-id' }, 'CmdOrCtrl+Shift+C'),
  command('challenge', 'Challenge a friend…', open('challenge')),
  command('play-id', 'Play game ID…', open('play-id'), 'CmdOrCtrl+O'),
];

function gameItems(state: MenuState): MenuItem[] {
  return [
    command('new-game', 'New game', { type: 'next-game' }, 'CmdOrCtrl+N'),
    { id: 'boards', label: 'Board', items: boardItems(state) },
    { label: 'Row', items: ROW_ITEMS },
    'separator',
    command('hint', 'Hint', { type: 'hint' }, 'CmdOrCtrl+T'),
    command('best-guess', 'Best guess', { type: 'hint', want: 'guess' }, 'CmdOrCtrl+Shift+T'),
    command('codes-left', 'List the codes left', { type: 'hint', want: 'codes' }, 'CmdOrCtrl+L'),
    command('review', 'Review', open('review'), 'CmdOrCtrl+I'),
    { label: 'Sharing', items: SHARING_ITEMS },
    'separator',
    command('give-up', 'Give up', { type: 'give-up' }),
  ];
}

function viewItems({ settings }: MenuState): MenuItem[] {
  const sizes = SIZES.map((size): Command => ({
    ...command(`size-${size}`, `${size}%`, { type: 'set-size', size }),
    checked: settings.size === size,
    choice: true,
  }));
  const themes = (Object.keys(THEMES) as Theme[]).map((theme): Command => ({
    ...command(`theme-${theme}`, THEMES[theme].label, { type: 'set-theme', theme }),
    checked: settings.theme === theme,
    choice: true,
  }));
  return [
    command('jump', 'Jump', { type: 'jump' }, 'CmdOrCtrl+J'),
    {
      ...command('roll-up', 'Roll up', { type: 'toggle', setting: 'rolledUp' }, 'CmdOrCtrl+U'),
      checked: settings.rolledUp,
    },
    { label: 'Size', items: sizes },
    { label: 'Theme', items: themes },
    'separator',
    command('shortcut', 'Global shortcut…', open('shortcut')),
    command('settings', 'Settings', open('settings'), 'CmdOrCtrl+,'),
  ];
}

export function menus(state: MenuState): Menu[] {
  const items = { project: projectItems, game: gameItems, view: viewItems };
  return MENU_IDS.map((id) => ({ id, label: MENU_NAMES[id], items: items[id](state) }));
}

export function commandsIn(items: readonly MenuItem[]): Command[] {
  return items.flatMap((item) =>
    item === 'separator' ? [] : 'items' in item ? commandsIn(item.items) : [item],
  );
}
