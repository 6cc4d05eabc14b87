// Turns the table of controls into the form that Electron builds menus from.
import type { MenuItemConstructorOptions } from 'electron';
import type { Action } from '../../shared/protocol/actions.ts';
import {
  type Control,
  type MenuItem,
  menus,
  type MenuState,
} from '../../shared/protocol/controls.ts';
import { macAppMenu, macEditMenu } from './mac-menus.ts';

function typeOf({ checked, isChoice }: Control): 'normal' | 'checkbox' | 'radio' {
  if (isChoice) return 'radio';
  return checked === undefined ? 'normal' : 'checkbox';
}

function convert(item: MenuItem, act: (action: Action) => void): MenuItemConstructorOptions {
  if (item === 'separator') return { type: 'separator' };
  const { id, label } = item;
  if ('items' in item) {
    return { id, label, submenu: item.items.map((child) => convert(child, act)) };
  }
  return {
    id,
    label,
    type: typeOf(item),
    checked: item.checked,
    accelerator: item.shortcut,
    // The menu only shows a shortcut, and the page reacts to it. Quit must work without a page.
    registerAccelerator: item.action.type === 'quit',
    click: () => act(item.action),
  };
}

export function menuTemplate(
  state: MenuState,
  act: (action: Action) => void,
): MenuItemConstructorOptions[] {
  const ours = menus(state).map((menu) => convert(menu, act));
  // macOS names the first menu after the app, and has no copy or paste without an Edit menu.
  return state.platform === 'darwin' ? [macAppMenu(), ...ours, macEditMenu()] : ours;
}
