// What the window says of streaks and records beside one game.
import type { LocalTime } from '../base/calendar.ts';
import { boardKey } from '../rules/board.ts';
import { type Game, statusOf } from '../rules/game.ts';
import { dailyStreakOf } from './statistics.ts';
import { type BoardTally, isReplay, type Tally } from './tally.ts';

/** How a game bears on the player's streaks. */
export interface StreakStatus {
  /** Its board's streak, or for a daily game the daily streak. */
  readonly streak: number;
  /** Its code had been seen before, so it counts for nothing. */
  readonly replayed: boolean;
  /** The board's record that it has broken. */
  readonly record?: 'guesses' | 'time';
}

/** `game` is in the tally already. A first win breaks no record, as there was none. */
function recordBrokenBy(game: Game, tally: BoardTally): StreakStatus['record'] {
  const { distribution, fastestMs } = tally;
  const wins = distribution.reduce((sum, count) => sum + count, 0);
  if (statusOf(game) !== 'won' || game.assisted || wins < 2) return undefined;
  // The distribution's index 0 counts the wins in one guess.
  const fewest = distribution.findIndex((count) => count > 0);
  if (fewest === game.moves.length - 1 && distribution[fewest] === 1) return 'guesses';
  return game.activeMs === fastestMs ? 'time' : undefined;
}

export function streakStatusOf({ boards }: Tally, game: Game, now: LocalTime): StreakStatus {
  const tally = boards.get(boardKey(game.board));
  if (!tally) return { streak: 0, replayed: false };
  const recorded = tally.recent.find((recent) => recent.game.id === game.id);
  const streak = game.origin === 'daily' ? dailyStreakOf(tally, now) : tally.streak;
  return {
    streak: streak.current,
    replayed: recorded?.replayed ?? isReplay(tally, game),
    record: recorded && !recorded.replayed ? recordBrokenBy(recorded.game, tally) : undefined,
  };
}
