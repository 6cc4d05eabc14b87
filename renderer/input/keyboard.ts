import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Pencil } from '../../shared/play/marks.ts';
import { STRAYS_HELD_BACK } from '../../shared/play/play.ts';
import type { Action } from '../../shared/protocol/bridge.ts';
import { commandsIn, MENU_NAMES, type MenuId, menus } from '../../shared/protocol/commands.ts';
import { MENU_IDS } from '../../shared/protocol/intent.ts';
import type { View } from '../../shared/protocol/view.ts';
import type { Board } from '../../shared/rules/board.ts';
import { acceleratorOf, editFor, hasModifier, isStray, noteFor, symbolOf } from './keys.ts';

/** Two Enters this close together are one press; a result is guarded for longer. */
export const DOUBLED_MS = { playing: 400, over: 1000 };

/** An Escape this soon after one that left a page is the same gesture, and does not minimise. */
const LEAVING_MS = 1000;

export interface KeyboardHost extends ReactiveControllerHost {
  readonly view: View;
  readonly onBoard: boolean;
  /** What the next symbol typed is for. */
  readonly mode: 'placing' | 'crossing' | Pencil;
  act(action: Action): void;
  openMenu(id: MenuId): void;
  focusMain(): void;
}

/** Shortcuts are matched here too, not left to the menu, so they keep their place among typed keys. */
export class Keyboard implements ReactiveController {
  readonly #host: KeyboardHost;
  #lastEnter = -Infinity;
  #lastKey = -Infinity;
  #leftAt = -Infinity;
  /** Keys since the last Enter that were not on the board. */
  #strays = 0;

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
    // A row that has been held back is played by the next Enter, however quick.
    const entered = event.key === 'Enter' && this.#strays < STRAYS_HELD_BACK;
    this.#lastEnter = entered ? event.timeStamp : -Infinity;
    if (event.key === 'Enter' && !event.repeat) this.#strays = 0;
    if (event.key !== 'Escape') this.#leftAt = -Infinity;
  };

  readonly #onMouse = (event: MouseEvent): void => {
    const host = this.#host;
    this.#lastEnter = -Infinity;
    if (host.mode === 'crossing') host.act({ type: 'cancel' });
    if (!host.onBoard && !(event.target instanceof Element && event.target.closest('button')))
      return;
    // A clicked button must not take the focus, or the next Enter would press it again.
    event.preventDefault();
    if (host.onBoard || document.activeElement instanceof HTMLButtonElement) host.focusMain();
  };

  #command(event: KeyboardEvent): boolean {
    const host = this.#host;
    const { game, settings, platform } = host.view;
    if (event.key === 'Escape') return this.#escape(event);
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
    const editsText = command?.id === 'undo' || command?.id === 'clear-row';
    if (editsText && !host.onBoard) return false;
    if (command?.id === 'clear-row' || command?.id === 'new-game') this.#strays = 0;
    if (command && (editsText || !event.repeat)) host.act(command.action);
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

    const edit = this.#meaningOf(event, game.board);
    if (!edit) return false;
    host.focusMain();
    host.act(edit);
    return true;
  }

  #meaningOf(event: KeyboardEvent, board: Board): Action | undefined {
    const { mode } = this.#host;
    if (typeof mode !== 'string') return noteFor(event, board, mode);
    const symbol = mode === 'crossing' && symbolOf(event, board);
    if (symbol) return { type: 'cross', symbol };
    if (isStray(event, board) && !event.repeat) this.#strays++;
    return editFor(event, board);
  }

  #escape({ repeat, timeStamp }: KeyboardEvent): true {
    const { onBoard, mode } = this.#host;
    if (repeat) return true;
    if (!onBoard || mode !== 'placing') {
      this.#leftAt = timeStamp;
      this.#host.act({ type: onBoard ? 'close-notes' : 'back' });
    } else if (timeStamp - this.#leftAt > LEAVING_MS) this.#host.act({ type: 'minimise' });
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
    if (typeof this.#host.mode !== 'string') this.#host.act({ type: 'close-notes' });
    else
      this.#host.act(
        over && paused ? { type: 'next-game' } : { type: 'submit', strays: this.#strays },
      );
    return true;
  }
}
