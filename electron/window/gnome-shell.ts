// What GNOME Shell needs done in a way of its own. Its window manager is mutter, and the names in
// these comments are from mutter's source.
import waitFor from 'p-wait-for';
import type { Point } from './geometry.ts';
import { ICONIC } from './quirks.ts';
import type { XServer } from './x-server.ts';

const OFF_SCREEN = { x: -100, y: -100 };
const SHELL_POLLING = { interval: 10, timeout: { milliseconds: 3000, fallback: () => undefined } };

// The flags of WM_HINTS that say which of its fields are set.
const HAS_INPUT = 1;
const HAS_GROUP = 64;
const TAKES_NO_KEYBOARD = 0;

export class GnomeShell {
  readonly #server: XServer;
  readonly #windowId: number;
  /** An unseen dock in our window's group. It exists while our window is to stay on top. */
  #dock: number | undefined;

  /** Resolves to nothing on any other desktop. */
  static async find(server: XServer, windowId: number): Promise<GnomeShell | undefined> {
    const isRunning = (await server.managerName()) === 'GNOME Shell';
    return isRunning ? new GnomeShell(server, windowId) : undefined;
  }

  private constructor(server: XServer, windowId: number) {
    this.#server = server;
    this.#windowId = windowId;
  }

  /**
   * A new window that opens under an always-on-top one is refused the keyboard
   * (`window_would_be_covered`). So ours stays on top in another way: a dialog is kept as high as
   * the highest window of its group, and a dock is above all ordinary windows.
   */
  async keepOnTop(isWanted: boolean): Promise<void> {
    if (isWanted && this.#dock === undefined) {
      this.#dock = this.#server.createDot(OFF_SCREEN);
      await this.#showUnseen(this.#dock, 'DOCK');
    } else if (!isWanted && this.#dock !== undefined) {
      this.#server.destroy(this.#dock);
      this.#dock = undefined;
    }
    await this.#setType(this.#windowId, this.#dock === undefined ? 'NORMAL' : 'DIALOG');
  }

  /** A dialog cannot be minimised, so it is an ordinary window until the next `keepOnTop`. */
  async minimise(): Promise<void> {
    await this.#setType(this.#windowId, 'NORMAL');
    await this.#server.ask(this.#windowId, 'WM_CHANGE_STATE', ICONIC);
  }

  /**
   * A point on the monitor that has the pointer. XWayland loses track of the pointer over native
   * windows, but the shell puts a splash screen in the middle of that monitor.
   */
  async pointersMonitor(): Promise<Point | undefined> {
    const splash = this.#server.createDot(OFF_SCREEN);
    await this.#showUnseen(splash, 'SPLASH');
    const placed = await waitFor<Point | undefined>(async () => {
      const origin = await this.#server.originOf(splash);
      // The shell first moves it to the edge of the screen, and only then to the middle.
      return origin && origin.x > 0 && origin.y > 0 ? waitFor.resolveWith(origin) : false;
    }, SHELL_POLLING);
    this.#server.destroy(splash);
    return placed;
  }

  /** Shows a window that is transparent, takes no keyboard and is in our window's group. */
  async #showUnseen(window: number, type: string): Promise<void> {
    const unusedFields = [0, 0, 0, 0, 0, 0];
    const hints = [HAS_INPUT | HAS_GROUP, TAKES_NO_KEYBOARD, ...unusedFields, this.#windowId];
    await this.#server.setNumbers(window, 'WM_HINTS', 'WM_HINTS', hints);
    await this.#server.setNumbers(window, '_NET_WM_WINDOW_OPACITY', 'CARDINAL', [0]);
    await this.#setType(window, type);
    this.#server.show(window);
  }

  #setType(window: number, type: string): Promise<void> {
    return this.#server.setAtom(window, '_NET_WM_WINDOW_TYPE', `_NET_WM_WINDOW_TYPE_${type}`);
  }
}
