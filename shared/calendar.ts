/** A moment with the player's offset from UTC, such as 2026-03-29T09:30:00.000+02:00. */
export type LocalTime = string;

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

export function formatLocalTime(instant: number, offsetMinutes: number): LocalTime {
  const clock = new Date(instant + offsetMinutes * MINUTE).toISOString().slice(0, -1);
  const offset = new Date(Math.abs(offsetMinutes) * MINUTE).toISOString().slice(11, 16);
  return `${clock}${offsetMinutes < 0 ? '-' : '+'}${offset}`;
}

export function isLocalTime(text: string): boolean {
  return (
    /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}[+-]\d\d:\d\d$/.test(text) &&
    !Number.isNaN(Date.parse(text))
  );
}

/** The date on the player's own calendar. */
export function dateOf(time: LocalTime): string {
  return time.slice(0, 10);
}

/** Counts calendar dates, so a day of 23 or 25 hours is still one. */
export function dayOf(time: LocalTime): number {
  return Date.parse(dateOf(time)) / DAY;
}

/** The day that `time` would have fallen on, had the player stayed in the zone of `earlier`. */
export function dayInZoneOf(time: LocalTime, earlier: LocalTime): number {
  const offset = Date.parse(`${earlier.slice(0, -6)}Z`) - Date.parse(earlier);
  return Math.floor((Date.parse(time) + offset) / DAY);
}
