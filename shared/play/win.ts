// What the window makes of a win. The game's result says the same in words.
import { dateOf } from '../base/calendar.ts';
import { type Sentence, sentence } from '../base/sentence.ts';
import type { World } from './world.ts';

export interface Badge {
  readonly kind: 'unaided' | 'streak' | 'record' | 'plain';
  readonly label: Sentence;
}

export interface Win {
  /** A milestone is a new level or a record. A plain win had help, or does not count. */
  readonly rank: 'plain' | 'unaided' | 'milestone';
  readonly heading: Sentence;
  readonly badges: readonly Badge[];
  /** The marks towards the next level, if this win earned the newest of them. */
  readonly marks?: number;
  readonly footnote?: Sentence;
}

export const UNAIDED: Badge = { kind: 'unaided', label: sentence('win-unaided') };

export function plainWin(heading: Sentence, why: 'assisted' | 'replay' | 'late'): Win {
  return { rank: 'plain', heading, badges: [{ kind: 'plain', label: sentence(`win-${why}`) }] };
}

/** One win is not yet a streak worth a badge. */
export function streakBadges(streak: number, isDaily: boolean): Badge[] {
  if (streak < 2) return [];
  const label = sentence(isDaily ? 'win-daily-streak' : 'win-streak', { streak });
  return [{ kind: 'streak', label }];
}

/** When the next daily comes, if `date` is today's. A countdown would need a timer at rest. */
export function nextDaily(date: string | undefined, world: World): Sentence | undefined {
  return date && date === dateOf(world.now()) ? sentence('daily-next') : undefined;
}
