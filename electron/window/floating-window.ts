// The board's window: showing it, hiding it, and keeping it in step with its contents.
import { once } from 'node:events';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { app, BrowserWindow, Menu, screen } from 'electron';
import { isEqual } from 'es-toolkit';
import { Failure } from '../../shared/base/refusal.ts';
import { type Sentence, sentence } from '../../shared/base/sentence.ts';
import { distFolder } from '../system/dist.ts';
import type { Point, Rect } from './geometry.ts';
import { GnomeShell } from './gnome-shell.ts';
import { keepLoaded } from './keep-loaded.ts';
import { type Contents, openingBounds, Placement } from './placement.ts';
import {
  applyFloating,
  hideWindow,
  isAppHidden,
  minimiseWindow,
  unhideApp,
  windowOptions,
} from './platform.ts';
import { Quirks } from './quirks.ts';
import { PAGE_URL } from './security.ts';
import { ShowingSequence } from './showing.ts';
import { naturalSize } from './size.ts';
import { applyTheme } from './theme.ts';
import { isNativeWayland } from './wayland.ts';
import { XServer } from './x-server.ts';

export const WAYLAND_LIMITS = sentence('window-wayland-limits');

export class FloatingWindow {
  readonly browser: BrowserWindow;
  readonly canBePlaced = !isNativeWayland();
  readonly #contents: () => Contents;
  readonly #placement: Placement;
  readonly #showing: ShowingSequence;
  /** These exist only on X11 and XWayland, and only once the window is prepared. */
  #xServer: XServer | undefined;
  #quirks: Quirks | undefined;
  #gnome: GnomeShell | undefined;
  /** Whether it was hidden before this showing. A window manager treats such a window as a new one. */
  #isNewToManager = false;
  /** The size and the settings that were last applied. */
  #applied: object | undefined;
  #isOverFullScreen = false;

  /** `place` is where the window was last left. */
  constructor(
    contents: () => Contents,
    place: Point | null,
    onPlaced: (place: Point) => void,
    startsHidden: boolean,
  ) {
    this.#contents = contents;
    const bounds = openingBounds(place, contents());
    this.browser = new BrowserWindow({
      ...windowOptions(process.platform, join(distFolder, 'preload.cjs')),
      ...bounds,
      backgroundColor: applyTheme(contents().settings.theme),
      // Windows and macOS take the icon from the app itself.
      icon: process.platform === 'linux' ? join(distFolder, 'icon-256.png') : undefined,
    });
    keepLoaded(this.browser, PAGE_URL);

    this.#showing = new ShowingSequence(
      {
        prepare: () => this.#prepare(),
        appear: () => this.#appear(),
        restorePlace: () => this.#restorePlace(),
        takeKeyboard: () => this.#takeKeyboard(),
      },
      startsHidden,
    );
    this.#placement = new Placement(this.browser, bounds, place ?? { x: bounds.x, y: bounds.y }, {
      contents,
      managerMayMoveWindow: () => this.#showing.managerMayMoveWindow,
      onRestingPlaceChanged: onPlaced,
      onMoved: (to) => void this.#quirks?.moveOnSway(to),
    });

    const { webContents } = this.browser;
    // The zoom belongs to the page's origin, so it can be set only once that is known.
    webContents.on('did-navigate', () => this.#placement.refit());
    this.browser.on('focus', () => this.browser.flashFrame(false));
    // On GNOME, the window had to stop staying on top in order to be minimised.
    this.browser.on('restore', () => this.#gnome && this.#float());
    this.browser.on('maximize', () => this.browser.unmaximize());
  }

  /** Resolves once the window is ready, and has been on screen unless it starts hidden. */
  get opened(): Promise<void> {
    return this.#showing.opened;
  }

  /** Whether it is neither hidden nor minimised. It may still be on another workspace. */
  get isShowing(): boolean {
    if (this.browser.isDestroyed() || isAppHidden(app, process.platform)) return false;
    return this.browser.isVisible() && !this.browser.isMinimized();
  }

  /**
   * Electron cannot control Windows' virtual desktops. GNOME would give a window that is on every
   * workspace the keyboard at each switch.
   */
  get canBeOnEveryWorkspace(): boolean {
    return process.platform !== 'win32' && !this.#gnome;
  }

  get hasKeyboard(): boolean {
    return this.isShowing && this.browser.isFocused();
  }

  /** Whether it is showing on the workspace in use. */
  async isInSight(): Promise<boolean> {
    return this.isShowing && !(await this.#quirks?.isOnAnotherWorkspace());
  }

  /** Fits the window to the board and the settings. It does nothing if neither has changed. */
  fitContents(): void {
    if (this.browser.isDestroyed()) return;
    const { board, settings } = this.#contents();
    const wanted = { size: naturalSize(board, settings), settings };
    if (isEqual(wanted, this.#applied)) return;
    this.#applied = wanted;
    this.browser.setBackgroundColor(applyTheme(settings.theme));
    this.#float();
    this.#placement.refit();
  }

  /** It always takes the keyboard, since it comes only when the player asks for it. */
  show(): Promise<void> {
    return this.#showing.show();
  }

  /** Chooses where it is next shown: in place of the ticker or, given none, at its own place. */
  standIn(ticker: Rect | undefined): void {
    this.#placement.standIn(ticker);
  }

  /** Shows it on the monitor that the pointer is on. */
  async comeToPointer(): Promise<void> {
    const onGnome = await this.#gnome?.pointersMonitor();
    const pointer = onGnome ? screen.screenToDipPoint(onGnome) : await this.#quirks?.pointerNow();
    this.#placement.comeTo(pointer ?? screen.getCursorScreenPoint());
    await this.show();
  }

  async minimise(): Promise<void> {
    this.#showing.putAway();
    if (this.#gnome) return this.#gnome.minimise();
    minimiseWindow(this.browser, app, process.platform);
    await this.#quirks?.hideIfNotMinimised();
  }

  hide(): void {
    if (this.browser.isDestroyed()) return;
    this.#showing.putAway();
    hideWindow(this.browser, app, process.platform);
  }

  /** Moves it to the next monitor, or the next corner of the only one, and says where it went. */
  async jump(): Promise<Sentence> {
    if (!this.canBePlaced) throw new Failure(WAYLAND_LIMITS);
    const announcement = this.#placement.jump();
    if (this.isShowing && this.#quirks) {
      const arrived = await this.#quirks.arrivesAt(this.#placement.place);
      if (!arrived) throw new Failure(sentence('window-jump-refused'));
    }
    return announcement;
  }

  // The steps of showing the window. showing.ts has their order.

  async #prepare(): Promise<void> {
    await Promise.all([this.#untilDrawn(), this.#connectToXServer()]);
  }

  async #untilDrawn(): Promise<void> {
    // On some X11 desktops 'ready-to-show' never comes, but the page's first message always does.
    await once(this.browser.webContents, 'ipc-message');
    // The app answers that message first, so the window does not appear empty.
    await setImmediate();
  }

  async #connectToXServer(): Promise<void> {
    if (process.platform !== 'linux' || !this.canBePlaced) return;
    // The page's process starts first, and this is done while it loads.
    await setImmediate();
    this.#xServer = await XServer.connect();
    if (!this.#xServer || this.browser.isDestroyed()) return;
    this.#quirks = new Quirks(this.#xServer, this.browser);
    this.#gnome = await GnomeShell.find(this.#xServer, this.#quirks.windowId);
    await this.#gnome?.keepOnTop(this.#contents().settings.alwaysOnTop);
    this.#float();
  }

  async #appear(): Promise<void> {
    const { browser } = this;
    if (browser.isDestroyed()) return;
    this.#isNewToManager = !browser.isVisible() && !browser.isMinimized();
    if (!this.#isNewToManager) await this.#quirks?.comeToThisWorkspace();
    if (browser.isDestroyed()) return;
    unhideApp(app, Menu, process.platform);
    // If GNOME already manages the window, it refuses Electron's request for the keyboard and shows
    // "Sidemind is ready". So we leave the asking to `#takeKeyboard`, which GNOME obeys.
    if (this.#gnome && !this.#isNewToManager) return this.#placement.refit();
    if (browser.isMinimized()) browser.restore();
    this.#placement.refit();
    browser.show();
    this.#float();
    browser.focus();
  }

  /** A window manager treats a window that was hidden as a new one, and may move it. */
  async #restorePlace(): Promise<void> {
    if (!this.#quirks) return;
    await this.#quirks.untilManaged();
    if (this.#isNewToManager) await this.#quirks.putBack(this.#placement.place);
  }

  async #takeKeyboard(): Promise<void> {
    if (!this.#quirks) return;
    // The window manager may have ignored the request to float, made before it took the window over.
    this.#float();
    await this.#quirks.insistOnKeyboard();
  }

  /** Applies the settings for staying on top and on every workspace. */
  #float(): void {
    if (this.browser.isDestroyed()) return;
    const { settings } = this.#contents();
    // On GNOME, Electron's ways of floating upset who gets the keyboard. `keepOnTop` has another way.
    this.#isOverFullScreen = applyFloating(
      this.browser,
      process.platform,
      this.#gnome ? { ...settings, alwaysOnTop: false, everyWorkspace: false } : settings,
      this.#isOverFullScreen,
    );
    void this.#gnome?.keepOnTop(settings.alwaysOnTop);
    void this.#quirks?.stickOnSway(settings.everyWorkspace);
  }
}
