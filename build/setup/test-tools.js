// Everything the tests need besides npm's packages.
import { requireDebianPackages, RUNTIME_PACKAGES } from './debian.js';
import { findRuntime } from './runtime.js';
import { main } from './shell.js';

const DESKTOP = ['xserver-xorg-core', 'xserver-xorg-video-dummy', 'x11-xserver-utils', 'openbox'];
const OBSERVERS = ['x11-utils', 'x11-xkb-utils', 'xdotool', 'wmctrl', 'xclip', 'iproute2'];
const SESSION = ['weston', 'xwayland', 'dbus', 'dunst', 'libnotify4', 'bsdutils'];
const VOICE = ['speech-dispatcher', 'speech-dispatcher-espeak-ng'];

const PACKAGE = ['desktop-file-utils', 'appstream', 'libglib2.0-bin', 'git'];

await main(() => {
  const extra = process.argv.includes('--package') ? PACKAGE : [];
  requireDebianPackages([
    ...RUNTIME_PACKAGES,
    ...DESKTOP,
    ...OBSERVERS,
    ...SESSION,
    ...VOICE,
    ...extra,
  ]);
  findRuntime();
});
