import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Pencil } from '../../shared/play/pencil.ts';
import type { Action } from '../../shared/protocol/actions.ts';
import { allControls, type MenuId, menuOpenedBy } from '../../shared/protocol/controls.ts';
import type { View } from '../../shared/protocol/view.ts';
import {
  guardAfter,
  type GuardEvent,
  hasJustLeft,
  isDoubledEnter,
  isStillTyping,
  UNGUARDED,
} from './key-guard.ts';
import { acceleratorOf, altLetterOf, editFor, hasModifier, isStray, noteFor } from './keys.ts';

export interface KeyboardHost extends ReactiveControllerHost {
  readonly view: View;
  /** The board is on show, and not a page. */
  readonly isOnBoard: boolean;
  /** Set while typed symbols go into the notes. */
  readonly pencil: Pencil | undefined;
  readonly isShowingHint: boolean;
  /** A warning is on show that another Enter confirms. */
  readonly isAskingToSubmitAgain: boolean;
  act(action: Action): void;
  openMenu(id: MenuId): void;
  focusMain(): void;
}

function menuFor(event: KeyboardEvent, pressed: string | undefined): MenuId | undefined {
  if (pressed === 'F10') return 'project';
  if (!event.altKey) return undefined;
  return menuOpenedBy([pressed, altLetterOf(event, document.documentElement.lang)]);
}

/**
 * Turns key presses into actions. It matches the menus' shortcuts too, since a shortcut that went
 * through the main process could overtake the letters typed before it.
 */
export class Keyboard implements ReactiveController {
  readonly #host: KeyboardHost;
  #guard = UNGUARDED;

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

  forgetStrays(): void {
    this.#record({ type: 'new-row' });
  }

  #record(event: GuardEvent): void {
    this.#guard = guardAfter(this.#guard, event);
  }

  readonly #onKey = (event: KeyboardEvent): void => {
    if (!event.defaultPrevented && this.#handle(event)) event.preventDefault();
  };

  readonly #onMouse = (event: MouseEvent): void => {
    const host = this.#host;
    this.#record({ type: 'clicked', at: event.timeStamp });
    const isOnButton = event.target instanceof Element && event.target.closest('button');
    if (!host.isOnBoard && !isOnButton) return;
    // A clicked button must not take the focus, or the next Enter would press it again.
    event.preventDefault();
    if (host.isOnBoard || document.activeElement instanceof HTMLButtonElement) host.focusMain();
  };

  /** This and the methods below return true for a key that the browser should not also act on. */
  #handle(event: KeyboardEvent): boolean {
    // In a page's text field, every key belongs to the input method until its text is finished.
    if (event.isComposing && !this.#host.isOnBoard) return false;
    if (event.key === 'Escape') return this.#escape(event);
    if (event.key === 'Enter') return this.#enter(event);
    return this.#shortcut(event) || this.#type(event);
  }

  get #isPlayable(): boolean {
    return this.#host.isOnBoard && !this.#host.view.settings.rolledUp;
  }

  #shortcut(event: KeyboardEvent): boolean {
    const host = this.#host;
    const { board, settings, platform } = host.view;
    const pressed = acceleratorOf(event, platform);
    const menu = menuFor(event, pressed);
    if (menu) {
      this.#record({ type: 'shortcut', at: event.timeStamp });
      host.openMenu(menu);
      return true;
    }

    // A bare letter or digit is never a shortcut.
    if (!pressed || pressed.length === 1) return false;
    const controls = allControls({ board, settings, platform });
    const action = controls.find(
      ({ shortcut, otherShortcut }) => shortcut === pressed || otherShortcut === pressed,
    )?.action;
    if (!action) return false;
    // On a page, these shortcuts belong to the page's text field.
    const editsText = ['undo', 'redo', 'clear-row'].includes(action.type);
    if (editsText && !host.isOnBoard) return false;
    this.#record({ type: 'shortcut', at: event.timeStamp });
    if (action.type === 'clear-row') this.forgetStrays();
    if (editsText || !event.repeat) host.act(action);
    return true;
  }

  #type(event: KeyboardEvent): boolean {
    const { view, pencil } = this.#host;
    const { board } = view.game;
    if (!this.#isPlayable) return false;
    // Space presses a button that has the focus.
    const isOnButton = event.target instanceof HTMLButtonElement;
    if (event.key === ' ' && (isOnButton || event.repeat)) return false;

    const isNewStray = !pencil && !event.repeat && isStray(event, board);
    const pencilled = view.game.screen === 'board' ? view.game.entry : undefined;
    const action = pencil ? noteFor(event, board, pencil, pencilled) : editFor(event, board);
    if (action || isNewStray) {
      this.#record({ type: 'typed', at: event.timeStamp, isStray: isNewStray });
    }
    if (!action) return false;
    this.#host.focusMain();
    this.#host.act(action);
    return true;
  }

  #escape({ repeat, timeStamp }: KeyboardEvent): true {
    const host = this.#host;
    if (repeat) return true;
    if (!host.isOnBoard || host.pencil) {
      this.#record({ type: 'left', at: timeStamp });
      host.act({ type: host.isOnBoard ? 'close-notes' : 'back' });
    } else if (host.isShowingHint) {
      this.#record({ type: 'left', at: timeStamp });
      host.act({ type: 'close-hint' });
    } else if (!hasJustLeft(this.#guard, timeStamp)) {
      host.act({ type: 'minimise' });
    }
    return true;
  }

  #enter(event: KeyboardEvent): boolean {
    // A key that is held down must not run on from one page or game into the next.
    if (event.repeat) return true;
    const host = this.#host;
    const guard = this.#guard;
    const now = event.timeStamp;
    this.#record({ type: 'entered', at: now });
    if (!this.#isPlayable) return false;

    const isOver = host.view.game.status !== 'playing';
    const mayMissResult = isOver && isStillTyping(guard, now);
    // Enter presses a button that has the focus.
    if (event.target instanceof HTMLButtonElement) return mayMissResult;
    if (hasModifier(event)) return true;
    if (isDoubledEnter(guard, now) && !host.isAskingToSubmitAgain) return true;

    if (host.pencil) host.act({ type: 'close-notes' });
    else if (isOver && !mayMissResult) host.act({ type: 'next-game' });
    // The view can be behind the keys, so main decides. It ignores a guess in a finished game.
    else host.act({ type: 'submit', strays: guard.strays });
    return true;
  }
}
