import type { LocalTime } from '../base/calendar.ts';
import { boardKey } from '../rules/board.ts';
import type { Game } from '../rules/game.ts';
import { dailyStreakOf } from './statistics.ts';
import { isReplay, type Tally } from './tally.ts';

/** How a game bears on the player's streaks. */
export interface StreakStatus {
  /** Its board's streak, or for a daily game the daily streak. */
  readonly streak: number;
  /** Its code had been seen before, so it counts for nothing. */
  readonly replayed: boolean;
}

export function streakStatusOf({ boards }: Tally, game: Game, now: LocalTime): StreakStatus {
  const tally = boards.get(boardKey(game.board));
  if (!tally) return { streak: 0, replayed: false };
  const recorded = tally.recent.find((recent) => recent.game.id === game.id);
  const streak = game.origin === 'daily' ? dailyStreakOf(tally, now) : tally.streak;
  return {
    streak: streak.current,
    replayed: recorded?.replayed ?? isReplay(tally, game),
  };
}
