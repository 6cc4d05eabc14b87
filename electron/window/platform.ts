// What differs between Linux, Windows and macOS. The platform is an argument, so that each
// system's rules can be tested on any other.
import type { App, BrowserWindow, BrowserWindowConstructorOptions, Menu } from 'electron';
import type { Settings } from '../../shared/play/settings.ts';
import { type Rect, sameRect } from './geometry.ts';

export function windowOptions(platform: string, preload: string): BrowserWindowConstructorOptions {
  return {
    title: 'Sidemind',
    frame: false,
    show: false,
    // On Linux, only a fixed size stops a double click on the title bar from maximising it.
    resizable: false,
    maximizable: false,
    fullscreenable: false,
    // Otherwise macOS uses the first click only to activate the window.
    acceptFirstMouse: platform === 'darwin',
    webPreferences: {
      preload,
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
      webgl: false,
    },
  };
}

/**
 * Keeps the window above others and on every workspace, as far as the settings ask. Returns whether
 * it now floats over full-screen apps, which the next call needs as `wasOverFullScreen`.
 */
export function applyFloating(
  window: Pick<BrowserWindow, 'setAlwaysOnTop' | 'setVisibleOnAllWorkspaces'>,
  platform: string,
  settings: Pick<Settings, 'alwaysOnTop' | 'everyWorkspace' | 'overFullScreen'>,
  wasOverFullScreen: boolean,
): boolean {
  // At the default level, `floating`, Windows sometimes lets other windows cover it.
  window.setAlwaysOnTop(settings.alwaysOnTop, platform === 'win32' ? 'pop-up-menu' : 'floating');
  // Floating over full-screen apps removes the Dock icon on macOS, so it has a setting of its own.
  const visibleOnFullScreen =
    platform === 'darwin' && settings.alwaysOnTop && settings.overFullScreen;
  window.setVisibleOnAllWorkspaces(settings.everyWorkspace || visibleOnFullScreen, {
    visibleOnFullScreen,
    // Changing the type of the process hides the window for a moment and moves the keyboard.
    skipTransformProcessType: visibleOnFullScreen === wasOverFullScreen,
  });
  return visibleOnFullScreen;
}

/** Electron has these methods only on macOS, where a whole app can be hidden. */
type MacApp = Pick<App, 'hide' | 'isHidden'>;

export function isAppHidden(app: MacApp, platform: string): boolean {
  return platform === 'darwin' && app.isHidden();
}

/**
 * No window of a hidden app can appear, and showing one without the keyboard does not unhide it.
 * `app.show()` would also take the keyboard, so this calls the method of NSApplication that does not.
 */
export function unhideApp(
  app: MacApp,
  menu: Pick<typeof Menu, 'sendActionToFirstResponder'>,
  platform: string,
): void {
  if (isAppHidden(app, platform)) menu.sendActionToFirstResponder('unhideWithoutActivation');
}

/** macOS gives the keyboard back to another app only when this whole app is hidden. */
function mustHideApp(window: Pick<BrowserWindow, 'isFocused'>, platform: string): boolean {
  return platform === 'darwin' && window.isFocused();
}

export function minimiseWindow(
  window: Pick<BrowserWindow, 'isFocused' | 'minimize' | 'hide'>,
  app: MacApp,
  platform: string,
): void {
  // The window is hidden too, or it would come back with the app when a job brings the ticker.
  if (mustHideApp(window, platform)) hideWindow(window, app, platform);
  else window.minimize();
}

export function hideWindow(
  window: Pick<BrowserWindow, 'isFocused' | 'hide'>,
  app: MacApp,
  platform: string,
): void {
  const hidesApp = mustHideApp(window, platform);
  window.hide();
  if (hidesApp) app.hide();
}

/**
 * A window that moves to a monitor with another scale can be sized by the old monitor's scale.
 * Setting the bounds again, once it is there, corrects that.
 */
export function placeExactly(
  window: Pick<BrowserWindow, 'setBounds' | 'getBounds'>,
  bounds: Rect,
): void {
  window.setBounds(bounds);
  if (!sameRect(window.getBounds(), bounds)) window.setBounds(bounds);
}
