// Other programs' windows, on the desktops that let us see and raise them: X11 and sway.
import { spawn } from 'node:child_process';
import { askProgram } from '../system/ask-program.ts';
import { EVERY_WORKSPACE, XServer } from './x-server.ts';

export interface OtherWindow {
  readonly pid: number;
  /** Its ID in X11. A native Wayland window has none. */
  readonly xId?: number;
  readonly hasKeyboard: boolean;
  /** Asks the desktop to show it, on whichever workspace, and to give it the keyboard. */
  activate(): Promise<void>;
}

export interface OtherWindows {
  list(): Promise<OtherWindow[]>;
  /** Calls the listener when the keyboard goes to another window. Returns how to stop that. */
  watch(listener: () => void): () => void;
}

/** Window managers obey a pager (a workspace switcher), but may refuse an application the keyboard. */
const FROM_A_PAGER = 2;

function onX11(x: XServer): OtherWindows {
  async function activate(window: number): Promise<void> {
    const time = await x.time();
    // Go to its workspace first, or some window managers would bring the window here, or only flash it.
    const [workspace = EVERY_WORKSPACE] = await x.numbers(window, '_NET_WM_DESKTOP');
    const [current] = await x.numbers(x.root, '_NET_CURRENT_DESKTOP');
    if (workspace !== EVERY_WORKSPACE && workspace !== current)
      await x.ask(x.root, '_NET_CURRENT_DESKTOP', workspace, time);
    await x.ask(window, '_NET_ACTIVE_WINDOW', FROM_A_PAGER, time);
  }

  /** Empty for a dialog, and for a window that names no process. */
  async function describe(xId: number, active?: number): Promise<OtherWindow[]> {
    const [pid] = await x.numbers(xId, '_NET_WM_PID');
    const [dialogOf] = await x.numbers(xId, 'WM_TRANSIENT_FOR');
    if (!pid || dialogOf) return [];
    return [{ pid, xId, hasKeyboard: xId === active, activate: () => activate(xId) }];
  }

  return {
    async list() {
      const [active] = await x.numbers(x.root, '_NET_ACTIVE_WINDOW');
      const ids = await x.numbers(x.root, '_NET_CLIENT_LIST');
      return (await Promise.all(ids.map((id) => describe(id, active)))).flat();
    },
    watch: (listener) => x.watchDesktop('_NET_ACTIVE_WINDOW', listener),
  };
}

/** `man sway-ipc` describes the tree. */
interface SwayNode {
  readonly id: number;
  readonly pid?: number;
  readonly window?: number | null;
  readonly focused: boolean;
  readonly nodes?: readonly SwayNode[];
  readonly floating_nodes?: readonly SwayNode[];
}

function windowsIn(node: SwayNode): OtherWindow[] {
  const { id, pid, window, focused, nodes = [], floating_nodes: floating = [] } = node;
  if (!pid) return [...nodes, ...floating].flatMap(windowsIn);
  const activate = async (): Promise<void> => {
    await askProgram('swaymsg', [`[con_id=${id}] focus`]);
  };
  return [{ pid, xId: window ?? undefined, hasKeyboard: focused, activate }];
}

const readSwayTree = (): Promise<string | undefined> =>
  askProgram('swaymsg', ['--raw', '--type', 'get_tree']);

const ON_SWAY: OtherWindows = {
  async list() {
    const tree = await readSwayTree();
    return tree ? windowsIn(JSON.parse(tree) as SwayNode) : [];
  },
  watch(listener) {
    const args = ['--raw', '--monitor', '--type', 'subscribe', '["window", "workspace"]'];
    const events = spawn('swaymsg', args, { stdio: ['ignore', 'pipe', 'ignore'] });
    events.on('error', () => {});
    events.stdout.setEncoding('utf8').on('data', (text: string) => {
      if (/"change": ?"(focus|close)"/.test(text)) listener();
    });
    return () => events.kill();
  },
};

export async function findOtherWindows(): Promise<OtherWindows | undefined> {
  if (process.platform !== 'linux') return undefined;
  if (process.env.SWAYSOCK && (await readSwayTree())) return ON_SWAY;
  const x = await XServer.connect();
  return x && onX11(x);
}
