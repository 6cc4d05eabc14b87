// Everything the tests need besides npm's packages. Name a suite to add what it needs.
import { requireDebianPackages, RUNTIME_PACKAGES } from './debian.js';
import { installGemini } from './gemini.js';
import { findRuntime } from './runtime.js';
import { main } from './shell.js';
import { installShellTools } from './shell-tools.js';

const DESKTOP = 'xserver-xorg-core xserver-xorg-video-dummy x11-xserver-utils openbox';
const OBSERVERS = 'x11-utils x11-apps x11-xkb-utils xdotool wmctrl xclip iproute2 zip make strace';
const SESSION = 'dbus dunst libnotify4 bsdutils';
const VOICE = 'speech-dispatcher speech-dispatcher-espeak-ng';
const ASKERS = 'python3 openssh-client';
const TERMINALS = 'xterm xfce4-terminal';

/** @type {Record<string, string>} */
const SUITES = {
  installers: 'desktop-file-utils appstream libglib2.0-bin git',
  desktops:
    'gnome-shell mutter libgl1-mesa-dri kwin-x11 xfwm4 i3-wm sway ' +
    'weston xwayland foot xterm trayer orca at-spi2-core less git curl',
  shells: `zsh fish tmux direnv shellcheck chromium firefox-esr xdg-user-dirs ${ASKERS} ${TERMINALS}`,
  languages:
    'fonts-noto-core fonts-noto-cjk fcitx5 fcitx5-frontend-gtk3 fcitx5-hangul fcitx5-anthy fcitx5-pinyin',
  wine: 'wine wine64',
};

await main(() => {
  const [suite = ''] = process.argv.slice(2);
  const lists = [DESKTOP, OBSERVERS, SESSION, VOICE];
  if (SUITES[suite]) lists.push(SUITES[suite]);
  const tools = lists.flatMap((names) => names.split(' '));
  requireDebianPackages([...RUNTIME_PACKAGES, ...tools]);
  findRuntime();
  if (suite === 'shells') {
    installGemini();
    installShellTools();
  }
});
