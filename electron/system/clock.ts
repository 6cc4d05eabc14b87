import { formatLocalTime, type LocalTime } from '../../shared/base/calendar.ts';

export function localNow(): LocalTime {
  const now = new Date();
  return formatLocalTime(now.getTime(), -now.getTimezoneOffset());
}
