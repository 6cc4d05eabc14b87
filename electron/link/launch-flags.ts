// What must be on Electron's real command line, because setting it from JavaScript is too late.
type Environment = Readonly<Record<string, string | undefined>>;

/** Opens the window without taking the keyboard. */
export const BACKGROUND_FLAG = '--background';

export const NO_DISPLAY = 'There is no display to open the window on (DISPLAY is not set).';

export function hasDisplay(platform: string, env: Environment): boolean {
  return platform !== 'linux' || Boolean(env.DISPLAY || env.WAYLAND_DISPLAY);
}

/** Wayland lets no window place itself or stay on top, so XWayland is preferred where it runs. */
export function backEndFlags(
  platform: string,
  env: Environment,
  argv: readonly string[],
): string[] {
  if (platform !== 'linux' || argv.some((arg) => /^--ozone-platform(=|$)/.test(arg))) return [];
  // Electron no longer reads its hint, but whoever set it has still made a choice.
  const hint =
    argv.find((arg) => arg.startsWith('--ozone-platform-hint='))?.split('=')[1] ??
    env.ELECTRON_OZONE_PLATFORM_HINT;
  if (env.WAYLAND_DISPLAY && (hint === 'wayland' || !env.DISPLAY))
    return ['--ozone-platform=wayland'];
  const waylandSession = env.WAYLAND_DISPLAY || env.XDG_SESSION_TYPE === 'wayland';
  return waylandSession && env.DISPLAY ? ['--ozone-platform=x11'] : [];
}
