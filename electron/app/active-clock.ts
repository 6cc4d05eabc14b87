/** A longer pause between moves means that the player has walked away. */
const LONGEST_PAUSE_MS = 60_000;

/** Measures the time that the window is in use. It runs no timer. */
export class ActiveClock {
  readonly #now: () => number;
  /** Undefined while the window is not in use. */
  #since: number | undefined;

  constructor(now = (): number => performance.now()) {
    this.#now = now;
  }

  /** The time in use since the last call; `inUse` says whether to go on counting. */
  take(inUse = this.#since !== undefined): number {
    const now = this.#now();
    const elapsed = now - (this.#since ?? now);
    this.#since = inUse ? now : undefined;
    return Math.round(Math.min(elapsed, LONGEST_PAUSE_MS));
  }
}
