// What Linux's window managers need beyond Electron's own calls: one function for each quirk.
import { execFile } from 'node:child_process';
import { setTimeout as delay } from 'node:timers/promises';
import { type BrowserWindow, screen } from 'electron';
import type { Point } from './geometry.ts';
import { FROM_THE_USER, type XServer } from './x-server.ts';

const EVERY_WORKSPACE = 0xffffffff;
const POLL_MS = 10;
const PATIENCE_MS = 600;

/** A window manager answers a request only by acting on it. Resolves to whether it did. */
async function soon(done: () => boolean | Promise<boolean>): Promise<boolean> {
  for (let waited = 0; !(await done()); waited += POLL_MS) {
    if (waited >= PATIENCE_MS) return false;
    await delay(POLL_MS);
  }
  return true;
}

/** Our window, as an X11 or XWayland desktop knows it. */
export class Quirks {
  readonly #x: XServer;
  readonly #window: BrowserWindow;
  readonly #id: number;

  constructor(x: XServer, window: BrowserWindow) {
    this.#x = x;
    this.#window = window;
    this.#id = window.getNativeWindowHandle().readUInt32LE();
  }

  /** Until then, requests about the window are dropped. */
  async untilManaged(): Promise<void> {
    await soon(async () => (await this.#ofRoot('_NET_CLIENT_LIST')).includes(this.#id));
  }

  /**
   * Undoes the move with which i3 and sway take a window over. Electron cannot: it asks for a place
   * only if it believes the window to be elsewhere, and may not have heard of that move yet.
   */
  async putBack(place: Point): Promise<void> {
    // sway answers an X11 window's request for any place by centring it.
    if (process.env.SWAYSOCK) await this.moveOnSway(place);
    else this.#x.move(this.#id, screen.dipToScreenPoint(place));
  }

  /** Electron gives the place where it last saw the pointer, which can be hours ago. */
  async pointerNow(): Promise<Point | undefined> {
    const point = await this.#x.pointer();
    return point && screen.screenToDipPoint(point);
  }

  /** Electron gives the place that was asked for, even where the desktop has ignored it. */
  cameTo(place: Point): Promise<boolean> {
    const wanted = screen.dipToScreenPoint(place);
    return soon(async () => {
      const { x, y } = (await this.#x.originOf(this.#id)) ?? wanted;
      // A tiling manager adds a title bar of its own.
      return Math.hypot(x - wanted.x, y - wanted.y) < 100;
    });
  }

  async isOnAnotherWorkspace(): Promise<boolean> {
    const [own] = await this.#x.numbers(this.#id, '_NET_WM_DESKTOP');
    const [current] = await this.#ofRoot('_NET_CURRENT_DESKTOP');
    return own !== undefined && own !== EVERY_WORKSPACE && own !== current;
  }

  /** Activating a window that is elsewhere would take the user there instead. */
  async comeToThisWorkspace(): Promise<void> {
    const [current] = await this.#ofRoot('_NET_CURRENT_DESKTOP');
    if (current !== undefined && (await this.isOnAnotherWorkspace()))
      await this.#x.ask(this.#id, '_NET_WM_DESKTOP', current, FROM_THE_USER);
    await this.#tellSway('move container to workspace current');
  }

  /** KWin's focus-stealing prevention, i3 and sway refuse an application, but not the user. */
  async insistOnKeyboard(): Promise<void> {
    await this.#x.ask(this.#id, '_NET_ACTIVE_WINDOW', FROM_THE_USER);
    await this.#tellSway('focus');
  }

  /** mutter and KWin mark a window as urgent when it appears without the keyboard. */
  async withdrawCallForAttention(): Promise<void> {
    const [remove, urgent] = [0, await this.#x.atom('_NET_WM_STATE_DEMANDS_ATTENTION')];
    await this.#x.ask(this.#id, '_NET_WM_STATE', remove, urgent, 0, FROM_THE_USER);
  }

  /**
   * Restoring takes the keyboard, but a window that is mapped afresh need not. Chromium would map
   * it as minimised again, unless it is given another state first.
   */
  async unminimiseAndHide(): Promise<void> {
    await this.#x.setAtom(this.#id, '_NET_WM_STATE', '_NET_WM_STATE_ABOVE');
    await soon(() => this.#window.isDestroyed() || !this.#window.isMinimized());
    if (!this.#window.isDestroyed()) this.#window.hide();
    await soon(async () => !(await this.#ofRoot('_NET_CLIENT_LIST')).includes(this.#id));
  }

  /** i3 and sway cannot minimise. */
  async hideIfNotMinimised(): Promise<void> {
    if (!(await soon(() => this.#isIconic())) && !this.#window.isDestroyed()) this.#window.hide();
  }

  /** sway takes no notice of an X11 window's own place. */
  moveOnSway({ x, y }: Point): Promise<void> {
    return this.#tellSway(`move absolute position ${x} ${y}`);
  }

  /** Nor of its wish to be on every workspace. */
  stickOnSway(sticky: boolean): Promise<void> {
    return this.#tellSway(`border none, sticky ${sticky ? 'enable' : 'disable'}`);
  }

  async #isIconic(): Promise<boolean> {
    return (await this.#x.numbers(this.#id, 'WM_STATE'))[0] === 3;
  }

  #ofRoot(property: string): Promise<number[]> {
    return this.#x.numbers(this.#x.root, property);
  }

  async #tellSway(command: string): Promise<void> {
    if (process.env.SWAYSOCK)
      await new Promise((done) => execFile('swaymsg', [`[id=${this.#id}] ${command}`], done));
  }
}
