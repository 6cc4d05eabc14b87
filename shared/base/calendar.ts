import { InputError } from './input-error.ts';
import { quote } from './text.ts';

/** A moment with the player's offset from UTC, such as 2026-03-29T09:30:00.000+02:00. */
export type LocalTime = string;

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

export function formatLocalTime(instant: number, offsetMinutes: number): LocalTime {
  const clock = new Date(instant + offsetMinutes * MINUTE).toISOString().slice(0, -1);
  const offset = new Date(Math.abs(offsetMinutes) * MINUTE).toISOString().slice(11, 16);
  return `${clock}${offsetMinutes < 0 ? '-' : '+'}${offset}`;
}

const OUR_SPELLING = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}[+-]\d\d:\d\d$/;

function respell(text: string): string | undefined {
  const [, date, clock, fraction = '', hours = '+00', minutes = '00'] =
    /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d:\d\d)(?:\.(\d+))?(?:Z|([+-]\d\d):?(\d\d))$/.exec(text) ?? [];
  return date && `${date}T${clock}.${fraction.padEnd(3, '0').slice(0, 3)}${hours}:${minutes}`;
}

/** Reads any RFC 3339 spelling, since other tools respell times when they re-save a file. */
export function parseLocalTime(text: string): LocalTime {
  const time = OUR_SPELLING.test(text) ? text : respell(text);
  if (!time || Number.isNaN(Date.parse(time)))
    throw new InputError(`${quote(text)} is not a time with a UTC offset`);
  return time;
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
