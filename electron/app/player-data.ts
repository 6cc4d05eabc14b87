import * as v from 'valibot';
import { type Sentence, sentence } from '../../shared/base/sentence.ts';
import { type Answer, warning } from '../../shared/play/answer.ts';
import { isClimbing } from '../../shared/play/climbing.ts';
import { type Cause, warningFor } from '../../shared/play/slips.ts';
import { dealIntent, firstSession } from '../../shared/play/deal.ts';
import { editIntent } from '../../shared/play/entry.ts';
import { kindOf } from '../../shared/play/kinds.ts';
import { addActiveTime, makeMove, type Move, underCoach } from '../../shared/play/move.ts';
import { currentBoardTable, isBusy, type Session } from '../../shared/play/session.ts';
import type { Settings } from '../../shared/play/settings.ts';
import { isOver } from '../../shared/play/table.ts';
import { type GamesView, gamesView } from '../../shared/protocol/games-view.ts';
import { type PlayView, playView } from '../../shared/protocol/view.ts';
import { GameStore } from '../store/game-store.ts';
import type { HistoryStore } from '../store/history-store.ts';
import type { PreferencesStore } from '../store/preferences-store.ts';
import type { Report } from '../store/stored-file.ts';
import { ActiveClock } from './active-clock.ts';
import { RealWorld } from './real-world.ts';

interface Listeners {
  readonly report: Report;
  /** Something has changed without a move, as when another computer's games arrive. */
  readonly onChange: () => void;
}

/** Owns the games, their secret codes and the settings. It applies the rules, and saves the result. */
export class PlayerData {
  readonly #games: GameStore;
  readonly #preferences: PreferencesStore;
  readonly #clock = new ActiveClock();
  readonly #world: RealWorld;
  #session: Session;
  #hasWarnedOfQuitting = false;

  constructor(
    dataFolder: string,
    history: HistoryStore,
    preferences: PreferencesStore,
    { report, onChange }: Listeners,
  ) {
    this.#world = new RealWorld(history);
    history.on('change', onChange);

    this.#preferences = preferences;
    this.#games = new GameStore(dataFolder, report, history, (merged) => {
      this.#session = merged;
      onChange();
    });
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

  view(): PlayView {
    return playView(this.#session, this.settings, this.#world);
  }

  async gamesView(): Promise<GamesView> {
    const figures = await this.#world.figures();
    return gamesView(this.#session, figures, this.#world.now());
  }

  /** Makes a move. One that would cost something gets a warning instead, unless it is confirmed. */
  async move(move: Move, isConfirmed: boolean, isCommand = false): Promise<Answer> {
    const { settings } = this;
    const world = this.#world;
    world.allowHistory();
    this.#catchUp();
    const context = { settings, world, isConfirmed, isCommand };
    const { session, newSettings, ...answer } = makeMove(this.#session, move, context);

    const cause = move.type === 'take-hint' ? 'hint' : 'move';
    if (!isConfirmed && this.#needsHistoryFor(session, cause)) {
      await world.readHistory();
      return this.move(move, isConfirmed, isCommand);
    }
    const loss = isConfirmed ? undefined : warningFor(this.#session, session, cause, world);
    if (loss) return warning(loss);

    this.#session = session;
    this.#hasWarnedOfQuitting = false;
    // A guess must be on disk before its clue shows. The half-typed row can wait a moment.
    if (v.is(editIntent, move)) this.#games.saveSoon(session, { isMove: true });
    else this.#session = this.#games.saveNow(session);
    if (newSettings) this.changeSettings(newSettings);
    if (v.is(dealIntent, move)) this.unroll();
    this.#prepareNextPuzzle();
    return answer;
  }

  /** Deals a puzzle that fits a wait of this length, unless a game or a climb is under way. */
  async dealForWait(ms: number | undefined): Promise<Answer> {
    this.#catchUp();
    const isConfirmed = false;
    if (isClimbing(this.#session, this.#world)) return this.move({ type: 'climb' }, isConfirmed);
    if (isBusy(this.#session)) return {};
    // Any level fits a wait of unknown length. A wait that no level fits gets level 1, the quickest.
    const level = this.#world.levelThatFits(ms ?? Infinity) ?? 1;
    return this.move({ type: 'puzzle', level }, isConfirmed);
  }

  /** The lines to paste to a friend. */
  share(): Sentence[] | undefined {
    const table = currentBoardTable(this.#session);
    return kindOf(table).share?.(table, this.#world);
  }

  /** What switching the coach would cost, if anything. */
  async warningOfCoach(): Promise<Sentence | undefined> {
    await this.#world.readHistory();
    const coached = underCoach(this.#session, { ...this.settings, coach: !this.settings.coach });
    return warningFor(this.#session, coached, 'coach', this.#world);
  }

  changeSettings(changes: Partial<Settings>): void {
    this.#preferences.changeSettings(changes);
    this.#catchUp();
    this.#session = underCoach(this.#session, this.settings);
    this.#games.saveSoon(this.#session);
  }

  /** Opens the window out, if it is rolled up to its bar. */
  unroll(): void {
    if (this.settings.rolledUp) this.changeSettings({ rolledUp: false });
  }

  /** Time counts towards a game only while the window has the keyboard. */
  setInUse(inUse: boolean): void {
    if (inUse) this.#preferences.catchUp();
    const before = this.#session;
    this.#catchUp(inUse);
    if (this.#session !== before) this.#games.saveSoon(this.#session);
    // A move usually prepares the next puzzle, but after a restart there has been no move.
    if (inUse) this.#prepareNextPuzzle();
  }

  /** Writes whatever is waiting to be saved. */
  flush(): void {
    this.setInUse(false);
    this.#games.flush();
    this.#preferences.flush();
  }

  /** Tries once more to save. If a move would be lost, it says so the first time that it is asked. */
  warningOfQuitting(): Sentence | undefined {
    this.flush();
    if (!this.#games.hasUnsavedPlay || this.#hasWarnedOfQuitting) return undefined;
    this.#hasWarnedOfQuitting = true;
    return sentence('warn-quit-unsaved');
  }

  /** A warning names the streak at stake, and that is not known until the history has been read. */
  #needsHistoryFor(after: Session, cause: Cause): boolean {
    const mayLose =
      cause === 'hint' || warningFor(this.#session, after, cause, this.#world) !== undefined;
    return mayLose && !this.#world.hasReadHistory;
  }

  /** The next puzzle is made while the player reads the result of this one. */
  #prepareNextPuzzle(): void {
    const { current } = this.#session;
    const kind = kindOf(current);
    if (!kind.isOnLadder || !isOver(current)) return;
    const level = kind.nextLevel?.(current, this.#world) ?? this.#world.rung().level;
    // The result is sent to the page first.
    setImmediate(() => this.#world.preparePuzzle(level));
  }

  /** Takes in what another computer has saved, and the time that has passed. */
  #catchUp(inUse?: boolean): void {
    const merged = this.#games.catchUp(this.#session);
    this.#session = addActiveTime(merged, this.#clock.take(inUse));
  }
}
