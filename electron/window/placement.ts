// The window's place, size and zoom on the real monitors. The arithmetic is in geometry.ts.
import { type BrowserWindow, screen } from 'electron';
import { debounce } from 'es-toolkit';
import { type Sentence, sentence } from '../../shared/base/sentence.ts';
import type { Settings } from '../../shared/play/settings.ts';
import type { Board } from '../../shared/rules/board.ts';
import {
  areaOf,
  carryOver,
  inCorner,
  moveInside,
  nextArea,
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
  onRestingPlaceChanged(restingPlace: Point): void;
  /** The app has asked for the window to be moved. */
  onMoved(to: Point): void;
}

/** Chooses a place for the window, given its new size at its present place. */
type Placer = (resized: Rect) => Rect;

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
  #restingPlace: Point;
  /** The ticker's bounds, while the window stands in for the ticker and not at its resting place. */
  #ticker: Rect | undefined;
  /** True from the moment that the window moves until that move has been looked at. */
  #hasMoved = false;
  readonly #snapOnceDropped = debounce(() => this.#snapAfterDrag(), DROP_MS);

  constructor(window: BrowserWindow, bounds: Rect, restingPlace: Point, host: PlacementHost) {
    this.#window = window;
    this.#host = host;
    this.#bounds = bounds;
    this.#restingPlace = restingPlace;
    host.onRestingPlaceChanged(restingPlace);

    window.on('move', () => {
      this.#hasMoved = true;
      this.#snapOnceDropped();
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
    else this.#fit(area, (resized) => moveInside({ ...resized, ...this.#restingPlace }, area));
  }

  /** Goes to where the ticker is or, given none, back to its resting place. */
  standIn(ticker: Rect | undefined): void {
    this.#adoptDrag();
    if (this.#ticker) this.#bounds = { ...this.#bounds, ...this.#restingPlace };
    this.#ticker = ticker;
    this.refit();
  }

  /** Moves to the next monitor, or to the next corner of the only one. Returns where, in words. */
  jump(): Sentence {
    this.#adoptDrag();
    const areas = currentAreas();
    const from = areaOf(this.#bounds, areas);
    const to = nextArea(from, areas);
    if (to === from) {
      this.#moveForGood(from, (resized) => nextCorner(resized, from));
      return sentence('window-jumped-to-corner');
    }
    this.#changeMonitor(from, to);
    const number = areas.indexOf(to) + 1;
    return sentence('window-jumped-to-monitor', { number, count: areas.length });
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
    this.#moveForGood(to, (resized) => carryOver(this.#bounds, from, to, resized));
  }

  /** Moves the window, and makes that place its resting place. */
  #moveForGood(area: Rect, placer: Placer): void {
    this.#fit(area, placer);
    this.#setRestingPlace(this.#bounds);
  }

  /** Gives the window the size and zoom that suit this area, and puts it where `placer` says. */
  #fit(area: Rect, placer: Placer): void {
    if (this.#window.isDestroyed()) return;
    const { board, settings } = this.#host.contents();
    const { zoom, width, height } = fitTo(area, board, settings);
    this.#bounds = placer({ ...this.#bounds, width, height });
    this.#window.webContents.setZoomFactor(zoom);
    if (sameRect(this.#window.getBounds(), this.#bounds)) return;
    placeExactly(this.#window, this.#bounds);
    this.#host.onMoved(this.#bounds);
  }

  #setRestingPlace({ x, y }: Point): void {
    this.#restingPlace = { x, y };
    this.#ticker = undefined;
    this.#host.onRestingPlaceChanged(this.#restingPlace);
  }

  /** If the player has just dragged the window, makes that its resting place. Returns whether they had. */
  #adoptDrag(): boolean {
    if (!this.#hasMoved || this.#window.isDestroyed()) return false;
    if (this.#host.managerMayMoveWindow()) return false;
    this.#hasMoved = false;

    const { x, y } = this.#window.getBounds();
    // At a fractional scale, a place that we set can read back a pixel short.
    const stayed = Math.abs(x - this.#bounds.x) <= 1 && Math.abs(y - this.#bounds.y) <= 1;
    if (stayed || this.#window.isMinimized()) return false;
    this.#bounds = { ...this.#bounds, x, y };
    this.#setRestingPlace(this.#bounds);
    return true;
  }

  #snapAfterDrag(): void {
    const wasDragged = this.#adoptDrag();
    if (!wasDragged) return;
    const area = areaOf(this.#bounds, currentAreas());
    this.#moveForGood(area, (resized) => snapToEdges(resized, area));
  }
}
