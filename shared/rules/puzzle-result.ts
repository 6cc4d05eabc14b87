import type { LocalTime } from '../base/calendar.ts';

export const PUZZLE_OUTCOMES = ['solved', 'missed', 'gave-up'] as const;

/** What came of the one try at a puzzle that counts. */
export interface PuzzleResult {
  /** This attempt's own. */
  readonly id: string;
  readonly puzzle: string;
  readonly level: number;
  readonly outcome: (typeof PUZZLE_OUTCOMES)[number];
  readonly assisted: boolean;
  readonly finished: LocalTime;
  readonly activeMs: number;
}
