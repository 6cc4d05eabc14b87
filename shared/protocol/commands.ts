// The one table of commands. It feeds the menus, the shortcuts and the help page.
import { type Board, boardTitle, presetOf, PRESETS, symbolRange, WBMIND } from '../rules/board.ts';
import type { Action, PageName } from './bridge.ts';
import { type Settings, SIZES, type Switch, type Theme, THEMES } from '../play/settings.ts';

export interface Command {
  readonly label: string;
  readonly action: Action;
  /** An Electron accelerator. */
  readonly shortcut?: string;
  readonly checked?: boolean;
  /** One of several alternatives, rather than a switch of its own. */
  readonly choice?: true;
}

export interface Menu {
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

export const MENU_NAMES = ['Project', 'Game', 'View'] as const;

const open = (page: PageName): Action => ({ type: 'open', page });

function toggle(label: string, setting: Switch, settings: Settings): Command {
  return { label, action: { type: 'toggle', setting }, checked: settings[setting] };
}

function projectItems({ platform }: MenuState): MenuItem[] {
  const install: Command = {
    label: 'Install the sidemind command…',
    action: { type: 'install-command' },
  };
  return [
    { label: 'Statistics', action: open('statistics'), shortcut: 'CmdOrCtrl+S' },
    { label: 'Jobs', action: open('jobs') },
    'separator',
    { label: 'Export as JSON…', action: { type: 'export', format: 'json' } },
    { label: 'Export as CSV…', action: { type: 'export', format: 'csv' } },
    { label: 'Import…', action: { type: 'import' } },
    'separator',
    { label: 'How to play', action: open('help'), shortcut: 'F1' },
    { label: 'About', action: open('about') },
    ...(platform === 'darwin' ? [install] : []),
    'separator',
    { label: 'Minimise', action: { type: 'minimise' }, shortcut: 'CmdOrCtrl+M' },
    { label: 'Quit', action: { type: 'quit' }, shortcut: 'CmdOrCtrl+Q' },
  ];
}

function boardItems(board: Board): MenuItem[] {
  const titles = [...new Set(PRESETS.map(({ title }) => title))];
  const onWbmind = presetOf(board)?.title === 'WBMind';
  const lettered = board.layout === 'wbmind' ? board : WBMIND;
  const difficulties = PRESETS.filter(({ title }) => title === 'WBMind').map((preset): Command => ({
    label: `${symbolRange(preset.board)} (${preset.board.symbols} letters)`,
    action: { type: 'open-board', board: { ...preset.board, clues: lettered.clues } },
    checked: onWbmind && board.symbols === preset.board.symbols,
  }));
  const uses1994 = lettered.clues === '1994';
  return [
    ...titles.map((title): Command => ({
      label: title,
      action: { type: 'open-preset', title },
      checked: boardTitle(board) === title,
    })),
    { label: 'Custom board…', action: open('custom-board') },
    { label: 'Difficulty', items: difficulties },
    {
      label: '1994 clues',
      action: { type: 'open-board', board: { ...lettered, clues: uses1994 ? 'standard' : '1994' } },
      checked: uses1994,
    },
  ];
}

function gameItems({ board, settings }: MenuState): MenuItem[] {
  return [
    { label: 'New game', action: { type: 'next-game' }, shortcut: 'CmdOrCtrl+N' },
    { label: 'Daily game', action: { type: 'daily' }, shortcut: 'CmdOrCtrl+Shift+D' },
    { label: 'Hint', action: { type: 'hint' }, shortcut: 'CmdOrCtrl+T' },
    { label: 'Give up', action: { type: 'give-up' } },
    { label: 'Review', action: open('review'), shortcut: 'CmdOrCtrl+I' },
    {
      label: 'Row',
      items: [
        { label: 'Reuse an earlier row', action: { type: 'reuse' }, shortcut: 'CmdOrCtrl+R' },
        { label: 'Hold this position', action: { type: 'hold' } },
        { label: 'Cross off a symbol…', action: { type: 'cross-next' }, shortcut: 'CmdOrCtrl+K' },
      ],
    },
    'separator',
    ...boardItems(board),
    { label: 'You hide, Ami guesses', action: open('you-hide') },
    'separator',
    { label: 'Copy game ID', action: { type: 'copy-id' }, shortcut: 'CmdOrCtrl+Shift+C' },
    { label: 'Play game ID…', action: open('play-id'), shortcut: 'CmdOrCtrl+O' },
    { label: 'Challenge a friend…', action: open('challenge') },
    { label: 'Share', action: { type: 'share' } },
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
    { label: 'Jump', action: { type: 'jump' }, shortcut: 'CmdOrCtrl+J' },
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
        label: `${size}%`,
        action: { type: 'set-size', size },
        checked: settings.size === size,
        choice: true,
      })),
    },
    {
      label: 'Theme',
      items: themes.map((theme) => ({
        label: THEMES[theme].label,
        action: { type: 'set-theme', theme },
        checked: settings.theme === theme,
        choice: true,
      })),
    },
    'separator',
    toggle('Chime when a job ends', 'chime', settings),
    { label: 'Global shortcut…', action: open('shortcut') },
  ];
}

export function menus(state: MenuState): Menu[] {
  const items = { Project: projectItems, Game: gameItems, View: viewItems };
  return MENU_NAMES.map((label) => ({ label, items: items[label](state) }));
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
