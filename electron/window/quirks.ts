// What Linux's window managers need beyond Electron's own calls: one method for each quirk.
// Names such as _NET_WM_DESKTOP are from the Extended Window Manager Hints (EWMH) specification.
import { execFile } from 'node:child_process';
import { type BrowserWindow, screen } from 'electron';
import waitFor from 'p-wait-for';
import type { Point, Rect } from './geometry.ts';
import { placeExactly } from './platform.ts';
import { EVERY_WORKSPACE, type XServer } from './x-server.ts';

/** Says that a request is the user's own, as a taskbar's are. Managers may refuse an application's. */
const FROM_THE_USER = 2;
/** The WM_STATE of a minimised window. */
export const ICONIC = 3;
/** A tiling manager adds its own title bar, so a window this near to a place counts as there. */
const NEAR_PIXELS = 100;

/** The player comes to play just when the computer is busiest, so a window manager may be this slow. */
const TAKE_OVER_MS = 5000;

/** A window manager does not reply to a request, so all we can do is watch for its effect. */
function comesTrue(condition: () => Promise<boolean>, withinMs = 600): Promise<boolean> {
  return waitFor(condition, { interval: 10, timeout: withinMs }).then(
    () => true,
    () => false,
  );
}

/** Our window, as an X11 or XWayland desktop knows it. */
export class Quirks {
  readonly windowId: number;
  readonly #server: XServer;
  readonly #window: BrowserWindow;

  constructor(server: XServer, window: BrowserWindow) {
    this.#server = server;
    this.#window = window;
    this.windowId = window.getNativeWindowHandle().readUInt32LE();
  }

  /** A window manager ignores requests about a window until it has taken the window over. */
  async untilManaged(): Promise<void> {
    const isGone = (): boolean => this.#window.isDestroyed() || !this.#window.isVisible();
    await comesTrue(
      async () => isGone() || (await this.#server.isManaged(this.windowId)),
      TAKE_OVER_MS,
    );
  }

  /** i3 and sway move a window as they take it over, and this moves it back. */
  async putBack(bounds: Rect): Promise<void> {
    // sway centres an X11 window that asks for any place at all.
    if (process.env.SWAYSOCK) return this.moveOnSway(bounds);
    if (this.#window.isDestroyed()) return;
    // Only Electron knows how far the X window reaches beyond its bounds, so it must do the moving.
    // Until Electron hears of i3's move, it believes that the window is still at `bounds`, and would
    // skip a request to go there. Going one pixel aside first makes the next request a real move.
    this.#window.setBounds({ ...bounds, x: bounds.x + 1 });
    placeExactly(this.#window, bounds);
  }

  /** Electron knows only where it last saw the pointer, which can be hours ago. */
  async pointerNow(): Promise<Point | undefined> {
    const point = await this.#server.pointer();
    return point && screen.screenToDipPoint(point);
  }

  /** Whether a move really happens. Electron reports the place it asked for, even if ignored. */
  arrivesAt(place: Point): Promise<boolean> {
    const wanted = screen.dipToScreenPoint(place);
    const isThere = async (): Promise<boolean> => {
      const { x, y } = (await this.#server.originOf(this.windowId)) ?? wanted;
      return Math.hypot(x - wanted.x, y - wanted.y) < NEAR_PIXELS;
    };
    return comesTrue(isThere);
  }

  async isOnAnotherWorkspace(): Promise<boolean> {
    const [own] = await this.#server.numbers(this.windowId, '_NET_WM_DESKTOP');
    // GNOME names no current workspace until the first switch.
    const current = (await this.#currentWorkspace()) ?? own;
    return own !== undefined && own !== EVERY_WORKSPACE && own !== current;
  }

  /** Otherwise, activating a window on another workspace would take the user there. */
  async comeToThisWorkspace(): Promise<void> {
    const current = await this.#currentWorkspace();
    if (current !== undefined && (await this.isOnAnotherWorkspace())) {
      await this.#server.ask(this.windowId, '_NET_WM_DESKTOP', current, FROM_THE_USER);
    }
    await this.#tellSway('move container to workspace current');
  }

  /** KWin, i3 and sway can refuse the keyboard to an application, but never refuse the user. */
  async insistOnKeyboard(): Promise<void> {
    await this.#server.ask(this.windowId, '_NET_ACTIVE_WINDOW', FROM_THE_USER);
    await this.#tellSway('focus');
  }

  /** i3 and sway cannot minimise, so there the window is hidden instead. */
  async hideIfNotMinimised(): Promise<void> {
    const isMinimised = await comesTrue(() => this.#isMinimised());
    if (!isMinimised && !this.#window.isDestroyed()) this.#window.hide();
  }

  /** sway ignores the place that an X11 window asks for. */
  moveOnSway({ x, y }: Point): Promise<void> {
    return this.#tellSway(`move absolute position ${x} ${y}`);
  }

  /** sway ignores an X11 window's request to be on every workspace. */
  stickOnSway(sticky: boolean): Promise<void> {
    // The window draws its own bar, so `border none` turns off sway's title bar and border.
    return this.#tellSway(`border none, sticky ${sticky ? 'enable' : 'disable'}`);
  }

  async #isMinimised(): Promise<boolean> {
    const [state] = await this.#server.numbers(this.windowId, 'WM_STATE');
    return state === ICONIC;
  }

  async #currentWorkspace(): Promise<number | undefined> {
    const [workspace] = await this.#server.numbers(this.#server.root, '_NET_CURRENT_DESKTOP');
    return workspace;
  }

  /** Runs a sway command on our window. It does nothing on other desktops, and a failure is ignored. */
  async #tellSway(command: string): Promise<void> {
    if (!process.env.SWAYSOCK) return;
    await new Promise((done) => execFile('swaymsg', [`[id=${this.windowId}] ${command}`], done));
  }
}
