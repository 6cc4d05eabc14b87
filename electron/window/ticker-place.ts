// Where the ticker is. No window manager places or drags a window that cannot take the keyboard,
// so the app does both itself.
import { screen } from 'electron';
import { TICKER_SIZE } from '../../shared/protocol/ticker.ts';
import type { PreferencesStore } from '../store/preferences-store.ts';
import {
  areaOf,
  carryOver,
  inCorner,
  moveInside,
  nextArea,
  nextCorner,
  type Point,
  type Rect,
  snapToEdges,
} from './geometry.ts';
import { currentAreas } from './placement.ts';

/** This far down, it leaves a maximised window's title bar and its buttons free. */
const BELOW_TITLE_BAR = 40;

export class TickerPlace {
  readonly #preferences: PreferencesStore;
  /** How far it has been dragged, until it is dropped. */
  #dragged: Point | undefined;

  constructor(preferences: PreferencesStore) {
    this.#preferences = preferences;
  }

  get bounds(): Rect {
    const resting = this.#restingBounds();
    const { x, y } = this.#dragged ?? { x: 0, y: 0 };
    return { ...resting, x: Math.round(resting.x + x), y: Math.round(resting.y + y) };
  }

  drag(offset: Point): void {
    this.#dragged = offset;
  }

  drop(): void {
    const { bounds } = this;
    const area = areaOf(bounds, currentAreas());
    this.#dragged = undefined;
    this.#save(snapToEdges(moveInside(bounds, area), area));
  }

  /** Moves to the next monitor, or to the next corner of the only one. */
  jump(): void {
    const { bounds } = this;
    const areas = currentAreas();
    const from = areaOf(bounds, areas);
    const to = nextArea(from, areas);
    this.#save(to === from ? nextCorner(bounds, from) : carryOver(bounds, from, to));
  }

  /** The saved place is left as it is, so the ticker goes back once its monitor is plugged in again. */
  #restingBounds(): Rect {
    const { settings, tickerPlace } = this.#preferences;
    const width = Math.round((TICKER_SIZE.width * settings.size) / 100);
    const height = Math.round((TICKER_SIZE.height * settings.size) / 100);
    if (tickerPlace) {
      const saved = { ...tickerPlace, width, height };
      return moveInside(saved, areaOf(saved, currentAreas()));
    }
    // The top right is least likely to cover a shell's prompt, which is on the left and soon at the bottom.
    const area = areaOf(screen.getPrimaryDisplay().bounds, currentAreas());
    const corner = inCorner({ width, height }, area, 'top-right');
    return { ...corner, y: corner.y + BELOW_TITLE_BAR };
  }

  #save({ x, y }: Point): void {
    this.#preferences.setTickerPlace({ x, y });
  }
}
