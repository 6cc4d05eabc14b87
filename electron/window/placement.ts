import { type BrowserWindow, screen } from 'electron';
import type { Settings } from '../../shared/play/settings.ts';
import type { Board } from '../../shared/rules/board.ts';
import {
  areaOf,
  carryOver,
  inCorner,
  moveInside,
  nextCorner,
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

export interface Contents {
  readonly board: Board;
  readonly settings: Settings;
}

const areas = (): Rect[] => workAreas(screen.getAllDisplays());

/** Where a window opens: at its last place if a monitor is still there, else in view. */
export function openingBounds(place: Point | null, { board, settings }: Contents): Rect {
  const primary = areaOf(screen.getPrimaryDisplay().bounds, areas());
  const area = place ? areaOf({ ...place, width: 128, height: 24 }, areas()) : primary;
  const { width, height } = fitTo(area, board, settings);
  return place
    ? moveInside({ width, height, ...place }, area)
    : inCorner({ width, height }, area, true, false);
}

/** Keeps the window's place, size and zoom. Sizes are always computed, never read back. */
export class Placement {
  readonly #window: BrowserWindow;
  readonly #contents: () => Contents;
  readonly #onPlaced: (place: Point) => void;
  readonly #onMove: (place: Point) => void;
  #bounds: Rect;
  /** Where the player put it. A larger board may push it aside, and it comes back here. */
  #home: Point;
  #dropTimer: NodeJS.Timeout | undefined;
  #holds = 0;

  constructor(
    window: BrowserWindow,
    bounds: Rect,
    home: Point,
    contents: () => Contents,
    onPlaced: (place: Point) => void,
    onMove: (place: Point) => void,
  ) {
    this.#onMove = onMove;
    this.#window = window;
    this.#bounds = bounds;
    this.#home = home;
    this.#contents = contents;
    this.#onPlaced = onPlaced;
    onPlaced(home);
    window.on('move', () => {
      clearTimeout(this.#dropTimer);
      this.#dropTimer = setTimeout(() => this.#dropped(), DROP_MS);
    });
    window.on('close', () => this.#catchUp());
    screen.on('display-added', () => this.refit());
    screen.on('display-removed', () => this.refit());
    screen.on('display-metrics-changed', () => this.refit());
  }

  get place(): Point {
    return this.#bounds;
  }

  /** Sizes the window for its contents and brings it wholly into view. */
  refit(): void {
    this.#catchUp();
    const area = areaOf(this.#bounds, areas());
    this.#fit(area, (sized) => moveInside({ ...sized, ...this.#home }, area));
  }

  /** i3 and sway move a window as they take it over, which is no drag by the player. */
  async holdThrough(takeOver: Promise<void>): Promise<void> {
    this.#holds++;
    await takeOver.finally(() => this.#holds--);
  }

  jump(): { place: Point; name: string } {
    this.#catchUp();
    const all = areas();
    const from = areaOf(this.#bounds, all);
    const to = all[(all.indexOf(from) + 1) % all.length] ?? from;
    if (to === from) this.#place(from, (sized) => nextCorner(sized, from));
    else this.#carry(from, to);
    const name =
      to === from ? 'the next corner' : `monitor ${all.indexOf(to) + 1} of ${all.length}`;
    return { place: this.#bounds, name };
  }

  /** Moves to the monitor that has this point. */
  comeTo(point: Point): void {
    this.#catchUp();
    const all = areas();
    const [from, to] = [areaOf(this.#bounds, all), areaOf({ ...point, width: 1, height: 1 }, all)];
    if (to !== from) this.#carry(from, to);
  }

  #carry(from: Rect, to: Rect): void {
    this.#place(to, (sized) => carryOver(this.#bounds, from, to, sized));
  }

  #place(area: Rect, position: (sized: Rect) => Rect): void {
    this.#fit(area, position);
    this.#remember(this.#bounds);
  }

  #fit(area: Rect, position: (sized: Rect) => Rect): void {
    if (this.#window.isDestroyed()) return;
    const { board, settings } = this.#contents();
    const { zoom, width, height } = fitTo(area, board, settings);
    this.#bounds = position({ ...this.#bounds, width, height });
    this.#window.webContents.setZoomFactor(zoom);
    if (sameRect(this.#window.getBounds(), this.#bounds)) return;
    placeExactly(this.#window, this.#bounds);
    this.#onMove(this.#bounds);
  }

  #remember({ x, y }: Point): void {
    this.#home = { x, y };
    this.#onPlaced(this.#home);
  }

  /** Takes note of a drag that has not been handled yet. Returns whether there was one. */
  #catchUp(): boolean {
    if (!this.#dropTimer || this.#holds > 0 || this.#window.isDestroyed()) return false;
    clearTimeout(this.#dropTimer);
    this.#dropTimer = undefined;
    const { x, y } = this.#window.getBounds();
    // At a fractional scale, a place that was set reads back up to a pixel short.
    const stayed = Math.abs(x - this.#bounds.x) <= 1 && Math.abs(y - this.#bounds.y) <= 1;
    if (stayed || this.#window.isMinimized()) return false;
    this.#bounds = { ...this.#bounds, x, y };
    this.#remember(this.#bounds);
    return true;
  }

  #dropped(): void {
    if (!this.#catchUp()) return;
    const area = areaOf(this.#bounds, areas());
    this.#place(area, (sized) => snapToEdges(sized, area));
  }
}
