import type { MenuItemConstructorOptions } from 'electron';
import type { Action } from '../../shared/protocol/bridge.ts';
import { type MenuItem, menus, type MenuState } from '../../shared/protocol/commands.ts';

export function menuTemplate(
  state: MenuState,
  act: (action: Action) => void,
): MenuItemConstructorOptions[] {
  const convert = (item: MenuItem): MenuItemConstructorOptions => {
    if (item === 'separator') return { type: 'separator' };
    if ('items' in item)
      return { id: item.id, label: item.label, submenu: item.items.map(convert) };
    const { id, label, action, shortcut, checked, choice } = item;
    const type = choice ? 'radio' : checked === undefined ? 'normal' : 'checkbox';
    // The page matches shortcuts itself, and leaves Ctrl+Z to a text field. Quit must work without it.
    const registerAccelerator = action.type === 'quit';
    return {
      id,
      label,
      type,
      checked,
      accelerator: shortcut,
      registerAccelerator,
      click: () => act(action),
    };
  };
  const ours = menus(state).map(convert);
  // macOS names the first menu after the app, and has no copy or paste without an Edit menu.
  return state.platform === 'darwin' ? [{ role: 'appMenu' }, ...ours, { role: 'editMenu' }] : ours;
}
