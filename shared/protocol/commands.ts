// The one table of commands. It feeds the menus, the shortcuts and the help page.
import { type Settings, SIZES, type Switch, type Theme, THEMES } from '../play/settings.ts';
import { type Board, presetOf, PRESETS, symbolRange, WBMIND } from '../rules/board.ts';
import type { Action, PageName } from './bridge.ts';
import { MENU_IDS } from './intent.ts';

export interface Command {
  readonly id: string;
  readonly label: string;
  readonly action: Action;
  /** An Electron accelerator. */
  readonly shortcut?: string;
  readonly checked?: boolean;
  /** One of several alternatives, rather than a switch of its own. */
  readonly choice?: true;
}

export interface Menu {
  readonly id?: MenuId;
  readonly label: string;
  readonly items: readonly MenuItem[];
}

export type MenuItem = Command | Menu | 'separator';

/** All that the menus depend on. */
export interface MenuState {
  readonly board: Board;
  readonly settings: Settings;
  readonly platform: string;
}

export type MenuId = (typeof MENU_IDS)[number];
export const MENU_NAMES: Record<MenuId, string> = {
  project: 'Project',
  game: 'Game',
  view: 'View',
};

function command(id: string, label: string, action: Action, shortcut?: string): Command {
  return { id, label, action, shortcut };
}

const open = (page: PageName): Action => ({ type: 'open', page });

function toggle(label: string, setting: Switch, settings: Settings): Command {
  return { id: setting, label, action: { type: 'toggle', setting }, checked: settings[setting] };
}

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

function boardItems(board: Board): MenuItem[] {
  const current = presetOf(board);
  const lettered = board.layout === 'wbmind' ? board : WBMIND;
  const difficulties = PRESETS.filter(({ family }) => family === 'wbmind').map(
    (preset): Command => ({
      id: `difficulty-${preset.name}`,
      label: `${symbolRange(preset.board)} (${preset.board.symbols} letters)`,
      action: { type: 'open-board', board: { ...preset.board, clues: lettered.clues } },
      checked: preset === current,
    }),
  );
  const uses1994 = lettered.clues === '1994';
  return [
    ...PRESETS.filter(({ name, family }) => name === family).map(({ family, title }) => ({
      ...command(family, title, { type: 'open-preset', family }),
      checked: current?.family === family,
    })),
    command('custom-board', 'Custom board…', open('custom-board')),
    { label: 'Difficulty', items: difficulties },
    {
      id: '1994',
      label: '1994 clues',
      action: { type: 'open-board', board: { ...lettered, clues: uses1994 ? 'standard' : '1994' } },
      checked: uses1994,
    },
  ];
}

function gameItems({ board, settings }: MenuState): MenuItem[] {
  return [
    command('new-game', 'New game', { type: 'next-game' }, 'CmdOrCtrl+N'),
    command('daily', 'Daily game', { type: 'daily' }, 'CmdOrCtrl+Shift+D'),
    command('hint', 'Hint', { type: 'hint' }, 'CmdOrCtrl+T'),
    command('give-up', 'Give up', { type: 'give-up' }),
    command('review', 'Review', open('review'), 'CmdOrCtrl+I'),
    {
      label: 'Row',
      items: [
        command('reuse', 'Reuse an earlier row', { type: 'reuse' }, 'CmdOrCtrl+R'),
        command('hold', 'Hold this position', { type: 'hold' }),
        command('cross', 'Cross off a symbol…', { type: 'cross-next' }, 'CmdOrCtrl+K'),
      ],
    },
    'separator',
    ...boardItems(board),
    command('you-hide', 'You hide, Ami guesses', { type: 'you-hide' }),
    'separator',
    command('copy-id', 'Copy game ID', { type: 'copy-id' }, 'CmdOrCtrl+Shift+C'),
    command('play-id', 'Play game ID…', open('play-id'), 'CmdOrCtrl+O'),
    command('challenge', 'Challenge a friend…', open('challenge')),
    command('share', 'Share', { type: 'share' }),
    'separator',
    {
      label: 'Options',
      items: [
        toggle('Coach', 'coach', settings),
        toggle('Advance after every pick', 'advanceAfterPick', settings),
        toggle('Ami comments on every board', 'amiEverywhere', settings),
        toggle('Ami speaks', 'amiSpeaks', settings),
      ],
    },
  ];
}

function viewItems({ settings, platform }: MenuState): MenuItem[] {
  const themes = Object.keys(THEMES) as Theme[];
  return [
    command('jump', 'Jump', { type: 'jump' }, 'CmdOrCtrl+J'),
    toggle('Always on top', 'alwaysOnTop', settings),
    // Electron has no hold on Windows' virtual desktops.
    ...(platform === 'win32' ? [] : [toggle('On every workspace', 'everyWorkspace', settings)]),
    ...(platform === 'darwin'
      ? [toggle('Float over full-screen apps', 'overFullScreen', settings)]
      : []),
    { ...toggle('Roll up', 'rolledUp', settings), shortcut: 'CmdOrCtrl+U' },
    'separator',
    {
      label: 'Size',
      items: SIZES.map((size) => ({
        id: `size-${size}`,
        label: `${size}%`,
        action: { type: 'set-size', size },
        checked: settings.size === size,
        choice: true,
      })),
    },
    {
      label: 'Theme',
      items: themes.map((theme) => ({
        id: `theme-${theme}`,
        label: THEMES[theme].label,
        action: { type: 'set-theme', theme },
        checked: settings.theme === theme,
        choice: true,
      })),
    },
    'separator',
    toggle('Chime when a job ends', 'chime', settings),
    command('shortcut', 'Global shortcut…', open('shortcut')),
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

/** An accelerator as this platform's keyboard labels it. */
export function describeShortcut(shortcut: string, platform: string): string {
  const mac = platform === 'darwin';
  return shortcut.replace('CmdOrCtrl', mac ? 'Cmd' : 'Ctrl').replace('Alt', mac ? 'Option' : 'Alt');
}

/** Why these keys may not be taken from every other program, if they may not. */
export function globalShortcutProblem(shortcut: string, platform: string): string | undefined {
  const name = describeShortcut(shortcut, platform);
  const held = shortcut.split('+').filter((key) => /Ctrl$|^Alt$|^Super$/.test(key));
  if (platform === 'win32' && /^CmdOrCtrl\+Alt\+\w$/.test(shortcut))
    return `${name} types a character on many keyboards. Hold Shift too.`;
  if (held.length > 1 || held[0] === 'Super' || /F(1[3-9]|2\d)$/.test(shortcut)) return undefined;
  const pair = platform === 'darwin' ? 'Cmd and Option' : 'Ctrl and Alt';
  return `${name} is taken: other programs need it. Hold both ${pair}.`;
}
