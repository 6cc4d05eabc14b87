// How the app is started: its executable, its flags and the display that it needs. Electron reads
// its own flags before any of our code runs, so whoever starts the app has to choose them.
type Environment = Readonly<Record<string, string | undefined>>;

/** A job has started the app, so the board stays unloaded and only the ticker can come. */
export const BACKGROUND_FLAG = '--background';
/** Marks a second instance that only lets the running app take the keyboard, and asks for no window. */
export const HAND_OVER_FLAG = '--hand-over';

export const NO_DISPLAY = 'There is no display to open the window on (DISPLAY is not set).';

export function hasDisplay(platform: string, env: Environment): boolean {
  return platform !== 'linux' || Boolean(env.DISPLAY || env.WAYLAND_DISPLAY);
}

export function isWaylandSession(env: Environment): boolean {
  return Boolean(env.WAYLAND_DISPLAY) || env.XDG_SESSION_TYPE === 'wayland';
}

/** Wayland lets no window place itself or stay on top, so XWayland is preferred where it runs. */
export function backEndFlags(
  platform: string,
  env: Environment,
  argv: readonly string[],
): string[] {
  if (platform !== 'linux' || argv.some((arg) => /^--ozone-platform(=|$)/.test(arg))) return [];
  // Electron no longer reads this hint, so we honour it for users who have set it.
  const hintFlag = argv.find((arg) => arg.startsWith('--ozone-platform-hint='));
  const hint = hintFlag?.split('=')[1] ?? env.ELECTRON_OZONE_PLATFORM_HINT;
  if (env.WAYLAND_DISPLAY && (hint === 'wayland' || !env.DISPLAY)) {
    return ['--ozone-platform=wayland'];
  }
  return isWaylandSession(env) && env.DISPLAY ? ['--ozone-platform=x11'] : [];
}

/** The flags that this user and this desktop need, beside those already given. */
export function launchFlags(given: readonly string[] = []): string[] {
  // Chromium refuses to sandbox root.
  const sandbox = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  return [...backEndFlags(process.platform, process.env, given), ...sandbox];
}

/**
 * The file to run to start this app again. For an AppImage that is the image, because its contents
 * are unmounted when it exits.
 */
export function ownExecutable({ APPIMAGE, APPDIR }: Environment, running: string): string {
  // The variables may have been inherited from another AppImage, such as a terminal.
  if (APPIMAGE && APPDIR && running.startsWith(`${APPDIR}/`)) return APPIMAGE;
  return running;
}

/**
 * Whether a new instance must reach the running app through Electron's single-instance lock. On
 * Windows, asking for that lock passes on the right to take the keyboard, and our socket does not.
 */
export function handsOverByLock(platform: string): boolean {
  return platform === 'win32';
}
