/** Node fires a timer at once if its delay is longer than this. */
const LONGEST_DELAY_MS = 2 ** 31 - 1;

/** One timer that can be set again. Times are by `performance.now()`, which no change of clock moves. */
export class Alarm {
  readonly #ring: () => void;
  #timer: NodeJS.Timeout | undefined;

  constructor(ring: () => void) {
    this.#ring = ring;
  }

  /** With Infinity, no timer runs. */
  set(time: number): void {
    clearTimeout(this.#timer);
    if (time === Infinity) return;
    const delayMs = Math.min(Math.ceil(time - performance.now()), LONGEST_DELAY_MS);
    this.#timer = setTimeout(this.#ring, Math.max(0, delayMs));
  }
}
