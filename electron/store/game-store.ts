import { rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { sentence } from '../../shared/base/sentence.ts';
import { isOlderSession, sessionFormat } from '../../shared/formats/stored-session.ts';
import { mergeSessions } from '../../shared/play/merge.ts';
import type { Session } from '../../shared/play/session.ts';
import { describeCause } from '../system/causes.ts';
import { FILES, makePrivateFolder } from '../system/folders.ts';
import type { HistoryStore } from './history-store.ts';
import { SessionCopies } from './session-copies.ts';
import { spareSessionPath } from './session-files.ts';
import { type Report, StoredFile } from './stored-file.ts';

/**
 * Keeps the session, and moves finished games to the history exactly once. A finished game is
 * saved as `unrecorded` before it is appended, so after a crash in between it is found again.
 */
export class GameStore {
  readonly #history: HistoryStore;
  readonly #report: Report;
  readonly #adopt: (merged: Session) => void;
  readonly #file: StoredFile<Session>;
  readonly #copies: SessionCopies;
  /** The spare is a file in the local folder. It holds the session while games.json cannot be saved. */
  readonly #sparePath: string;
  readonly #spare: StoredFile<Session>;
  /** Unrecorded games that came from a file may have reached the history already. */
  #mayBeRecorded = false;
  #hasUnsavedPlay = false;

  constructor(
    dataFolder: string,
    report: Report,
    history: HistoryStore,
    adopt: (merged: Session) => void,
  ) {
    const path = join(dataFolder, FILES.games);
    this.#history = history;
    this.#report = report;
    this.#adopt = adopt;
    this.#file = new StoredFile(path, report, {
      format: sessionFormat,
      merge: mergeSessions,
      adopt,
      keepAs: (text) => (isOlderSession(text) ? 'version-1' : undefined),
      afterSaving: (session, isSaved) => this.#updateSpare(session, isSaved),
    });
    this.#copies = new SessionCopies(path, report, history);
    this.#sparePath = spareSessionPath(dataFolder);
    // The player has been told why games.json cannot be saved, and needs no second message.
    const reportOfSpare: Report = (trouble) => {
      if (trouble.id !== 'store-cannot-save') report(trouble);
    };
    this.#spare = new StoredFile(this.#sparePath, reportOfSpare, {
      format: sessionFormat,
      merge: mergeSessions,
    });
  }

  /** Whether a move has been made that no file holds. */
  get hasUnsavedPlay(): boolean {
    return this.#hasUnsavedPlay;
  }

  load(): Session | undefined {
    const saved = this.#file.load();
    const spare = this.#spare.load();
    // The spare is the later of the two, so its game is the one in front.
    const ours = spare && saved ? mergeSessions(spare, saved) : (spare ?? saved);
    const session = this.#copies.mergeInto(ours) ?? ours;
    if (!session) return undefined;
    if (session !== saved) this.#file.saveSoon(session);
    this.#mayBeRecorded = session.unrecorded.length > 0;
    return this.#moveToHistory(session);
  }

  /** Returns the session without the games that are now in the history. */
  saveNow(ours: Session): Session {
    const session = this.catchUp(ours);
    this.#hasUnsavedPlay = true;
    this.#file.saveNow(session);
    return this.#moveToHistory(session);
  }

  /** Our session, merged with whatever has come from another computer. */
  catchUp(ours: Session): Session {
    const merged = this.#file.catchUp(ours);
    const withCopies = this.#copies.mergeInto(merged);
    if (!withCopies) return merged;
    this.#file.saveNow(withCopies);
    this.#mayBeRecorded = withCopies.unrecorded.length > 0;
    const session = this.#moveToHistory(withCopies);
    this.#adopt(session);
    return session;
  }

  /** With `isMove`, the player has made the change, and would miss it. */
  saveSoon(session: Session, { isMove = false } = {}): void {
    this.#hasUnsavedPlay ||= isMove;
    this.#file.saveSoon(session);
  }

  flush(): void {
    this.#file.flush();
  }

  /** Writes the spare if games.json was not saved, or else removes it. It may be on another disk, with room. */
  #updateSpare(session: Session, isSaved: boolean): void {
    if (isSaved) this.#hasUnsavedPlay = false;
    try {
      if (isSaved) {
        if (!this.#spare.isLeftAlone) rmSync(this.#sparePath, { force: true });
        return;
      }
      makePrivateFolder(dirname(this.#sparePath));
      if (this.#spare.saveNow(session)) this.#hasUnsavedPlay = false;
    } catch {
      // Quit warns of whatever is unsaved by then.
    }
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
      this.#history.add(session.unrecorded, this.#mayBeRecorded);
    } catch (error) {
      this.#report(sentence('store-cannot-add-to-history', { cause: describeCause(error) }));
      return session;
    }
    this.#mayBeRecorded = false;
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
