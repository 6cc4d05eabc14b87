import { randomInt, randomUUID } from 'node:crypto';
import { streakStatusOf } from '../../shared/history/streak-status.ts';
import type { World } from '../../shared/play/world.ts';
import type { Game } from '../../shared/rules/game.ts';
import type { HistoryStore } from '../store/history-store.ts';
import { localNow } from '../system/clock.ts';

/** Gives the pure rules in shared/ the real clock, real random numbers and the player's history. */
export class RealWorld implements World {
  readonly #history: HistoryStore;
  /** A long history takes a while to read, so start-up leaves it alone. */
  #mayReadHistory = false;

  constructor(history: HistoryStore) {
    this.#history = history;
  }

  /** From now on, the history is read in the background when a streak is asked for. */
  allowHistory(): void {
    this.#mayReadHistory = true;
  }

  /** Resolves once `streakOf` knows the streaks, or the history has turned out to be unreadable. */
  async readHistory(): Promise<void> {
    this.allowHistory();
    try {
      await this.#history.tally();
    } catch {
      // Play goes on without streaks. The Statistics page says why.
    }
  }

  now = localNow;

  uniqueId = (): string => randomUUID();

  randomBelow = (limit: number): number => randomInt(limit);

  streakOf = (game: Game): ReturnType<World['streakOf']> => {
    const tally = this.#mayReadHistory ? this.#history.tallyAtHand() : undefined;
    return tally && streakStatusOf(tally, game, localNow());
  };

  puzzleLevel = (): number => this.#puzzleTally()?.figures.level ?? 1;

  isPuzzleReplay = (attemptId: string): boolean =>
    this.#puzzleTally()?.replays.has(attemptId) ?? false;

  #puzzleTally(): ReturnType<HistoryStore['puzzleTally']> | undefined {
    try {
      return this.#history.puzzleTally();
    } catch {
      // Play goes on at level 1. The Statistics page says why.
      return undefined;
    }
  }
}
