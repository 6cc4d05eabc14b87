// Other people's desktops. The Wayland ones run nested in the X server, so xdotool drives them all.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { startScreen } from '../support/desktop.ts';
import { observe } from '../support/observe.ts';
import { start, until } from '../support/processes.ts';
import { askShell, GNOME_SETTINGS } from './gnome-shell.ts';

const WAYLAND_MONITORS = [0, 1280].map((x) => ({ x, y: 0, width: 1280, height: 800 }));

/** The lines that docs/installing.md gives, so that they are the ones tested. */
function documentedRules(language) {
  const manual = readFileSync(join(import.meta.dirname, '../../docs/installing.md'), 'utf8');
  return new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, 's').exec(manual)[1];
}

function write(screen, name, text) {
  writeFileSync(join(screen.folder, name), text);
  return join(screen.folder, name);
}

const launch = (screen, [command, ...args], env = screen.env) =>
  screen.own(start(command, args, { env }));

/** Returns its address. */
async function startBus(screen, name) {
  const socket = join(screen.folder, name);
  launch(screen, ['dbus-daemon', '--session', '--nofork', `--address=unix:path=${socket}`]);
  await until(() => existsSync(socket));
  return `unix:path=${socket}`;
}

async function onX11(screen, command) {
  launch(screen, command);
  await until(() => screen.x('wmctrl', '-m'));
  return { ...screen, workspace: (index) => screen.x('wmctrl', '-s', index) };
}

/** `command`, or else `runReport`, has the compositor run a script, which tells us its sockets. */
async function onWayland(screen, changes, command, runReport?) {
  const file = join(screen.folder, 'variables');
  const report = `env -0 >${file}.new; mv ${file}.new ${file}`;
  const env = { ...screen.env, XDG_SESSION_TYPE: 'wayland', ...changes };
  const script = write(screen, 'report', report);
  launch(screen, command(script), env);
  await runReport?.(script);
  await until(() => existsSync(file));
  const pairs = readFileSync(file, 'utf8').split('\0').filter(Boolean);
  const inside = observe(Object.fromEntries(pairs.map((pair) => pair.split(/=(.*)/s))));
  await until(() => inside.x('wmctrl', '-m'));
  return { ...screen, ...inside, wayland: true, monitors: () => WAYLAND_MONITORS };
}

const MANAGERS = {
  openbox: (screen) => onX11(screen, ['openbox']),

  async mutter(screen) {
    const desktop = await onX11(screen, ['mutter', '--x11', '--sm-disable']);
    // It lays the monitors out its own way as it starts.
    await until(() => screen.x('dbus-send', ...ASK_MUTTER));
    screen.resetMonitors();
    await until(() => screen.x('wmctrl', '-d').includes('4480x1224'));
    return desktop;
  },

  KWin(screen) {
    const high = '[Desktops]\nNumber=2\n[Windows]\nFocusStealingPreventionLevel=3\n';
    write(screen, '.config/kwinrc', `${high}[Compositing]\nEnabled=false\n`);
    return onX11(screen, ['kwin_x11']);
  },

  xfwm4: (screen) => onX11(screen, ['xfwm4', '--sm-client-disable', '--compositor=off']),

  async i3(screen) {
    const config = '# i3 config file (v4)\nfocus_follows_mouse no\nmouse_warping none\n';
    const desktop = await onX11(screen, ['i3', '-c', write(screen, 'i3.conf', config)]);
    const workspace = (index) =>
      screen.x('i3-msg', `focus output DUMMY0; workspace ${1 + 8 * index}`);
    return { ...desktop, workspace };
  },

  async GNOME(screen) {
    // It wants a system bus too, and an empty one will do.
    screen.env.DBUS_SYSTEM_BUS_ADDRESS = await startBus(screen, 'system-bus');
    const changes = {
      XDG_CURRENT_DESKTOP: 'GNOME',
      GSETTINGS_BACKEND: 'keyfile',
      MUTTER_DEBUG_NUM_DUMMY_MONITORS: '2',
      MUTTER_DEBUG_DUMMY_MODE_SPECS: '1280x800',
    };
    mkdirSync(join(screen.folder, '.config/glib-2.0/settings'), { recursive: true });
    write(screen, '.config/glib-2.0/settings/keyfile', GNOME_SETTINGS);
    const shell = 'gnome-shell --nested --wayland --sm-disable --unsafe-mode';
    const desktop = await onWayland(
      screen,
      changes,
      () => shell.split(' '),
      async (report) => {
        await until(() => askShell(screen, 'Main.layoutManager._startingUp') === false);
        askShell(screen, `Main.overview.hide(); imports.misc.util.spawn(['sh', '${report}'])`);
      },
    );
    return {
      ...desktop,
      askShell: (script) => askShell(screen, script),
      workspace: (index) => desktop.x('wmctrl', '-s', index),
    };
  },

  async sway(screen) {
    const nested = { WLR_BACKENDS: 'x11', WLR_RENDERER: 'pixman', WLR_X11_OUTPUTS: '2' };
    const config = (report) =>
      `output X11-1 pos 0 0\noutput X11-2 pos 1280 0\nfocus_follows_mouse no\nmouse_warping none
xwayland force\n${documentedRules('sway')}\nexec sh ${report}\n`;
    const desktop = await onWayland(screen, nested, (report) => [
      'sway',
      '-c',
      write(screen, 'sway', config(report)),
    ]);
    // Nested sway shows each of its monitors as a window on our X server.
    const outputs = screen
      .x('xwininfo', '-root', '-children')
      .match(/0x\w+(?=.* 1024x768\+)/g)
      .sort();
    for (const [i, { x, y, width, height }] of WAYLAND_MONITORS.entries()) {
      const output = outputs[i];
      screen.xdotool('windowmove', output, x, y, 'windowsize', output, width, height);
    }
    await until(() => desktop.x('xrandr').match(/ 1280x800\+/g).length === 2);
    const workspace = (index) =>
      desktop.x('swaymsg', `focus output X11-1; workspace ${1 + 8 * index}`);
    workspace(0);
    return { ...desktop, workspace };
  },
};

const ASK_MUTTER = [
  '--print-reply',
  '--dest=org.gnome.Mutter.DisplayConfig',
  '/org/gnome/Mutter/DisplayConfig',
  'org.gnome.Mutter.DisplayConfig.GetCurrentState',
];

/** A desktop with its own home folder and session bus. */
export async function startSession(manager) {
  const screen = await startScreen({ GSETTINGS_BACKEND: 'memory', LANG: 'C.UTF-8' });
  const { folder, env } = screen;
  mkdirSync(join(folder, '.config'));
  Object.assign(env, {
    XDG_CACHE_HOME: env.XDG_CACHE_HOME || join(env.HOME, '.cache'),
    XDG_CONFIG_HOME: join(folder, '.config'),
    XDG_RUNTIME_DIR: folder,
    HOME: folder,
  });
  env.DBUS_SESSION_BUS_ADDRESS = await startBus(screen, 'bus');
  try {
    const desktop = await MANAGERS[manager](screen);
    return { ...desktop, launch: (...command) => launch(screen, command, desktop.env) };
  } catch (error) {
    await screen.stop();
    throw error;
  }
}
