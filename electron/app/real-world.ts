import { randomInt, randomUUID } from 'node:crypto';
import { dateOf } from '../../shared/base/calendar.ts';
import { type ClimbScores, climbScores } from '../../shared/rules/climbs.ts';
import {
  dailyPuzzleStreak,
  levelReachedBy,
  levelThatFits,
  puzzlesDueBack,
} from '../../shared/history/ladder.ts';
import { type PuzzleTally, tallyPuzzles } from '../../shared/history/puzzle-figures.ts';
import { streakStatusOf } from '../../shared/history/streak-status.ts';
import type { Tally } from '../../shared/history/tally.ts';
import type { World } from '../../shared/play/world.ts';
import type { Game } from '../../shared/rules/game.ts';
import type { Rung } from '../../shared/rules/ladder.ts';
import { type LogicPuzzle, parsePuzzleId } from '../../shared/rules/puzzle-id.ts';
import type { PuzzleResult } from '../../shared/rules/puzzle-result.ts';
import { makePuzzle } from '../../shared/solver/puzzles.ts';
import type { HistoryStore } from '../store/history-store.ts';
import { localNow } from '../system/clock.ts';

/** Gives the pure rules in shared/ the real clock, real random numbers and the player's history. */
export class RealWorld implements World {
  readonly #history: HistoryStore;
  /** A long history takes a while to read, so start-up leaves it alone. */
  #mayReadHistory = false;
  #isHistoryUnreadable = false;
  #preparedPuzzle: LogicPuzzle | undefined;
  /** The date on which a missed puzzle last came back. */
  #broughtBackOn: string | undefined;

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
      this.#isHistoryUnreadable = false;
    } catch {
      // Play goes on without streaks. The Statistics page says why.
      this.#isHistoryUnreadable = true;
    }
  }

  get hasReadHistory(): boolean {
    return this.#isHistoryUnreadable || this.#history.tallyAtHand() !== undefined;
  }

  now = localNow;

  uniqueId = (): string => randomUUID();

  randomBelow = (limit: number): number => randomInt(limit);

  streakOf = (game: Game): ReturnType<World['streakOf']> => {
    const tally = this.#mayReadHistory ? this.#history.tallyAtHand() : undefined;
    return tally && streakStatusOf(tally, game, localNow());
  };

  rung = (): Rung => this.#puzzleTally().figures;

  levelReachedBy = (attemptId: string): number | undefined =>
    levelReachedBy(this.#puzzleTally().firsts, attemptId);

  isPuzzleReplay = (attemptId: string): boolean => this.#puzzleTally().replays.has(attemptId);

  dailyPuzzleStreak = (): number =>
    dailyPuzzleStreak(this.#puzzleTally().firsts, localNow()).current;

  climb = (): ClimbScores => climbScores(this.climbResults());

  climbResults = (): PuzzleResult[] => this.#puzzleTally().firsts.filter(({ climb }) => climb);

  makePuzzle = (level: number): LogicPuzzle => {
    const prepared = this.#preparedPuzzle;
    this.#preparedPuzzle = undefined;
    return prepared?.level === level ? prepared : makePuzzle(level, this.randomBelow);
  };

  /** Makes the next puzzle of this level now, so that dealing it is instant. */
  preparePuzzle(level: number): void {
    this.#preparedPuzzle = this.makePuzzle(level);
  }

  /** A missed puzzle that is due to be tried again. Only one is given a day, even if it is skipped. */
  takePuzzleDueBack = (): LogicPuzzle | undefined => {
    const [id] = puzzlesDueBack(this.#puzzleTally().firsts, localNow());
    const today = dateOf(localNow());
    if (!id || this.#broughtBackOn === today) return undefined;
    this.#broughtBackOn = today;
    return parsePuzzleId(id);
  };

  /** All the figures, once they have been read. */
  async figures(): Promise<{ games?: Tally; puzzles: PuzzleTally }> {
    await this.readHistory();
    return { games: this.#history.tallyAtHand(), puzzles: this.#puzzleTally() };
  }

  levelThatFits(ms: number): number | undefined {
    return levelThatFits(this.#puzzleTally().firsts, ms);
  }

  #puzzleTally(): PuzzleTally {
    try {
      return this.#history.puzzleTally();
    } catch {
      // Play goes on at level 1. The Statistics page says why.
      return tallyPuzzles([]);
    }
  }
}
