import { join } from 'node:path';
import { sentence } from '../../shared/base/sentence.ts';
import { sessionFormat } from '../../shared/formats/stored-session.ts';
import { mergeSessions } from '../../shared/play/merge.ts';
import type { Session } from '../../shared/play/session.ts';
import { describeCause } from '../system/causes.ts';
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
    return session && this.#moveToHistory(session);
  }

  /** Returns the session without the games that are now in the history. */
  saveNow(ours: Session): Session {
    const session = this.catchUp(ours);
    this.#file.saveNow(session);
    return this.#moveToHistory(session);
  }

  /** Our session, merged with the file if another computer has changed that. */
  catchUp(session: Session): Session {
    return this.#file.catchUp(session);
  }

  saveSoon(session: Session): void {
    this.#file.saveSoon(session);
  }

  flush(): void {
    this.#file.flush();
  }

  #moveToHistory(session: Session): Session {
    const recorded = this.#movePuzzles(this.#moveGames(session));
    if (recorded !== session) this.#file.saveSoon(recorded);
    return recorded;
  }

  /** What cannot be added stays in the session, and is tried again at the next save. */
  #moveGames(session: Session): Session {
    if (session.unrecorded.length === 0) return session;
    try {
      this.#history.add(session.unrecorded, this.#recovering);
    } catch (error) {
      this.#report(sentence('store-cannot-add-to-history', { cause: describeCause(error) }));
      return session;
    }
    this.#recovering = false;
    return { ...session, unrecorded: [] };
  }

  #movePuzzles(session: Session): Session {
    if (!session.unrecordedPuzzles?.length) return session;
    try {
      this.#history.addPuzzles(session.unrecordedPuzzles);
    } catch (error) {
      const cause = describeCause(error);
      this.#report(sentence('store-cannot-add-to-file', { file: FILES.puzzles, cause }));
      return session;
    }
    return { ...session, unrecordedPuzzles: undefined };
  }
}
