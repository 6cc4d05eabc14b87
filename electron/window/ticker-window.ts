// The ticker's window, which cannot take the keyboard. Its page is renderer/ticker.
import { join } from 'node:path';
import { app, BrowserWindow, Menu } from 'electron';
import type { Theme } from '../../shared/play/settings.ts';
import { distFolder } from '../system/dist.ts';
import { type Rect, sameRect } from './geometry.ts';
import { keepLoaded } from './keep-loaded.ts';
import { placeExactly, unhideApp, windowOptions } from './platform.ts';
import { TICKER_URL } from './security.ts';
import { applyTheme } from './theme.ts';

const WINDOW_TYPES: Partial<Record<NodeJS.Platform, string>> = {
  // A click on a panel does not activate the app.
  darwin: 'panel',
  // sway gives the keyboard even to a window that it does not manage, unless it is of such a type.
  linux: 'notification',
};

export class TickerWindow {
  readonly browser: BrowserWindow;

  constructor(bounds: Rect, theme: Theme) {
    const { platform } = process;
    this.browser = new BrowserWindow({
      ...windowOptions(platform, join(distFolder, 'preload.cjs')),
      ...bounds,
      title: 'Sidemind ticker',
      // On Linux this takes the window out of the window manager's hands, and cannot be set later.
      focusable: false,
      type: WINDOW_TYPES[platform],
      skipTaskbar: true,
      hasShadow: false,
      backgroundColor: applyTheme(theme),
    });
    this.browser.setAlwaysOnTop(true, platform === 'win32' ? 'pop-up-menu' : 'floating');
    this.browser.setVisibleOnAllWorkspaces(true, { skipTransformProcessType: true });
    keepLoaded(this.browser, TICKER_URL);
  }

  showAt(bounds: Rect, theme: Theme): void {
    const { browser } = this;
    browser.setBackgroundColor(applyTheme(theme));
    if (!sameRect(browser.getBounds(), bounds)) placeExactly(browser, bounds);
    unhideApp(app, Menu, process.platform);
    if (!browser.isVisible()) browser.showInactive();
    // Nothing else keeps it above a window that has been raised since.
    browser.moveTop();
  }

  hide(): void {
    if (this.browser.isVisible()) this.browser.hide();
  }
}
