import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Action } from '../../shared/protocol/bridge.ts';
import { commandsIn, MENU_NAMES, type MenuId, menus } from '../../shared/protocol/commands.ts';
import { MENU_IDS } from '../../shared/protocol/intent.ts';
import type { View } from '../../shared/protocol/view.ts';
import { acceleratorOf, editFor, hasModifier, symbolOf } from './keys.ts';

/** Two Enters this close together are one press; a result is guarded for longer. */
export const DOUBLED_MS = { playing: 400, over: 1000 };

export interface KeyboardHost extends ReactiveControllerHost {
  readonly view: View;
  readonly onBoard: boolean;
  /** The next symbol typed is crossed off instead of placed. */
  readonly crossing: boolean;
  act(action: Action): void;
  openMenu(id: MenuId): void;
  focusMain(): void;
}

/** Shortcuts are matched here too, not left to the menu, so they keep their place among typed keys. */
export class Keyboard implements ReactiveController {
  readonly #host: KeyboardHost;
  #lastEnter = -Infinity;
  #lastKey = -Infinity;

  constructor(host: KeyboardHost) {
    this.#host = host;
    host.addController(this);
  }

  hostConnected(): void {
    document.addEventListener('keydown', this.#onKey);
    document.addEventListener('mousedown', this.#onMouse);
  }

  hostDisconnected(): void {
    document.removeEventListener('keydown', this.#onKey);
    document.removeEventListener('mousedown', this.#onMouse);
  }

  readonly #onKey = (event: KeyboardEvent): void => {
    if (event.defaultPrevented) return;
    if (this.#command(event) || this.#play(event)) event.preventDefault();
    this.#lastKey = event.timeStamp;
    this.#lastEnter = event.key === 'Enter' ? event.timeStamp : -Infinity;
  };

  readonly #onMouse = (event: MouseEvent): void => {
    const host = this.#host;
    this.#lastEnter = -Infinity;
    if (host.crossing) host.act({ type: 'cancel' });
    if (!host.onBoard && !(event.target instanceof Element && event.target.closest('button')))
      return;
    // A clicked button must not take the focus, or the next Enter would press it again.
    event.preventDefault();
    if (host.onBoard || document.activeElement instanceof HTMLButtonElement) host.focusMain();
  };

  #command(event: KeyboardEvent): boolean {
    const host = this.#host;
    const { game, settings, platform } = host.view;
    if (event.key === 'Escape') {
      if (host.crossing) host.act({ type: 'cancel' });
      else if (!event.repeat) host.act({ type: host.onBoard ? 'minimise' : 'back' });
      return true;
    }
    const pressed = acceleratorOf(event, platform);
    // A bare letter or digit is never a command.
    if (!pressed || pressed.length === 1) return false;

    const menu =
      pressed === 'F10'
        ? MENU_IDS[0]
        : MENU_IDS.find((id) => pressed === `Alt+${MENU_NAMES[id][0]}`);
    if (menu) host.openMenu(menu);
    const command = commandsIn(menus({ board: game.board, settings, platform })).find(
      ({ shortcut }) => shortcut === pressed,
    );
    if (command && !event.repeat) host.act(command.action);
    return Boolean(menu ?? command);
  }

  #play(event: KeyboardEvent): boolean {
    const host = this.#host;
    const { game, settings } = host.view;
    // A held Enter must not run on from one page or game into the next.
    if (event.key === 'Enter' && event.repeat) return true;
    if (!host.onBoard || settings.rolledUp) return false;
    const onControl = event.target instanceof HTMLButtonElement;
    if (event.key === 'Enter') return this.#enter(event, onControl);
    if (event.key === ' ' && (onControl || event.repeat)) return false;

    const symbol = host.crossing && symbolOf(event, game.board);
    const edit = symbol ? ({ type: 'cross', symbol } as const) : editFor(event, game.board);
    if (!edit) return false;
    host.focusMain();
    host.act(edit);
    return true;
  }

  #enter(event: KeyboardEvent, onControl: boolean): boolean {
    const { game } = this.#host.view;
    const warned = 'warned' in game && game.warned;
    const over = game.status !== 'playing';
    const doubled = event.timeStamp - this.#lastEnter < DOUBLED_MS[over ? 'over' : 'playing'];
    if (onControl) return doubled && over;
    // Answering the coach's warning takes a second Enter, however quick.
    if ((doubled && !warned) || hasModifier(event)) return true;
    // In a run of typing, the view may be behind the keys, and a result may not have been seen.
    const paused = event.timeStamp - this.#lastKey > DOUBLED_MS.over;
    this.#host.act({ type: over && paused ? 'next-game' : 'submit' });
    return true;
  }
}
