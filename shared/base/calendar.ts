// Times as the player's own clock and calendar show them.
import { InputError } from './input-error.ts';
import { quote } from './text.ts';

/** A moment with the player's offset from UTC, such as 2026-03-29T09:30:00.000+02:00. */
export type LocalTime = string;

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;
/** No time zone is further from UTC than this many minutes. */
const LARGEST_OFFSET = 14 * 60;

export function formatLocalTime(instant: number, offsetMinutes: number): LocalTime {
  // A computer can be set to a made-up zone, and what we write must still be readable.
  const minutes = Math.max(-LARGEST_OFFSET, Math.min(LARGEST_OFFSET, offsetMinutes));
  const clock = new Date(instant + minutes * MINUTE).toISOString().slice(0, -1);
  const offset = new Date(Math.abs(minutes) * MINUTE).toISOString().slice(11, 16);
  return `${clock}${minutes < 0 ? '-' : '+'}${offset}`;
}

/** As `formatLocalTime` writes it. */
const OUR_SPELLING = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}[+-]\d\d:\d\d$/;
/** Also allows a space for the T, any fraction or none, and an offset written as Z or +0200. */
const ANY_SPELLING = /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d:\d\d)(?:\.(\d+))?(?:Z|([+-]\d\d):?(\d\d))$/;

function respell(text: string): string | undefined {
  const match = ANY_SPELLING.exec(text);
  if (!match) return undefined;
  const [, date, clock, fraction = '', offsetHours = '+00', offsetMinutes = '00'] = match;
  const milliseconds = fraction.padEnd(3, '0').slice(0, 3);
  return `${date}T${clock}.${milliseconds}${offsetHours}:${offsetMinutes}`;
}

/** Where each field starts in a `LocalTime`. */
const AT = { month: 5, day: 8, hour: 11, minute: 14, second: 17, zoneHour: 24, zoneMinute: 27 };

const ZERO = '0'.charCodeAt(0);

/** It makes no new string, as it runs many times for each line of the history. */
function twoDigitsAt(time: string, index: number): number {
  const tens = time.charCodeAt(index) - ZERO;
  const units = time.charCodeAt(index + 1) - ZERO;
  return tens * 10 + units;
}

/** `Date.parse` cannot tell: it reads 31 February as 3 March. */
function hasRealDate(time: string): boolean {
  const month = twoDigitsAt(time, AT.month);
  const day = twoDigitsAt(time, AT.day);
  if (month < 1 || month > 12 || day < 1) return false;
  return day <= 28 || new Date(dateOf(time)).getUTCDate() === day;
}

function hasRealClock(time: string): boolean {
  return (
    twoDigitsAt(time, AT.hour) < 24 &&
    twoDigitsAt(time, AT.minute) < 60 &&
    twoDigitsAt(time, AT.second) < 60
  );
}

function hasRealOffset(time: string): boolean {
  const hours = twoDigitsAt(time, AT.zoneHour);
  const minutes = twoDigitsAt(time, AT.zoneMinute);
  return minutes < 60 && hours * 60 + minutes <= LARGEST_OFFSET;
}

/** Reads any RFC 3339 spelling, since other tools respell times when they re-save a file. */
export function parseLocalTime(text: string): LocalTime {
  const time = OUR_SPELLING.test(text) ? text : respell(text);
  if (!time) throw new InputError(`${quote(text)} is not a time with a UTC offset`);
  if (!hasRealDate(time)) throw new InputError(`there is no date ${quote(dateOf(time))}`);
  if (!hasRealClock(time)) {
    throw new InputError(`there is no time of day ${quote(time.slice(11, 19))}`);
  }
  if (!hasRealOffset(time)) throw new InputError(`there is no UTC offset ${quote(time.slice(23))}`);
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
  const clockAsUtc = `${earlier.slice(0, -6)}Z`;
  const offset = Date.parse(clockAsUtc) - Date.parse(earlier);
  return Math.floor((Date.parse(time) + offset) / DAY);
}
