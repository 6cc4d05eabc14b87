// What is recorded of a puzzle, and which record counts if two computers have each made one.
import * as v from 'valibot';
import type { LocalTime } from '../base/calendar.ts';
import * as schema from '../base/schemas.ts';

export const PUZZLE_OUTCOMES = ['solved', 'missed', 'gave-up'] as const;

/** A puzzle's place in a climb. Steps are counted from zero, and a skipped puzzle takes one. */
export const climbStepSchema = v.object({
  id: v.pipe(schema.text, v.nonEmpty()),
  step: schema.count,
  skipped: v.optional(v.boolean()),
});

export type ClimbStep = v.InferOutput<typeof climbStepSchema>;

/** What came of the one try at a puzzle that counts. */
export interface PuzzleResult {
  /** The attempt's ID. The puzzle's own is `puzzle`. */
  readonly id: string;
  readonly puzzle: string;
  readonly level: number;
  readonly outcome: (typeof PUZZLE_OUTCOMES)[number];
  readonly assisted: boolean;
  readonly finished: LocalTime;
  readonly activeMs: number;
  /** Those that its simplest proof uses. Sidemind 1.0 did not store them. */
  readonly techniques?: readonly string[];
  /** The date whose daily puzzle it was, if it was started on that date. */
  readonly daily?: string;
  readonly climb?: ClimbStep;
}

/** Help is left out, so that marking a result as assisted does not change its place. */
function tieBreaker(result: PuzzleResult): string {
  const { id, puzzle, level, outcome, finished, activeMs, techniques, daily, climb } = result;
  const step = [climb?.id, climb?.step, climb?.skipped];
  return [activeMs, daily, finished, id, level, outcome, puzzle, techniques, step].join(' ');
}

/** The earlier result comes first. A tie is broken in a way that does not depend on their order. */
export function compareResults(a: PuzzleResult, b: PuzzleResult): number {
  const byTime = Date.parse(a.finished) - Date.parse(b.finished);
  // Sidemind 1.0 exported a result without the fields that it did not know.
  const byFields = Object.keys(b).length - Object.keys(a).length;
  return byTime || byFields || (tieBreaker(a) < tieBreaker(b) ? -1 : 1);
}

/** Out of one or more copies of an attempt, the first stands. It is assisted if any copy is. */
export function combineResults(copies: readonly PuzzleResult[]): PuzzleResult {
  const first = copies.reduce((a, b) => (compareResults(a, b) < 0 ? a : b));
  const assisted = copies.some((copy) => copy.assisted);
  return assisted === first.assisted ? first : { ...first, assisted };
}
