// The window's place, size and zoom on the real monitors. The arithmetic is in geometry.ts.
import { type BrowserWindow, screen } from 'electron';
import { type Sentence, sentence } from '../../shared/base/sentence.ts';
import type { Settings } from '../../shared/play/settings.ts';
import type { Board } from '../../shared/rules/board.ts';
import {
  areaOf,
  carryOver,
  inCorner,
  moveInside,
  nextCorner,
  overlay,
  type Point,
  type Rect,
  sameRect,
  snapToEdges,
  workAreas,
} from './geometry.ts';
import { placeExactly } from './platform.ts';
import { fitTo } from './size.ts';

/** Linux does not say when a drag ends, so a pause this long counts as the drop. */
const DROP_MS = 120;
/** The left half of the title bar. Before the window has a size, this decides its monitor. */
const HANDLE = { width: 128, height: 24 };

/** What the window's size depends on. */
export interface Contents {
  readonly board: Board;
  readonly settings: Settings;
}

interface PlacementHost {
  contents(): Contents;
  /** While this is true, a move is the window manager's doing and not a drag. */
  managerMayMoveWindow(): boolean;
  /** The player has chosen a new place, which should be saved. */
  onHomeChanged(home: Point): void;
  /** The app has asked for the window to be moved. */
  onMoved(to: Point): void;
}

/** Chooses a place for the window, given its new size at its present place. */
type Position = (resized: Rect) => Rect;

export function currentAreas(): Rect[] {
  return workAreas(screen.getAllDisplays());
}

/** Where the window opens: as near to its last place as the monitors allow, or else top right. */
export function openingBounds(lastPlace: Point | null, { board, settings }: Contents): Rect {
  const anchor = lastPlace ? { ...lastPlace, ...HANDLE } : screen.getPrimaryDisplay().bounds;
  const area = areaOf(anchor, currentAreas());
  const { width, height } = fitTo(area, board, settings);
  if (lastPlace) return moveInside({ width, height, ...lastPlace }, area);
  return inCorner({ width, height }, area, 'top-right');
}

/** Sizes are always computed and never read back, because rounding would make the window grow. */
export class Placement {
  readonly #window: BrowserWindow;
  readonly #host: PlacementHost;
  /** Where the window is meant to be now. */
  #bounds: Rect;
  /** Where the player put it. A larger board may push it aside, and then it comes back here. */
  #home: Point;
  /** The ticker's bounds, while the window stands in for the ticker and not at its home. */
  #ticker: Rect | undefined;
  /** It is set from the moment that the window moves until that move has been looked at. */
  #dropTimer: NodeJS.Timeout | undefined;

  constructor(window: BrowserWindow, bounds: Rect, home: Point, host: PlacementHost) {
    this.#window = window;
    this.#host = host;
    this.#bounds = bounds;
    this.#home = home;
    host.onHomeChanged(home);

    window.on('move', () => {
      clearTimeout(this.#dropTimer);
      this.#dropTimer = setTimeout(() => this.#snapAfterDrag(), DROP_MS);
    });
    window.on('close', () => this.#adoptDrag());
    screen.on('display-added', () => this.refit());
    screen.on('display-removed', () => this.refit());
    screen.on('display-metrics-changed', () => this.refit());
  }

  get place(): Rect {
    return this.#bounds;
  }

  /** Sizes the window for its contents and brings it wholly into view. */
  refit(): void {
    this.#adoptDrag();
    const ticker = this.#ticker;
    const area = areaOf(ticker ?? this.#bounds, currentAreas());
    if (ticker) this.#fit(area, (resized) => overlay(resized, ticker, area));
    else this.#fit(area, (resized) => moveInside({ ...resized, ...this.#home }, area));
  }

  /** Goes to where the ticker is or, given none, back home. */
  standIn(ticker: Rect | undefined): void {
    this.#adoptDrag();
    if (this.#ticker) this.#bounds = { ...this.#bounds, ...this.#home };
    this.#ticker = ticker;
    this.refit();
  }

  /** Moves to the next monitor, or to the next corner of the only one. Returns where, in words. */
  jump(): Sentence {
    this.#adoptDrag();
    const areas = currentAreas();
    const from = areaOf(this.#bounds, areas);
    const nextIndex = (areas.indexOf(from) + 1) % areas.length;
    const to = areas[nextIndex] ?? from;
    if (to === from) {
      this.#moveHome(from, (resized) => nextCorner(resized, from));
      return sentence('window-jumped-to-corner');
    }
    this.#changeMonitor(from, to);
    return sentence('window-jumped-to-monitor', { number: nextIndex + 1, count: areas.length });
  }

  /** Moves to the monitor that has this point. */
  comeTo(point: Point): void {
    this.#adoptDrag();
    const areas = currentAreas();
    const from = areaOf(this.#bounds, areas);
    const to = areaOf({ ...point, width: 1, height: 1 }, areas);
    if (to !== from) this.#changeMonitor(from, to);
  }

  #changeMonitor(from: Rect, to: Rect): void {
    this.#moveHome(to, (resized) => carryOver(this.#bounds, from, to, resized));
  }

  /** Moves the window, and makes that place its home. */
  #moveHome(area: Rect, position: Position): void {
    this.#fit(area, position);
    this.#setHome(this.#bounds);
  }

  /** Gives the window the size and zoom that suit this area, and puts it where `position` says. */
  #fit(area: Rect, position: Position): void {
    if (this.#window.isDestroyed()) return;
    const { board, settings } = this.#host.contents();
    const { zoom, width, height } = fitTo(area, board, settings);
    this.#bounds = position({ ...this.#bounds, width, height });
    this.#window.webContents.setZoomFactor(zoom);
    if (sameRect(this.#window.getBounds(), this.#bounds)) return;
    placeExactly(this.#window, this.#bounds);
    this.#host.onMoved(this.#bounds);
  }

  #setHome({ x, y }: Point): void {
    this.#home = { x, y };
    this.#ticker = undefined;
    this.#host.onHomeChanged(this.#home);
  }

  /** If the player has just dragged the window, makes that its home. Returns whether they had. */
  #adoptDrag(): boolean {
    if (!this.#dropTimer || this.#window.isDestroyed()) return false;
    if (this.#host.managerMayMoveWindow()) return false;
    clearTimeout(this.#dropTimer);
    this.#dropTimer = undefined;

    const { x, y } = this.#window.getBounds();
    // At a fractional scale, a place that we set can read back a pixel short.
    const stayed = Math.abs(x - this.#bounds.x) <= 1 && Math.abs(y - this.#bounds.y) <= 1;
    if (stayed || this.#window.isMinimized()) return false;
    this.#bounds = { ...this.#bounds, x, y };
    this.#setHome(this.#bounds);
    return true;
  }

  #snapAfterDrag(): void {
    const wasDragged = this.#adoptDrag();
    if (!wasDragged) return;
    const area = areaOf(this.#bounds, currentAreas());
    this.#moveHome(area, (resized) => snapToEdges(resized, area));
  }
}
