// How the dailies of the last week went.
import { dateOf, dayOf, type LocalTime } from '../base/calendar.ts';

const DAYS_SHOWN = 7;
const MS_IN_A_DAY = 86_400_000;

export interface Day {
  readonly date: string;
  /** `won` is an unaided win, and `played` any other ending. */
  readonly outcome: 'won' | 'played' | 'none';
}

/** The last seven dates, ending with today's. */
export function lastWeek(
  dailies: readonly { readonly started: LocalTime; readonly won: boolean }[],
  now: LocalTime,
): Day[] {
  return Array.from({ length: DAYS_SHOWN }, (_, index) => {
    const day = dayOf(now) - DAYS_SHOWN + 1 + index;
    // `dayOf` numbers a local date as if it were a date in UTC, so going back through UTC gives that same date.
    const date = dateOf(new Date(day * MS_IN_A_DAY).toISOString());
    const daily = dailies.find(({ started }) => dateOf(started) === date);
    if (!daily) return { date, outcome: 'none' };
    return { date, outcome: daily.won ? 'won' : 'played' };
  });
}
