import { globalShortcut } from 'electron';
import { describeShortcut } from '../shared/commands.ts';
import { InputError } from '../shared/input-error.ts';

/** The one shortcut that works from any application. */
export class GlobalShortcut {
  readonly #onPress: () => void;
  #registered: string | null = null;

  constructor(onPress: () => void) {
    this.#onPress = onPress;
  }

  /** The old shortcut is given up only once the new one has been granted. */
  set(shortcut: string | null): void {
    if (shortcut === this.#registered) return;
    if (shortcut) this.#register(shortcut);
    if (this.#registered) globalShortcut.unregister(this.#registered);
    this.#registered = shortcut;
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
