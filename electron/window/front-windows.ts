// Keeps the ticker off a full-screen window. Only X11 tells an app about another's windows.
import { screen } from 'electron';
import type { Rect } from './geometry.ts';
import { isNativeWayland } from './wayland.ts';
import { EVERY_WORKSPACE, XServer } from './x-server.ts';

/** The properties that change when another window comes to the front, or fills its monitor. */
const WATCHED = [
  '_NET_ACTIVE_WINDOW',
  '_NET_CLIENT_LIST_STACKING',
  '_NET_CURRENT_DESKTOP',
  '_NET_WM_STATE',
];

/** The ID of the monitor that has the window's top left corner. */
async function monitorOf(server: XServer, window: number): Promise<number | undefined> {
  const origin = await server.originOf(window);
  return origin && screen.getDisplayNearestPoint(screen.screenToDipPoint(origin)).id;
}

async function isOnThisWorkspace(server: XServer, window: number): Promise<boolean> {
  const [current] = await server.numbers(server.root, '_NET_CURRENT_DESKTOP');
  const [own = current] = await server.numbers(window, '_NET_WM_DESKTOP');
  // GNOME names no current workspace until the first switch.
  return current === undefined || own === current || own === EVERY_WORKSPACE;
}

export class FrontWindows {
  readonly #onChange: () => void;
  #server: Promise<XServer | undefined> | undefined;
  #watched: number[] = [];

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  /** Resolves to nothing unless the desktop is X11 or XWayland. */
  get server(): Promise<XServer | undefined> {
    this.#server ??= this.#connect();
    return this.#server;
  }

  /** Starts or stops listening to the desktop and its active window. Only a job needs that. */
  async watch(isWanted: boolean): Promise<void> {
    const server = isWanted || this.#watched.length > 0 ? await this.server : undefined;
    if (!server) return;
    const [active] = await server.numbers(server.root, '_NET_ACTIVE_WINDOW');
    const wanted = isWanted ? [server.root, ...(active ? [active] : [])] : [];
    for (const window of new Set([...this.#watched, ...wanted])) {
      server.hearOf(window, wanted.includes(window));
    }
    this.#watched = wanted;
  }

  /** Whether the ticker may show here: not if the front window on its monitor is full-screen. */
  async leaveRoomFor(ticker: Rect): Promise<boolean> {
    // Native Wayland gives the keyboard to every window that appears, and the ticker must not take it.
    if (isNativeWayland()) return false;
    const server = await this.server;
    if (!server) return true;
    const monitor = screen.getDisplayMatching(ticker).id;
    const stack = await server.numbers(server.root, '_NET_CLIENT_LIST_STACKING');
    // xfwm4 may not have listed the stack yet, so the active window is looked at first.
    const active = await server.numbers(server.root, '_NET_ACTIVE_WINDOW');
    const frontToBack = [...active.filter(Boolean), ...stack.toReversed()];
    for (const window of frontToBack) {
      const states = await server.numbers(window, '_NET_WM_STATE');
      const is = async (state: string): Promise<boolean> =>
        states.includes(await server.atom(`_NET_WM_STATE_${state}`));
      // Panels and other windows that always float say nothing of what the player is looking at.
      const floats = (await is('ABOVE')) || (await is('SKIP_TASKBAR'));
      if ((await is('HIDDEN')) || (floats && !(await is('FULLSCREEN')))) continue;
      if (!(await isOnThisWorkspace(server, window))) continue;
      if ((await monitorOf(server, window)) === monitor) return !(await is('FULLSCREEN'));
    }
    return true;
  }

  async #connect(): Promise<XServer | undefined> {
    if (process.platform !== 'linux' || isNativeWayland()) return undefined;
    const server = await XServer.connect();
    const watched = await Promise.all(WATCHED.map(async (name) => server?.atom(name)));
    server?.onPropertyChange((property) => {
      if (watched.includes(property)) this.#onChange();
    });
    return server;
  }
}
