import { once } from 'node:events';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { app, BrowserWindow, nativeTheme, screen } from 'electron';
import { type Theme, THEMES } from '../../shared/play/settings.ts';
import { CHANNELS, type Request } from '../../shared/protocol/bridge.ts';
import type { View } from '../../shared/protocol/view.ts';
import { distFolder } from '../system/dist.ts';
import type { Point } from './geometry.ts';
import { type Contents, openingBounds, Placement } from './placement.ts';
import { applyFloating, windowOptions } from './platform.ts';
import { Quirks } from './quirks.ts';
import { PAGE_URL } from './security.ts';
import { naturalSize } from './size.ts';
import { XServer } from './x-server.ts';

export const WAYLAND_LIMITS = 'Wayland lets no window float on top or jump. That needs XWayland.';
const NOT_MOVED = 'This desktop places windows itself, and would not let this one jump.';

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
  /** Connected only once the board has been drawn, and only on X11 or XWayland. */
  readonly xServer: Promise<XServer | undefined>;
  readonly #contents: () => Contents;
  readonly #placement: Placement;
  #quirks: Quirks | undefined;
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
    this.#placement = new Placement(
      this.browser,
      bounds,
      place ?? { x: bounds.x, y: bounds.y },
      contents,
      onPlaced,
      (to) => void this.#quirks?.moveOnSway(to),
    );

    const { webContents } = this.browser;
    // The zoom belongs to the page's origin, so it can be set only once that is known.
    webContents.on('did-navigate', () => this.#placement.refit());
    webContents.on('render-process-gone', () => {
      setTimeout(() => webContents.isDestroyed() || webContents.reload(), RELOAD_DELAY_MS);
    });
    this.browser.on('focus', () => this.browser.flashFrame(false));
    this.browser.on('maximize', () => this.browser.unmaximize());
    // 'ready-to-show' never comes on some X11 desktops. The page's first message always does.
    const drawn = once(webContents, 'ipc-message').then(() => setImmediate());
    const shown = drawn.then(() => this.#appear(!background));
    const onX11 = process.platform === 'linux' && this.canBePlaced;
    this.xServer = shown.then(() => (onX11 ? XServer.connect() : undefined));
    const connected = this.xServer.then((x) => {
      if (x && !this.browser.isDestroyed()) this.#quirks = new Quirks(x, this.browser);
    });
    this.opened = shown
      .then(() => this.#placement.holdThrough(connected))
      .then(() => this.#settle(!background));
  }

  get isShowing(): boolean {
    return this.browser.isVisible() && !this.browser.isMinimized();
  }

  get hasKeyboard(): boolean {
    return !this.browser.isDestroyed() && this.isShowing && this.browser.isFocused();
  }

  /** Fits the window to the board and the settings. It does nothing if neither has changed. */
  followContents(): void {
    if (this.browser.isDestroyed()) return;
    const { board, settings } = this.#contents();
    const wanted = JSON.stringify([naturalSize(board, settings), settings]);
    if (wanted === this.#applied) return;
    this.#applied = wanted;
    this.browser.setBackgroundColor(followTheme(settings.theme));
    this.#float();
    this.#placement.refit();
  }

  draw(view: View): void {
    if (this.browser.isDestroyed()) return;
    this.followContents();
    this.browser.webContents.send(CHANNELS.view, view);
  }

  request(request: Request): void {
    this.browser.webContents.send(CHANNELS.request, request);
  }

  async isInSight(): Promise<boolean> {
    return this.isShowing && !(await this.#quirks?.isOnAnotherWorkspace());
  }

  async show({ focus = true } = {}): Promise<void> {
    if (this.browser.isVisible() || this.browser.isMinimized())
      await this.#quirks?.comeToThisWorkspace();
    if (!focus && this.browser.isMinimized()) await this.#quirks?.unminimiseAndHide();
    this.#appear(focus);
    await this.#settle(focus);
  }

  /** Shows it on the monitor in use. */
  async comeToPointer(): Promise<void> {
    this.#placement.comeTo((await this.#quirks?.pointerNow()) ?? screen.getCursorScreenPoint());
    await this.show();
  }

  async minimise(): Promise<void> {
    this.browser.minimize();
    await this.#quirks?.hideIfNotMinimised();
  }

  hide(): void {
    if (this.browser.isDestroyed()) return;
    this.browser.hide();
    // macOS hands the keyboard back only when the whole app steps aside.
    if (process.platform === 'darwin') app.hide();
  }

  /** Resolves to where it went, in words. */
  async jump(): Promise<string> {
    if (!this.canBePlaced) throw new Error(WAYLAND_LIMITS);
    const { place, name } = this.#placement.jump();
    if (this.isShowing && (await this.#quirks?.cameTo(place)) === false) throw new Error(NOT_MOVED);
    return `Jumped to ${name}`;
  }

  #appear(focus: boolean): void {
    if (this.browser.isDestroyed()) return;
    if (focus && this.browser.isMinimized()) this.browser.restore();
    this.#placement.refit();
    if (focus) this.browser.show();
    else this.browser.showInactive();
    this.#float();
    if (focus) this.browser.focus();
  }

  /** A window manager forgets a hidden window, and has its own ideas about a new one. */
  async #settle(focus: boolean): Promise<void> {
    const quirks = this.#quirks;
    if (!quirks) return;
    await this.#placement.holdThrough(
      quirks.untilManaged().then(() => quirks.putBack(this.#placement.place)),
    );
    this.#float();
    await (focus ? quirks.insistOnKeyboard() : quirks.withdrawCallForAttention());
  }

  #float(): void {
    if (this.browser.isDestroyed()) return;
    const { settings } = this.#contents();
    applyFloating(this.browser, process.platform, settings);
    void this.#quirks?.stickOnSway(settings.everyWorkspace);
  }
}
