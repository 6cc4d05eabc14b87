import { randomInt, randomUUID } from 'node:crypto';
import { join } from 'node:path';
import * as v from 'valibot';
import {
  mergePreferences,
  type Preferences,
  preferencesFormat,
  withSettings,
} from '../../shared/formats/formats.ts';
import { type StreakStatus, streakStatusOf } from '../../shared/history/streak-status.ts';
import type { Answer } from '../../shared/play/answer.ts';
import {
  deal,
  dealIntent,
  firstSession,
  isDailyWaiting,
  type World,
} from '../../shared/play/deal.ts';
import { editIntent } from '../../shared/play/entry.ts';
import { makeMove, type Move } from '../../shared/play/move.ts';
import { addActiveTime, underCoach } from '../../shared/play/play.ts';
import { boardInUse, type Change, guessingTable, type Session } from '../../shared/play/session.ts';
import { DEFAULT_SETTINGS, type Settings } from '../../shared/play/settings.ts';
import { gameView, type View } from '../../shared/protocol/view.ts';
import { type Game, statusOf } from '../../shared/rules/game.ts';
import { restingMessage } from '../../shared/words/messages.ts';
import type { PuzzleStanding } from '../../shared/words/puzzles.ts';
import { costOfAbandoning, costOfHint } from '../../shared/words/stakes.ts';
import { GameStore } from '../store/game-store.ts';
import type { HistoryStore } from '../store/history-store.ts';
import { StoredFile } from '../store/stored-file.ts';
import { localNow } from '../system/clock.ts';
import { FILES } from '../system/home.ts';
import type { Point } from '../window/geometry.ts';
import { ActiveClock } from './active-clock.ts';
import type { Notices } from './notices.ts';

/** Owns the games, the secret and the settings: applies the rules to them and saves the result. */
export class PlayerData {
  readonly #games: GameStore;
  readonly #preferencesFile: StoredFile<Preferences>;
  readonly #clock = new ActiveClock();
  readonly #history: HistoryStore;
  readonly #world: World = {
    now: localNow,
    uniqueId: () => randomUUID(),
    randomBelow: (limit) => randomInt(limit),
    puzzleLevel: () => this.#puzzleTally()?.figures.level ?? 1,
  };
  /** Start-up does not pay for the history. */
  #played = false;
  #session: Session;
  #preferences: Preferences;

  constructor(home: string, { report, refresh }: Notices, history: HistoryStore) {
    this.#history = history.on('change', refresh);
    this.#games = new GameStore(home, report, history, (merged) => {
      this.#session = merged;
      refresh();
    });
    this.#preferencesFile = new StoredFile(join(home, FILES.settings), preferencesFormat, report, {
      merge: mergePreferences,
      adopt: (merged) => {
        this.#preferences = merged;
        refresh();
      },
    });
    this.#preferences = this.#preferencesFile.load() ?? { settings: DEFAULT_SETTINGS, place: null };
    const stored = this.#games.load();
    this.#session = stored ?? firstSession(this.#world);
    if (!stored) this.#games.saveSoon(this.#session);
  }

  get session(): Session {
    return this.#session;
  }

  get settings(): Settings {
    return this.#preferences.settings;
  }

  get place(): Point | null {
    return this.#preferences.place;
  }

  view(): Pick<View, 'game' | 'board' | 'message' | 'settings' | 'dailyWaiting'> {
    const { current } = this.#session;
    const game = gameView(
      this.#session,
      current.kind === 'guessing' ? this.#standing(current.game) : undefined,
      current.kind === 'puzzle' ? this.#puzzleStanding(current.game) : undefined,
    );
    return {
      game,
      board: boardInUse(this.#session),
      message:
        game.kind === 'hiding'
          ? { text: '' }
          : restingMessage(game, this.settings, this.#session.taught),
      settings: this.settings,
      dailyWaiting: isDailyWaiting(this.#session, localNow()),
    };
  }

  /** What the move would cost that the player may not have in mind. */
  costOf(move: Move): string | undefined {
    // Leaving a puzzle costs nothing, and making one just to see would take time.
    const dealsPuzzle =
      move.type === 'puzzle' ||
      (move.type === 'next-game' && this.#session.current.kind === 'puzzle');
    if (!v.is(dealIntent, move) || dealsPuzzle) return undefined;
    this.#played = true;
    const [abandoned] = deal(this.#session, move, this.#world).session.unrecorded.slice(
      this.#session.unrecorded.length,
    );
    return abandoned && costOfAbandoning(abandoned, this.#standing(abandoned));
  }

  async costOfHint(): Promise<string | undefined> {
    const { kind, game } = guessingTable(this.#session);
    if (kind !== 'guessing') return undefined;
    this.#played = true;
    await this.#history.tally().catch(() => {});
    return costOfHint(game, this.#standing(game));
  }

  move(move: Move): Answer {
    this.#played = true;
    if (v.is(dealIntent, move)) this.unroll();
    // Only what is half done can wait to be saved.
    return this.#apply(
      (session) => makeMove(session, move, this.settings, this.#world),
      !v.is(editIntent, move),
    );
  }

  changeSettings(changes: Partial<Settings>): void {
    this.#setPreferences(withSettings(this.#preferences, changes));
    this.#apply((session) => ({ session }), false);
  }

  unroll(): void {
    if (this.settings.rolledUp) this.changeSettings({ rolledUp: false });
  }

  setPlace(place: Point): void {
    if (place.x !== this.place?.x || place.y !== this.place.y) this.#setPreferences({ place });
  }

  setInUse(inUse: boolean): void {
    const session = addActiveTime(this.#games.catchUp(this.#session), this.#clock.take(inUse));
    if (session !== this.#session) this.#games.saveSoon(session);
    this.#session = session;
  }

  flush(): void {
    this.setInUse(false);
    this.#games.flush();
    this.#preferencesFile.flush();
  }

  #standing(game: Game): StreakStatus | undefined {
    const tally = this.#played && this.#history.tallyAtHand();
    return tally ? streakStatusOf(tally, game, localNow()) : undefined;
  }

  #puzzleStanding(game: Game): PuzzleStanding | undefined {
    const tally = statusOf(game) === 'playing' ? undefined : this.#puzzleTally();
    return tally && { level: tally.figures.level, replayed: tally.replays.has(game.id) };
  }

  /** A file that cannot be read must not stop play. Statistics and the next result say why. */
  #puzzleTally(): ReturnType<HistoryStore['puzzleTally']> | undefined {
    try {
      return this.#history.puzzleTally();
    } catch {
      return undefined;
    }
  }

  #apply(rule: (session: Session) => Change, saveNow: boolean): Answer {
    this.#session = addActiveTime(this.#games.catchUp(this.#session), this.#clock.take());
    const { session, ...answer } = rule(this.#session);
    this.#session = underCoach(session, this.settings);
    if (saveNow) this.#session = this.#games.saveNow(this.#session);
    else this.#games.saveSoon(this.#session);
    return answer;
  }

  #setPreferences(changes: Partial<Preferences>): void {
    this.#preferences = { ...this.#preferences, ...changes };
    this.#preferencesFile.saveSoon(this.#preferences);
  }
}
