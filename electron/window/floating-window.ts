import { join } from 'node:path';
import { app, BrowserWindow, nativeTheme } from 'electron';
import { CHANNELS, type Action } from '../../shared/bridge.ts';
import { InputError } from '../../shared/input-error.ts';
import { type Theme, THEMES } from '../../shared/settings.ts';
import type { View } from '../../shared/view.ts';
import { distFolder } from '../dist.ts';
import { PAGE_URL } from '../security.ts';
import type { Point } from './geometry.ts';
import { type Contents, openingBounds, Placement } from './placement.ts';
import { applyFloating, windowOptions } from './platform.ts';
import { pointerPosition } from './pointer.ts';
import { naturalSize } from './size.ts';

export const WAYLAND_LIMITS = 'Wayland lets no window float on top or jump. That needs XWayland.';

/** A page that dies as it loads must not be reloaded in a tight loop. */
const RELOAD_DELAY_MS = 250;

/** Sets the colour scheme, and returns the colour to show until the page has painted. */
function followTheme(theme: Theme): string {
  nativeTheme.themeSource = THEMES[theme].scheme;
  return nativeTheme.shouldUseDarkColors ? '#1b1d23' : '#f7f5f0';
}

/** The one window: showing it, hiding it, and keeping it in step with its contents. */
export class FloatingWindow {
  readonly browser: BrowserWindow;
  /** Settles once the window has been on screen. */
  readonly opened: Promise<void>;
  readonly canBePlaced = app.commandLine.getSwitchValue('ozone-platform') !== 'wayland';
  readonly #contents: () => Contents;
  readonly #placement: Placement;
  #applied = '';

  constructor(
    contents: () => Contents,
    place: Point | null,
    onPlaced: (place: Point) => void,
    background: boolean,
  ) {
    this.#contents = contents;
    const bounds = openingBounds(place, contents());
    this.browser = new BrowserWindow({
      ...windowOptions(process.platform, join(distFolder, 'preload.cjs')),
      ...bounds,
      backgroundColor: followTheme(contents().settings.theme),
      // Windows and macOS take the icon from the app itself.
      icon: process.platform === 'linux' ? join(distFolder, 'icon-256.png') : undefined,
    });
    void this.browser.loadURL(PAGE_URL);
    this.#placement = new Placement(this.browser, bounds, contents, onPlaced);

    const { webContents } = this.browser;
    // The zoom belongs to the page's origin, so it can be set only once that is known.
    webContents.on('did-navigate', () => this.#placement.refit());
    webContents.on('render-process-gone', () => {
      setTimeout(() => webContents.isDestroyed() || webContents.reload(), RELOAD_DELAY_MS);
    });
    this.browser.on('maximize', () => this.browser.unmaximize());
    // The first asking is slow, so it is done before anyone is waiting for the window to return.
    this.browser.once('hide', () => void pointerPosition());
    this.browser.once('minimize', () => void pointerPosition());
    this.opened = new Promise((resolve) => {
      // 'ready-to-show' never comes on some X11 desktops. The page's first message always does.
      webContents.once('ipc-message', () => {
        // The answer to that message goes out first, so the board is there for the first key.
        setImmediate(() => resolve(this.show({ focus: !background })));
      });
    });
  }

  get isShowing(): boolean {
    return this.browser.isVisible() && !this.browser.isMinimized();
  }

  draw(view: View): void {
    if (this.browser.isDestroyed()) return;
    this.#followSettings();
    this.browser.webContents.send(CHANNELS.view, view);
  }

  request(action: Action): void {
    this.browser.webContents.send(CHANNELS.request, action);
  }

  show({ focus = true } = {}): void {
    if (this.browser.isMinimized()) this.browser.restore();
    this.#placement.refit();
    if (focus) this.browser.show();
    else this.browser.showInactive();
    // A window manager forgets that a window was on top once it has been hidden.
    this.#float();
    if (focus) this.browser.focus();
  }

  /** Hides a window that is showing; brings any other to the monitor in use. */
  async toggle(): Promise<void> {
    if (this.isShowing) return this.hide();
    const pointer = await pointerPosition();
    if (this.browser.isDestroyed()) return;
    this.#placement.comeTo(pointer);
    this.show();
  }

  hide(): void {
    this.browser.hide();
    // macOS hands the keyboard back only when the whole app steps aside.
    if (process.platform === 'darwin') app.hide();
  }

  jump(): void {
    if (!this.canBePlaced) throw new InputError(WAYLAND_LIMITS);
    this.#placement.jump();
  }

  #float(): void {
    applyFloating(this.browser, process.platform, this.#contents().settings);
  }

  /** Most views change nothing about the window itself, and cost it nothing. */
  #followSettings(): void {
    const { board, settings } = this.#contents();
    const wanted = JSON.stringify([naturalSize(board, settings), settings]);
    if (wanted === this.#applied) return;
    this.#applied = wanted;
    this.browser.setBackgroundColor(followTheme(settings.theme));
    this.#float();
    this.#placement.refit();
  }
}
