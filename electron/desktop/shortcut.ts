import { debounce } from 'es-toolkit';
import { globalShortcut } from 'electron';
import { Refusal } from '../../shared/base/refusal.ts';
import { sentence } from '../../shared/base/sentence.ts';
import { describeShortcut, globalShortcutRefusal } from '../../shared/protocol/shortcuts.ts';

/** Chromium may learn of a new keyboard layout a moment later than we do. */
const LAYOUT_DELAY_MS = 100;

/** The one shortcut that works from any application. */
export class GlobalShortcut {
  readonly #onPress: () => void;
  #registered: string | null = null;

  constructor(onPress: () => void) {
    // Electron runs no promise's continuation after this callback, until some other event comes.
    this.#onPress = () => setImmediate(onPress);
  }

  /** Like `set`, but first refuses keys that other programs need. */
  choose(shortcut: string | null): void {
    const refusal = shortcut && globalShortcutRefusal(shortcut, process.platform);
    if (refusal) throw new Refusal(refusal);
    this.set(shortcut);
  }

  /** The old shortcut is given up only once the new one has been granted. */
  set(shortcut: string | null): void {
    if (shortcut === this.#registered) return;
    if (shortcut) this.#register(shortcut);
    if (this.#registered) globalShortcut.unregister(this.#registered);
    this.#registered = shortcut;
  }

  /** Registers it again: X11 grabs a key by its place, which a new layout may give to another letter. */
  readonly registerAgain = debounce(() => {
    if (!this.#registered) return;
    globalShortcut.unregister(this.#registered);
    globalShortcut.register(this.#registered, this.#onPress);
  }, LAYOUT_DELAY_MS);

  #register(shortcut: string): void {
    const keys = describeShortcut(shortcut, process.platform);
    let granted: boolean;
    try {
      granted = globalShortcut.register(shortcut, this.#onPress);
    } catch {
      throw new Refusal(sentence('shortcut-unusable', { keys }));
    }
    if (!granted) throw new Refusal(sentence('shortcut-is-taken', { keys }));
  }
}
