import { join } from 'node:path';
import { sessionFormat } from '../../shared/formats/stored-session.ts';
import { mergeSessions } from '../../shared/play/merge.ts';
import type { Session } from '../../shared/play/session.ts';
import { causeOf } from '../system/errors.ts';
import { FILES } from '../system/home.ts';
import type { HistoryStore } from './history-store.ts';
import { type Report, StoredFile } from './stored-file.ts';

/**
 * Keeps the session, and moves finished games to the history exactly once. A finished game is
 * saved as `unrecorded` before it is appended, so after a crash in between it is found again.
 */
export class GameStore {
  readonly #history: HistoryStore;
  readonly #report: Report;
  readonly #file: StoredFile<Session>;
  /** Unrecorded games found at start-up may have reached the history just before a crash. */
  #recovering = false;

  constructor(
    home: string,
    report: Report,
    history: HistoryStore,
    adopt: (merged: Session) => void,
  ) {
    this.#history = history;
    this.#report = report;
    this.#file = new StoredFile(join(home, FILES.games), sessionFormat, report, {
      merge: mergeSessions,
      adopt,
    });
  }

  load(): Session | undefined {
    const session = this.#file.load();
    this.#recovering = Boolean(session?.unrecorded.length);
    return session && this.#record(session);
  }

  /** Returns the session without the games that are now in the history. */
  saveNow(ours: Session): Session {
    const session = this.catchUp(ours);
    this.#file.saveNow(session);
    return this.#record(session);
  }

  catchUp(session: Session): Session {
    return this.#file.catchUp(session);
  }

  saveSoon(session: Session): void {
    this.#file.saveSoon(session);
  }

  flush(): void {
    this.#file.flush();
  }

  #record(session: Session): Session {
    const { unrecorded, unrecordedPuzzles = [] } = session;
    let recorded = session;
    if (
      unrecorded.length > 0 &&
      this.#adds('the history', () => this.#history.add(unrecorded, this.#recovering))
    ) {
      this.#recovering = false;
      recorded = { ...recorded, unrecorded: [] };
    }
    if (
      unrecordedPuzzles.length > 0 &&
      this.#adds(FILES.puzzles, () => this.#history.puzzles.add(unrecordedPuzzles))
    )
      recorded = { ...recorded, unrecordedPuzzles: undefined };
    if (recorded !== session) this.#file.saveSoon(recorded);
    return recorded;
  }

  #adds(to: string, add: () => unknown): boolean {
    try {
      add();
      return true;
    } catch (error) {
      this.#report(`Cannot add to ${to}: ${causeOf(error)}.`);
      return false;
    }
  }
}
