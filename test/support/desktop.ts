// A private X11 desktop with a window manager and three real RandR monitors, seen from outside.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { removeFolder, scratchFolder } from './folders.ts';
import { observe } from './observe.ts';
import { stop, until } from './processes.ts';

export const MONITORS = [
  { name: 'DUMMY0', x: 0, y: 0, width: 1920, height: 1080 },
  { name: 'DUMMY1', x: 1920, y: 200, width: 1280, height: 1024 },
  { name: 'DUMMY2', x: 3200, y: 0, width: 1280, height: 720 },
];

const section = (name, ...lines) => [`Section "${name}"`, ...lines, 'EndSection', ''].join('\n');
const CONFIG =
  section('ServerFlags', 'Option "AutoAddDevices" "off"', 'Option "AutoAddGPU" "off"') +
  section('Device', 'Identifier "card"', 'Driver "dummy"', 'VideoRam 65536') +
  section(
    'Screen',
    'Identifier "wide"',
    'Device "card"',
    'DefaultDepth 24',
    'SubSection "Display"',
    'Depth 24',
    'Virtual 4480 1440',
    'EndSubSection',
  );

const modeOf = ({ width, height }) => `test-${width}x${height}`;

/** The index of the monitor that holds all of `box`, or -1. */
export const monitorOf = (box, monitors = MONITORS) =>
  monitors.findIndex(
    ({ x, y, width, height }) =>
      box.x >= x &&
      box.y >= y &&
      box.x + box.width <= x + width &&
      box.y + box.height <= y + height,
  );

/** The X server alone. Programs given to `own` are stopped with it. */
export async function startScreen(changes = {}) {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'xorg.conf'), CONFIG);
  const files = ['-config', join(folder, 'xorg.conf'), '-logfile', join(folder, 'log')];
  const server = spawn(
    '/usr/lib/xorg/Xorg',
    [...files, '-displayfd', '3', '-nolisten', 'tcp', '-noreset', '-novtswitch', '-sharevts'],
    {
      stdio: ['ignore', 'ignore', 'ignore', 'pipe'],
    },
  );
  const [number] = await once(server.stdio[3], 'data');
  const { WAYLAND_DISPLAY: _, XDG_SESSION_TYPE: __, SWAYSOCK: ___, ...inherited } = process.env;
  // The tests must not reach the developer's own tray, notifications, colour scheme or voice.
  const env = {
    ...inherited,
    DISPLAY: `:${String(number).trim()}`,
    // They find their way by the English names.
    LANGUAGE: 'en',
    DBUS_SESSION_BUS_ADDRESS: 'disabled:',
    SPEECHD_ADDRESS: `unix_socket:${join(folder, 'no-speech')}`,
    SPEECHD_CMD: '/bin/false',
    ...changes,
  };
  const programs = [server];
  const seen = observe(env);
  const { x } = seen;

  const desktop = {
    ...seen,
    folder,
    xdotool: (...args) => x('xdotool', ...args),
    xrandr(...args) {
      x('xrandr', ...args);
      // Clients hear of a newly connected output only after a fresh probe.
      x('xrandr', '--query');
    },
    plugIn: (monitor, mode = monitor) =>
      desktop.xrandr(
        '--output',
        monitor.name,
        '--mode',
        modeOf(mode),
        '--pos',
        `${monitor.x}x${monitor.y}`,
      ),
    unplug: (monitor) => desktop.xrandr('--output', monitor.name, '--off'),
    /** As they are now: xrandr shifts the layout to the origin when the first is unplugged. */
    monitors: () =>
      [...x('xrandr', '--query').matchAll(/ (\d+)x(\d+)\+(\d+)\+(\d+)/g)]
        .map((match) => match.slice(1).map(Number))
        .map(([width, height, left, top]) => ({ x: left, y: top, width, height })),
    resetMonitors: () => MONITORS.forEach((monitor) => desktop.plugIn(monitor)),

    own(program) {
      programs.unshift(program);
      return program;
    },
    async stop() {
      for (const program of programs) await stop(program);
      removeFolder(folder);
    },
  };

  for (const mode of MONITORS) {
    const { width, height } = mode;
    // Chromium paces its frames by the mode's refresh rate, which this makes 60 Hz.
    const megahertz = (width * height * 60) / 1e6;
    x(
      'xrandr',
      '--newmode',
      modeOf(mode),
      megahertz,
      ...Array(4).fill(width),
      ...Array(4).fill(height),
    );
    for (const { name } of MONITORS) x('xrandr', '--addmode', name, modeOf(mode));
  }
  desktop.resetMonitors();
  return desktop;
}

export async function startDesktop() {
  const desktop = await startScreen();
  const { env } = desktop;
  desktop.own(
    spawn('openbox', ['--config-file', '/etc/xdg/openbox/rc.xml'], { env, stdio: 'ignore' }),
  );
  // Openbox announces itself before it is ready, and can miss a window that opens in between.
  // It is ready once it obeys a request to change workspace.
  for (const workspace of [1, 0]) {
    await until(() => {
      desktop.x('wmctrl', '-s', workspace);
      return desktop.x('xprop', '-root', '_NET_CURRENT_DESKTOP').endsWith(`= ${workspace}`);
    });
  }
  return desktop;
}
