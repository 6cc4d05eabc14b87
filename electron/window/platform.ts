// What differs between systems, as functions of the platform's name, so it is testable anywhere.
import type { BrowserWindow, BrowserWindowConstructorOptions } from 'electron';
import type { Settings } from '../../shared/play/settings.ts';
import { type Rect, sameRect } from './geometry.ts';

export function windowOptions(platform: string, preload: string): BrowserWindowConstructorOptions {
  return {
    title: 'Sidemind',
    frame: false,
    show: false,
    // On Linux only a fixed size keeps a double click on the bar from maximising.
    resizable: false,
    maximizable: false,
    fullscreenable: false,
    // Otherwise the click that activates the window would not also play.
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

export function applyFloating(
  window: Pick<BrowserWindow, 'setAlwaysOnTop' | 'setVisibleOnAllWorkspaces'>,
  platform: string,
  settings: Pick<Settings, 'alwaysOnTop' | 'everyWorkspace' | 'overFullScreen'>,
): void {
  // Windows can drop a window at the default level out of the topmost band.
  window.setAlwaysOnTop(settings.alwaysOnTop, platform === 'win32' ? 'pop-up-menu' : 'floating');
  // On macOS this costs the Dock icon, so it is a setting of its own.
  const visibleOnFullScreen =
    platform === 'darwin' && settings.alwaysOnTop && settings.overFullScreen;
  window.setVisibleOnAllWorkspaces(settings.everyWorkspace || visibleOnFullScreen, {
    visibleOnFullScreen,
  });
}

/** A move between scale factors is sized by the monitor left behind; a second one corrects it. */
export function placeExactly(
  window: Pick<BrowserWindow, 'setBounds' | 'getBounds'>,
  bounds: Rect,
): void {
  window.setBounds(bounds);
  if (!sameRect(window.getBounds(), bounds)) window.setBounds(bounds);
}
