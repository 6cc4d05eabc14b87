// What differs between Linux, Windows and macOS. The platform is an argument, so that each
// system's rules can be tested on any other.
import type { BrowserWindow, BrowserWindowConstructorOptions } from 'electron';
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

/** Keeps the window above others and on every workspace, as far as the settings ask. */
export function applyFloating(
  window: Pick<BrowserWindow, 'setAlwaysOnTop' | 'setVisibleOnAllWorkspaces'>,
  platform: string,
  settings: Pick<Settings, 'alwaysOnTop' | 'everyWorkspace' | 'overFullScreen'>,
): void {
  // At the default level, `floating`, Windows sometimes lets other windows cover it.
  window.setAlwaysOnTop(settings.alwaysOnTop, platform === 'win32' ? 'pop-up-menu' : 'floating');
  // On macOS this removes the app's Dock icon, so it has a setting of its own.
  const visibleOnFullScreen =
    platform === 'darwin' && settings.alwaysOnTop && settings.overFullScreen;
  window.setVisibleOnAllWorkspaces(settings.everyWorkspace || visibleOnFullScreen, {
    visibleOnFullScreen,
  });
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
