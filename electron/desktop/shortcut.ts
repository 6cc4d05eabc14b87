import { globalShortcut } from 'electron';
import { InputError } from '../../shared/base/input-error.ts';
import { describeShortcut, globalShortcutProblem } from '../../shared/protocol/shortcuts.ts';

/** There, keys reach us only while we have the keyboard, and Electron's portal route is unreliable. */
export const NO_WAY_BACK =
  'On Wayland these keys could not bring it back. Bind your own to: sidemind toggle';

/** Chromium hears of a new layout on its own connection, a moment after we may have. */
const LAYOUT_DELAY_MS = 100;

/** The one shortcut that works from any application. */
export class GlobalShortcut {
  readonly #onPress: () => void;
  #registered: string | null = null;
  #layoutTimer: NodeJS.Timeout | undefined;

  constructor(onPress: () => void) {
    this.#onPress = onPress;
  }

  /** As `set`, for keys that the player has just pressed. */
  choose(shortcut: string | null): void {
    const problem = shortcut && globalShortcutProblem(shortcut, process.platform);
    if (problem) throw new InputError(problem);
    this.set(shortcut);
  }

  /** The old shortcut is given up only once the new one has been granted. */
  set(shortcut: string | null): void {
    if (shortcut === this.#registered) return;
    if (shortcut) this.#register(shortcut);
    if (this.#registered) globalShortcut.unregister(this.#registered);
    this.#registered = shortcut;
  }

  /** X11 grabs a key by its place, which a new layout may have given to another letter. */
  followLayout(): void {
    clearTimeout(this.#layoutTimer);
    this.#layoutTimer = setTimeout(() => {
      if (!this.#registered) return;
      globalShortcut.unregister(this.#registered);
      globalShortcut.register(this.#registered, this.#onPress);
    }, LAYOUT_DELAY_MS);
  }

  #register(shortcut: string): void {
    const name = describeShortcut(shortcut, process.platform);
    let granted: boolean;
    try {
      granted = globalShortcut.register(shortcut, this.#onPress);
    } catch {
      throw new InputError(`${name} cannot be used as a shortcut.`);
    }
    if (!granted)
      throw new InputError(`${name} is taken. Choose another in View > Global shortcut.`);
  }
}
