import { formatLocalTime, type LocalTime } from '../../shared/calendar.ts';

export function localNow(): LocalTime {
  const now = new Date();
  return formatLocalTime(now.getTime(), -now.getTimezoneOffset());
}
