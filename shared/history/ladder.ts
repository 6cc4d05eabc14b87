// What is worked out from the player's puzzle results: their rung on the ladder of levels, their daily
// streak, the missed puzzles that are due back, and the level that fits a wait.
import { dateOf, dayOf, type LocalTime } from '../base/calendar.ts';
import { MARKS_PER_LEVEL, type Rung } from '../rules/ladder.ts';
import { parsePuzzleId, shuffled, TOP_LEVEL } from '../rules/puzzle-id.ts';
import type { PuzzleResult } from '../rules/puzzle-result.ts';
import { streakAfter, type Streak } from './tally.ts';

const TOP_LEVEL_IN_1_0 = 8;
const DAYS_UNTIL_A_MISS_RETURNS = 3;
const TIMES_REMEMBERED = 5;

/** Estimates of how long each level takes, from level 1. They stand in until the player has solved one. */
const USUAL_SECONDS = [20, 35, 60, 80, 100, 130, 160, 190, 200, 240, 270, 300];

export function isUnaided({ outcome, assisted }: PuzzleResult): boolean {
  return outcome === 'solved' && !assisted;
}

/** In Sidemind 1.0 one result moved the player up or down. Its results still do, so that upgrading costs no level. */
function levelAfterOldResult(level: number, result: PuzzleResult): number {
  if (isUnaided(result)) return Math.max(level, Math.min(TOP_LEVEL_IN_1_0, result.level + 1));
  const isMiss = result.outcome !== 'solved' && result.level <= level;
  return isMiss ? Math.max(1, level - 1) : level;
}

/** `results` are first attempts, earliest first. */
export function rungOf(results: readonly PuzzleResult[]): Rung & { bestLevel: number } {
  let level = 1;
  let bestLevel = 1;
  /** The levels of the puzzles that have earned this level's marks. */
  let marks: number[] = [];
  let hasUpgraded = false;

  for (const result of results) {
    // Only results from 1.1 on list their techniques.
    hasUpgraded ||= result.techniques !== undefined;
    if (!hasUpgraded) level = levelAfterOldResult(level, result);
    else if (isUnaided(result) && result.level >= level) marks.push(result.level);

    if (marks.length >= MARKS_PER_LEVEL && level < TOP_LEVEL) {
      // Three solves above one's level skip the levels in between.
      level = Math.min(TOP_LEVEL, Math.min(...marks) + 1);
      marks = [];
    }
    bestLevel = Math.max(bestLevel, level);
  }
  return { level, bestLevel, marks: Math.min(marks.length, MARKS_PER_LEVEL) };
}

/** The level that the result with this ID took the player up to, if it did. */
export function levelReachedBy(results: readonly PuzzleResult[], id: string): number | undefined {
  const index = results.findIndex((result) => result.id === id);
  if (index < 0) return undefined;
  const { level } = rungOf(results.slice(0, index + 1));
  return level > rungOf(results.slice(0, index)).level ? level : undefined;
}

/** Dates in a row whose daily puzzle was solved unaided. One that is played late does not count. */
export function dailyPuzzleStreak(results: readonly PuzzleResult[], now: LocalTime): Streak {
  const outcomes = new Map<number, boolean>();
  for (const result of results) {
    if (result.daily) outcomes.set(dayOf(result.daily), isUnaided(result));
  }
  let streak: Streak = { current: 0, best: 0 };
  let previous = -Infinity;
  for (const day of [...outcomes.keys()].sort((a, b) => a - b)) {
    if (day - previous > 1) streak = streakAfter(streak, false);
    streak = streakAfter(streak, outcomes.get(day)!);
    previous = day;
  }
  return dayOf(now) - previous > 1 ? streakAfter(streak, false) : streak;
}

/** The IDs of the missed puzzles that are due back, shuffled. At most one comes back a day. */
export function puzzlesDueBack(results: readonly PuzzleResult[], now: LocalTime): string[] {
  const today = results.filter(({ finished }) => dateOf(finished) === dateOf(now));
  if (today.some(({ puzzle }) => parsePuzzleId(puzzle).isShuffled)) return [];
  const played = new Set(results.map(({ puzzle }) => puzzle));
  return results
    .filter(({ outcome }) => outcome !== 'solved')
    .filter(({ finished }) => dayOf(now) - dayOf(finished) >= DAYS_UNTIL_A_MISS_RETURNS)
    .map(({ puzzle }) => shuffled(parsePuzzleId(puzzle)).id)
    .filter((id) => !played.has(id));
}

/** The median of the player's last few times at a level. */
function usualMs(results: readonly PuzzleResult[], level: number): number {
  const times = results
    .filter((result) => result.level === level && isUnaided(result) && result.activeMs > 0)
    .slice(-TIMES_REMEMBERED)
    .map(({ activeMs }) => activeMs)
    .sort((a, b) => a - b);
  return times[Math.floor(times.length / 2)] ?? USUAL_SECONDS[level - 1]! * 1000;
}

/** The highest level, up to the player's own, that they usually solve within this time. */
export function levelThatFits(results: readonly PuzzleResult[], ms: number): number | undefined {
  for (let { level } = rungOf(results); level >= 1; level--) {
    if (usualMs(results, level) <= ms) return level;
  }
  return undefined;
}
