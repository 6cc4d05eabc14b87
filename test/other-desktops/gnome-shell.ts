// What the tests need of GNOME Shell, whose native windows no X11 tool can see.

/** Two workspaces, and nothing that moves, opens or repeats by itself. */
export const GNOME_SETTINGS = `
[org/gnome/shell]
welcome-dialog-last-shown-version='999'
[org/gnome/desktop/interface]
enable-animations=false
enable-hot-corners=false
[org/gnome/desktop/background]
picture-options='none'
[org/gnome/desktop/peripherals/keyboard]
repeat=false
[org/gnome/desktop/session]
idle-delay=uint32 0
[org/gnome/mutter]
dynamic-workspaces=false
[org/gnome/desktop/wm/preferences]
num-workspaces=2
`;

const EVAL = '--print-reply=literal --dest=org.gnome.Shell /org/gnome/Shell org.gnome.Shell.Eval';

/** Runs a script in the shell, and returns its value. */
export function askShell(screen, script) {
  const reply = screen.x('dbus-send', ...EVAL.split(' '), `string:${script}`);
  const [, hasWorked, value] = /^boolean (\w+)\s*(.*)$/s.exec(reply);
  if (hasWorked !== 'true') throw new Error(`GNOME Shell could not run ${script}: ${value}`);
  return value ? JSON.parse(value) : undefined;
}

/** Returns a function that lists the windows of which the shell has since said "is ready". */
export function watchNotices(desktop) {
  desktop.askShell(`globalThis.notices = [];
    global.display.connect('window-demands-attention', (_, window) => notices.push(window.title))`);
  return () => desktop.askShell('notices');
}
