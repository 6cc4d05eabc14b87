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
  const area = place ? areaOf({ ...fitTo(primary, board, settings), ...place }, areas()) : primary;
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
  readonly #onMove: (place: Point) => unknown;
  #bounds: Rect;
  #dropTimer: NodeJS.Timeout | undefined;

  constructor(
    window: BrowserWindow,
    bounds: Rect,
    contents: () => Contents,
    onPlaced: (place: Point) => void,
    onMove: (place: Point) => unknown,
  ) {
    this.#onMove = onMove;
    this.#window = window;
    this.#bounds = bounds;
    this.#contents = contents;
    this.#onPlaced = onPlaced;
    window.on('move', () => {
      clearTimeout(this.#dropTimer);
      this.#dropTimer = setTimeout(() => this.#dropped(), DROP_MS);
    });
    window.on('close', () => this.#catchUp());
    screen.on('display-added', () => this.refit());
    screen.on('display-removed', () => this.refit());
    screen.on('display-metrics-changed', () => this.refit());
  }

  /** Sizes the window for its contents and brings it wholly into view. */
  refit(): void {
    this.#catchUp();
    const area = areaOf(this.#bounds, areas());
    this.#place(area, (sized) => moveInside(sized, area));
  }

  /** i3 and sway move a window as they take it over, which is no drag by the player. */
  async holdThrough(takeOver: Promise<void>): Promise<void> {
    const bounds = this.#bounds;
    await takeOver;
    if (this.#window.isDestroyed()) return;
    this.#remember(bounds);
    await this.#move();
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
    this.#carry(areaOf(this.#bounds, all), areaOf({ ...point, width: 1, height: 1 }, all));
  }

  #carry(from: Rect, to: Rect): void {
    this.#place(to, (sized) => carryOver(this.#bounds, from, to, sized));
  }

  #place(area: Rect, position: (sized: Rect) => Rect): void {
    if (this.#window.isDestroyed()) return;
    const { board, settings } = this.#contents();
    const { zoom, width, height } = fitTo(area, board, settings);
    this.#remember(position({ ...this.#bounds, width, height }));
    this.#window.webContents.setZoomFactor(zoom);
    if (!sameRect(this.#window.getBounds(), this.#bounds)) void this.#move();
  }

  async #move(): Promise<void> {
    placeExactly(this.#window, this.#bounds);
    await this.#onMove(this.#bounds);
  }

  #remember(bounds: Rect): void {
    this.#bounds = bounds;
    this.#onPlaced({ x: bounds.x, y: bounds.y });
  }

  /** Takes note of a drag that has not been handled yet. Returns whether there was one. */
  #catchUp(): boolean {
    if (!this.#dropTimer || this.#window.isDestroyed()) return false;
    clearTimeout(this.#dropTimer);
    this.#dropTimer = undefined;
    const { x, y } = this.#window.getBounds();
    if (this.#window.isMinimized() || (x === this.#bounds.x && y === this.#bounds.y)) return false;
    this.#remember({ ...this.#bounds, x, y });
    return true;
  }

  #dropped(): void {
    if (!this.#catchUp()) return;
    const area = areaOf(this.#bounds, areas());
    this.#place(area, (sized) => snapToEdges(sized, area));
  }
}
