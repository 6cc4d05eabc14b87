import { formatLocalTime, type LocalTime } from '../../shared/base/calendar.ts';

/** The time on this computer's clock, with its time zone's offset. */
export function localNow(agoMs = 0): LocalTime {
  const now = new Date(Date.now() - agoMs);
  return formatLocalTime(now.getTime(), -now.getTimezoneOffset());
}
