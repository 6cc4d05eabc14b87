import type { LocalTime } from '../base/calendar.ts';
import type { ClimbScores } from '../rules/climbs.ts';
import type { Game } from '../rules/game.ts';
import type { Rung } from '../rules/ladder.ts';
import type { LogicPuzzle } from '../rules/puzzle-id.ts';
import type { PuzzleResult } from '../rules/puzzle-result.ts';

interface StreakStatus {
  readonly streak: number;
  readonly replayed: boolean;
  readonly record?: 'guesses' | 'time';
}

/**
 * What the rules need from outside, since they have no clock, random source or files of their own.
 * The app passes in the real ones, and a test passes in its own.
 */
export interface World {
  now(): LocalTime;
  uniqueId(): string;
  /** Uniform, from 0 up to but not including `limit`. */
  randomBelow(limit: number): number;
  /** The streak that this game bears on. Nothing while the history has not been read. */
  streakOf(game: Game): StreakStatus | undefined;
  rung(): Rung;
  /** The level that this attempt at a puzzle took the player up to, if it did. */
  levelReachedBy(attemptId: string): number | undefined;
  climb(): ClimbScores;
  /** The results of the puzzles of every climb. */
  climbResults(): readonly PuzzleResult[];
  makePuzzle(level: number): LogicPuzzle;
  /** A missed puzzle whose time has come, shuffled. It is handed out only once. */
  takePuzzleDueBack(): LogicPuzzle | undefined;
  dailyPuzzleStreak(): number;
  /** Whether this attempt is at a puzzle that the player had finished before. */
  isPuzzleReplay(attemptId: string): boolean;
}
