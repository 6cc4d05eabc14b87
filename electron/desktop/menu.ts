import { type BrowserWindow, Menu } from 'electron';
import { isEqual } from 'es-toolkit';
import type { Action } from '../../shared/protocol/actions.ts';
import type { MenuState } from '../../shared/protocol/controls.ts';
import type { Point } from '../window/geometry.ts';
import { menuTemplate } from './menu-template.ts';

/** The application menu. A frameless window draws no menu bar, so our bar pops its menus up. */
export class AppMenu {
  readonly #state: () => MenuState;
  readonly #act: (action: Action) => void;
  /** The state that the menus were last built for. */
  #builtFor: MenuState | undefined;

  constructor(state: () => MenuState, act: (action: Action) => void) {
    this.#state = state;
    this.#act = act;
  }

  /** Rebuilds the menus, if anything that they show has changed. */
  update(): void {
    const state = this.#state();
    if (isEqual(state, this.#builtFor)) return;
    this.#builtFor = state;
    const template = menuTemplate(state, (action) => {
      // Electron flips a check mark by itself, even when the action leaves the state as it was.
      this.#builtFor = undefined;
      this.#act(action);
    });
    Menu.setApplicationMenu(Menu.buildFromTemplate(template));
  }

  /** Opens a menu at a point of the page, and resolves once it has closed. */
  popUp(id: string, window: BrowserWindow, at: Point): Promise<void> {
    this.update();
    const zoom = window.webContents.getZoomFactor();
    const menu = Menu.getApplicationMenu()?.getMenuItemById(id)?.submenu;
    return new Promise((callback) => {
      const point = { x: Math.round(at.x * zoom), y: Math.round(at.y * zoom) };
      if (menu) menu.popup({ window, ...point, callback });
      else callback();
    });
  }
}
