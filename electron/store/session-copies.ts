// Merges the conflict copies of games.json into the session. The copies are only ever read.
import { basename } from 'node:path';
import { sentence } from '../../shared/base/sentence.ts';
import { hashText, printable } from '../../shared/base/text.ts';
import { sessionFormat } from '../../shared/formats/stored-session.ts';
import { closeRecorded, mergeSessions } from '../../shared/play/merge.ts';
import { type Session, tablesOf } from '../../shared/play/session.ts';
import { isOver } from '../../shared/play/table.ts';
import { describeCause } from '../system/causes.ts';
import { copiesOf } from './copies.ts';
import type { HistoryStore } from './history-store.ts';
import type { Report } from './stored-file.ts';
import { readText, stampOf } from './text-file.ts';

/** A session's file has one of these keys. Version 1 had `current`, and no `tables`. */
const SESSION_KEY = /"(tables|current)"/;

export class SessionCopies {
  readonly #path: string;
  readonly #report: Report;
  readonly #history: HistoryStore;
  /** The stamp of each copy when it was last read. */
  readonly #stamps = new Map<string, string>();

  constructor(path: string, report: Report, history: HistoryStore) {
    this.#path = path;
    this.#report = report;
    this.#history = history;
  }

  /** Undefined if no copy has anything new. */
  mergeInto(ours: Session | undefined): Session | undefined {
    let session = ours;
    for (const path of copiesOf(this.#path)) {
      const stamp = stampOf(path);
      if (this.#stamps.get(path) === stamp) continue;
      this.#stamps.set(path, stamp);
      try {
        const text = readText(path);
        // A file of some other sort may have such a name too, as an export does.
        if (SESSION_KEY.test(text)) session = this.#merge(session, text);
      } catch (error) {
        const file = printable(basename(path), 40);
        this.#report(sentence('store-copy-unreadable', { file, cause: describeCause(error) }));
      }
    }
    return session === ours ? undefined : session;
  }

  /** Each copy is merged only once. Otherwise it would keep bringing back a table that has been dropped. */
  #merge(ours: Session | undefined, text: string): Session {
    const hash = hashText(text).toString(36);
    if (ours?.mergedCopies?.includes(hash)) return ours;
    const copy = sessionFormat.parse(text);
    const theirs = { ...copy, mergedCopies: [...(copy.mergedCopies ?? []), hash] };
    const merged = mergeSessions(ours ?? theirs, theirs);
    const open = tablesOf(merged).filter((table) => !isOver(table));
    const { games, puzzles } = this.#history.find(open.map(({ game }) => game.id));
    return closeRecorded(merged, games, puzzles);
  }
}
