import { output, until } from './processes.ts';

/** What an X server can tell of its windows. */
export function observe(env) {
  const x = (command, ...args) => output(command, args, { env });
  const desktop = {
    env,
    x,
    /** The windows that the window manager manages, hidden ones left out. */
    windows: (title = 'Sidemind') =>
      x('wmctrl', '-lp')
        .split('\n')
        .filter((line) => line.endsWith(` ${title}`))
        .map((line) => line.split(/\s+/))
        .map(([id, , pid]) => ({ id: Number(id), pid: Number(pid) })),
    window: async (title?) => (await until(() => desktop.windows(title)[0])).id,
    /** Whether the game's window is on screen: neither hidden nor minimised. */
    isShowing: () =>
      desktop.windows().some(({ id }) => !desktop.property(id, '_NET_WM_STATE').includes('HIDDEN')),
    box(id) {
      const info = x('xwininfo', '-id', id);
      const read = (label) => Number(new RegExp(`${label}: +(-?\\d+)`).exec(info)[1]);
      return {
        x: read('Absolute upper-left X'),
        y: read('Absolute upper-left Y'),
        width: read('Width'),
        height: read('Height'),
      };
    },
    property: (id, name) => x('xprop', '-id', id, name),
    focused: () => Number(/0x\w+/.exec(x('xprop', '-root', '_NET_ACTIVE_WINDOW'))?.[0]),
    /** Menus are unmanaged windows; this counts those on screen. */
    openMenus: () =>
      [...x('xwininfo', '-root', '-children').matchAll(/^ +(0x\w+) .* \d{3}x\d{2,}\+/gm)]
        .filter(([, id]) => {
          try {
            return (
              /IsViewable/.test(x('xwininfo', '-id', id)) &&
              /_MENU/.test(desktop.property(id, '_NET_WM_WINDOW_TYPE'))
            );
          } catch {
            return false;
          }
        })
        .map(([, id]) => Number(id)),
  };
  return desktop;
}
