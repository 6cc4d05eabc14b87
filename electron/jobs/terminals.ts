// Takes the player back to a job's terminal, and tells whether they are there already. The terminal
// may be a tmux pane, which has no window of its own: it is shown by tmux clients, which run in windows.
import { setTimeout as delay } from 'node:timers/promises';
import type { TerminalAddress } from '../../shared/jobs/terminal.ts';
import { findOtherWindows, type OtherWindow, type OtherWindows } from '../window/other-windows.ts';
import { fillsWindow, windowOf } from './terminal-window.ts';
import { type Client, clientsOf } from './tmux.ts';

/** The desktop announces a move to another window, but not one to another tmux pane or to a new tab. */
const LOOK_AGAIN_MS = 1000;
/** How long the desktop is given to pass the keyboard on. */
const ACTIVATION = { looks: 40, pauseMs: 50 };

/** A window in which a job's terminal can be seen. */
interface TerminalLocation {
  readonly window: OtherWindow;
  /** The terminal that the window itself has. For a tmux pane, that is the client's terminal. */
  readonly terminal: TerminalAddress;
  /** Set only for a tmux pane. */
  readonly client?: Client;
}

/** Connects to the desktop only when it is first used. No method rejects. */
export class Terminals {
  readonly #listeners = new Set<() => void>();
  #desktop: Promise<OtherWindows | undefined> | undefined;
  #watching: Promise<(() => void) | undefined> | undefined;
  #timer: NodeJS.Timeout | undefined;

  /** False where the desktop forbids it, or the window is not known for certain. */
  async canGoTo(address: TerminalAddress): Promise<boolean> {
    return (await this.#locationsOf(address)).length > 0;
  }

  /** Resolves to whether the terminal's window has taken the keyboard. */
  async goTo(address: TerminalAddress): Promise<boolean> {
    const locations = await this.#locationsOf(address);
    const location = locations.find(({ client }) => client?.isOnPane) ?? locations[0];
    if (!location || (location.client && !(await location.client.showPane()))) return false;
    await location.window.activate();
    for (let look = 0; look < ACTIVATION.looks; look++) {
      if (windowOf(location.terminal, await this.#windows())?.hasKeyboard) return true;
      await delay(ACTIVATION.pauseMs);
    }
    return false;
  }

  /** True only if keys are known to go to this very terminal, and not to another tab of its window. */
  async hasKeyboard(address: TerminalAddress): Promise<boolean> {
    const location = (await this.#locationsOf(address)).find(({ window }) => window.hasKeyboard);
    if (!location || !fillsWindow(location.terminal, location.window)) return false;
    // The player may now change pane or tab unannounced, so the listeners must ask again.
    this.#lookAgainSoon();
    return location.client?.isOnPane ?? true;
  }

  /** Calls the listener whenever `hasKeyboard` may have a new answer. Returns how to stop that. */
  watch(listener: () => void): () => void {
    // A new function for each call, so that two watches with the same listener are stopped separately.
    const subscription = (): void => listener();
    this.#listeners.add(subscription);
    this.#watching ??= this.#connectToDesktop().then((desktop) =>
      desktop?.watch(() => this.#tellListeners()),
    );
    return () => {
      this.#listeners.delete(subscription);
      if (this.#listeners.size > 0) return;
      void this.#watching?.then((stop) => stop?.());
      clearTimeout(this.#timer);
      this.#watching = undefined;
      this.#timer = undefined;
    };
  }

  #tellListeners(): void {
    for (const listener of this.#listeners) listener();
  }

  #lookAgainSoon(): void {
    if (this.#listeners.size === 0) return;
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined;
      this.#tellListeners();
    }, LOOK_AGAIN_MS);
  }

  #connectToDesktop(): Promise<OtherWindows | undefined> {
    this.#desktop ??= findOtherWindows().catch(() => undefined);
    return this.#desktop;
  }

  async #windows(): Promise<OtherWindow[]> {
    const desktop = await this.#connectToDesktop();
    return (await desktop?.list().catch(() => [])) ?? [];
  }

  async #locationsOf(address: TerminalAddress): Promise<TerminalLocation[]> {
    // A window is found through the shell's process, so without a shell the desktop need not be asked.
    const windows = address.shell ? await this.#windows() : [];
    if (windows.length === 0) return [];
    const clients = address.tmux && (await clientsOf(address.tmux, address.tty).catch(() => []));
    const throughTmux = clients?.map((client) => ({ client, terminal: client.terminal }));
    // A pane with no clients is shown nowhere. Outside tmux, the job's own terminal has the window.
    const candidates = throughTmux ?? [{ terminal: address }];
    return candidates.flatMap((candidate) => {
      const window = windowOf(candidate.terminal, windows);
      return window ? [{ ...candidate, window }] : [];
    });
  }
}
