// The daily puzzle, which follows from the date alone.
import { hashText } from '../base/text.ts';
import type { LogicPuzzle } from '../rules/puzzle-id.ts';
import { makePuzzle } from './puzzles.ts';

/** From Sunday. Monday is easy, Saturday is hard, and Sunday is a lock: digits that all differ. */
const LEVEL_BY_WEEKDAY = [9, 2, 3, 5, 7, 8, 10];

export function dailyLevel(date: string): number {
  return LEVEL_BY_WEEKDAY[new Date(date).getUTCDay()]!;
}

/**
 * The same for everyone on a date such as 2027-01-04. It depends on how puzzles are chosen, so a
 * test pins some dates, and a change to the techniques must keep them.
 */
export function dailyLogicPuzzle(date: string): LogicPuzzle {
  const level = dailyLevel(date);
  let draws = 0;
  return makePuzzle(level, (limit) => {
    draws++;
    return hashText(`sidemind daily puzzle ${date} ${draws}`) % limit;
  });
}
