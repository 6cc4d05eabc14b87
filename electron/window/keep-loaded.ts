import type { BrowserWindow } from 'electron';

/** A page that dies as it loads must not be reloaded in a tight loop. */
const RELOAD_DELAY_MS = 250;

/** Loads a page, and loads it again whenever its process dies. */
export function keepLoaded(window: BrowserWindow, url: string): void {
  const load = (): void => {
    if (!window.isDestroyed()) void window.loadURL(url);
  };
  window.webContents.on('render-process-gone', () => setTimeout(load, RELOAD_DELAY_MS));
  load();
}
