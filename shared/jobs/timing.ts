// When a job counts as long, and when as overdue. Every part of Sidemind goes by these.

/** A wait of this length is worth a game. */
export const LONG_MS = 10_000;
/** `sidemind run` is asked for by name, so its job counts as long sooner than a typed one. */
export const RUN_AFTER_MS = 2000;
/** Nothing is known of a command before it has lasted this long. */
export const EARLIEST_MS = 1000;

export function isKnownToBeLong(usualMs: number | null): boolean {
  return usualMs !== null && usualMs >= LONG_MS;
}

/** Runs vary a little, so a job is overdue only after a twentieth more, and at least a second. */
export function overdueAfter(usualMs: number): number {
  return usualMs + Math.max(1000, usualMs / 20);
}

/** The age at which a job is long, if the player has chosen none. `unknownMs` is for a new command. */
export function longAfter(usualMs: number | null, unknownMs = LONG_MS): number {
  if (usualMs === null) return unknownMs;
  if (isKnownToBeLong(usualMs)) return Math.min(EARLIEST_MS, unknownMs);
  return Math.round(Math.max(unknownMs, overdueAfter(usualMs)));
}

/** From the text of `SIDEMIND_AFTER` or `--after`. Undefined unless that is a number of seconds, such as 5 or .5. */
export function parseAfter(seconds = ''): number | undefined {
  return /^(\d{1,6}\.?|\d{0,6}\.\d+)$/.test(seconds)
    ? Math.round(Number(seconds) * 1000)
    : undefined;
}
