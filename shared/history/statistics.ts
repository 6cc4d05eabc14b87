// The figures that the Statistics page and `sidemind stats` show. All are derived from the history.
import { dateOf, dayInZoneOf, dayOf, type LocalTime } from '../base/calendar.ts';
import { type Board, boardKey } from '../rules/board.ts';
import { type PlayedGame, playedGame } from '../rules/game.ts';
import type { LeftOut } from './left-out.ts';
import {
  type BoardTally,
  type History,
  type Streak,
  streakAfter,
  type Tally,
  tallyOf,
  type Totals,
} from './tally.ts';

export interface RecentGame extends PlayedGame {
  readonly date: string;
  readonly daily: boolean;
  readonly assisted: boolean;
  readonly replayed: boolean;
}

/** Streaks, guesses and records count only games won unaided, at first sight of their code. */
export interface BoardStatistics extends Totals {
  readonly board: Board;
  readonly streak: Streak;
  readonly dailyStreak: Streak;
  /** Wins in one guess, in two, and so on. */
  readonly distribution: number[];
  readonly averageGuesses: number | null;
  readonly fastestMs: number | null;
  /** Newest first. */
  readonly recent: RecentGame[];
}

export interface Statistics extends Totals, LeftOut {
  /** Most played first. */
  readonly boards: BoardStatistics[];
}

/** Whether no day was missed in between. Flying east can skip a date, so the earlier zone's calendar counts too. */
function followsOn(time: LocalTime, earlier: LocalTime): boolean {
  return Math.min(dayOf(time), dayInZoneOf(time, earlier)) - dayOf(earlier) <= 1;
}

export function dailyStreakOf({ dailies }: BoardTally, now: LocalTime): Streak {
  // By date rather than by moment: flying west, an earlier date can be played later.
  const byDate = dailies.toSorted((a, b) => dayOf(a.started) - dayOf(b.started));
  let streak: Streak = { current: 0, best: 0 };
  for (const [index, { started, won }] of byDate.entries()) {
    streak = streakAfter(streak, won);
    const next = byDate[index + 1]?.started ?? now;
    if (!followsOn(next, started)) streak = { ...streak, current: 0 };
  }
  return streak;
}

function boardStatistics(tally: BoardTally, now: LocalTime): BoardStatistics {
  const { board, totals, streak, distribution, fastestMs, recent } = tally;
  const wins = distribution.reduce((sum, count) => sum + count, 0);
  const guesses = distribution.reduce((sum, count, i) => sum + count * (i + 1), 0);
  return {
    board,
    ...totals,
    streak,
    dailyStreak: dailyStreakOf(tally, now),
    distribution,
    averageGuesses: wins > 0 ? guesses / wins : null,
    fastestMs,
    recent: recent.toReversed().map(({ game, replayed }) => ({
      ...playedGame(game),
      date: dateOf(game.started),
      daily: game.origin === 'daily',
      assisted: game.assisted,
      replayed,
    })),
  };
}

function mostPlayedFirst(a: BoardStatistics, b: BoardStatistics): number {
  return b.played - a.played || boardKey(a.board).localeCompare(boardKey(b.board));
}

export function figuresOf({ boards, totals, skipped, newer }: Tally, now: LocalTime): Statistics {
  const figures = [...boards.values()].map((tally) => boardStatistics(tally, now));
  return { ...totals, boards: figures.sort(mostPlayedFirst), skipped, newer };
}

export function statistics(history: History, now: LocalTime): Statistics {
  return figuresOf(tallyOf(history), now);
}
