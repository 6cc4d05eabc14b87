// Takes the player back to a job's terminal, and tells whether they are there already.
import { setTimeout as delay } from 'node:timers/promises';
import type { TerminalAddress } from '../../shared/jobs/terminal.ts';
import { findOtherWindows, type OtherWindow, type OtherWindows } from '../window/other-windows.ts';
import { fillsWindow, windowOf } from './terminal-window.ts';
import { type Client, clientsOf } from './tmux.ts';

/** Nothing announces a move to another pane or to a new tab. */
const LOOK_AGAIN_MS = 1000;
/** How long the desktop is given to pass the keyboard on. */
const ACTIVATION = { looks: 40, pauseMs: 50 };

/** A window in which a terminal can be seen. */
interface View {
  readonly window: OtherWindow;
  /** The terminal that the window itself has. For a pane, that is the client's. */
  readonly terminal: TerminalAddress;
  readonly client?: Client;
}

/** It opens nothing until it is first used, and no method rejects. */
export class Terminals {
  readonly #listeners = new Set<() => void>();
  #desktop: Promise<OtherWindows | undefined> | undefined;
  #watching: Promise<(() => void) | undefined> | undefined;
  #timer: NodeJS.Timeout | undefined;

  /** False where the desktop forbids it, or the window is not known for certain. */
  async canGoTo(address: TerminalAddress): Promise<boolean> {
    return (await this.#viewsOf(address)).length > 0;
  }

  /** Resolves to whether the terminal's window has taken the keyboard. */
  async goTo(address: TerminalAddress): Promise<boolean> {
    const views = await this.#viewsOf(address);
    const view = views.find(({ client }) => client?.isOnPane) ?? views[0];
    if (!view || (view.client && !(await view.client.showPane()))) return false;
    await view.window.activate();
    for (let look = 0; look < ACTIVATION.looks; look++) {
      if (windowOf(view.terminal, await this.#windows())?.hasKeyboard) return true;
      await delay(ACTIVATION.pauseMs);
    }
    return false;
  }

  /** True only if keys are known to go to this very terminal. */
  async hasKeyboard(address: TerminalAddress): Promise<boolean> {
    const view = (await this.#viewsOf(address)).find(({ window }) => window.hasKeyboard);
    if (!view || !fillsWindow(view.terminal, view.window)) return false;
    this.#lookAgainSoon();
    return view.client?.isOnPane ?? true;
  }

  /** Calls the listener whenever `hasKeyboard` may have a new answer. Returns how to stop that. */
  watch(listener: () => void): () => void {
    const own = (): void => listener();
    this.#listeners.add(own);
    this.#watching ??= this.#open().then((desktop) => desktop?.watch(() => this.#tell()));
    return () => {
      this.#listeners.delete(own);
      if (this.#listeners.size > 0) return;
      void this.#watching?.then((stop) => stop?.());
      clearTimeout(this.#timer);
      this.#watching = undefined;
      this.#timer = undefined;
    };
  }

  #tell(): void {
    for (const listener of this.#listeners) listener();
  }

  #lookAgainSoon(): void {
    if (this.#listeners.size === 0) return;
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined;
      this.#tell();
    }, LOOK_AGAIN_MS);
  }

  #open(): Promise<OtherWindows | undefined> {
    this.#desktop ??= findOtherWindows().catch(() => undefined);
    return this.#desktop;
  }

  async #windows(): Promise<OtherWindow[]> {
    const desktop = await this.#open();
    return (await desktop?.list().catch(() => [])) ?? [];
  }

  async #viewsOf(address: TerminalAddress): Promise<View[]> {
    const windows = address.shell ? await this.#windows() : [];
    if (windows.length === 0) return [];
    const clients = address.tmux && (await clientsOf(address.tmux, address.tty).catch(() => []));
    const places = clients?.map((client) => ({ client, terminal: client.terminal }));
    return (places ?? [{ terminal: address }]).flatMap((place) => {
      const window = windowOf(place.terminal, windows);
      return window ? [{ ...place, window }] : [];
    });
  }
}
