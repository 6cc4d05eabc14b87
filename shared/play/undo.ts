// Earlier states of the row and the notes, newest last. A guess is no part of them.
import { isEqual, isUndefined, omitBy } from 'es-toolkit';
import { Refusal } from '../base/refusal.ts';
import { sentence } from '../base/sentence.ts';
import type { Entry } from './entry.ts';

const KEPT = 200;

/** What Undo has taken back, the latest last. */
export interface Undone {
  readonly entries: readonly Entry[];
  /** The very array that Undo left on the table. An edit or a guess makes a new one, and that rules out Redo. */
  readonly undoable: readonly Entry[];
}

interface Timeline {
  readonly entry: Entry;
  readonly undoable?: readonly Entry[];
  readonly undone?: Undone;
}

const sameButForCursor = (a: Entry, b: Entry): boolean =>
  isEqual(omitBy({ ...a, cursor: 0 }, isUndefined), omitBy({ ...b, cursor: 0 }, isUndefined));

/** Adds `before` to the earlier entries, unless only the cursor has moved. */
export function remember(
  undoable: readonly Entry[],
  before: Entry,
  after: Entry,
): readonly Entry[] {
  return sameButForCursor(before, after) ? undoable : [...undoable.slice(1 - KEPT), before];
}

/** After a guess, only the notes can still be taken back. */
export function notesToUndo(undoable: readonly Entry[], { row, cursor, held }: Entry): Entry[] {
  return undoable.map((entry) => ({ ...entry, row, cursor, held }));
}

function redoable({ undoable, undone }: Timeline): readonly Entry[] {
  return undone && undone.undoable === undoable ? undone.entries : [];
}

export function undo(now: Timeline): Timeline {
  const all = now.undoable ?? [];
  const index = all.findLastIndex((entry) => !sameButForCursor(entry, now.entry));
  const entry = all[index];
  if (!entry) throw new Refusal(sentence('nothing-to-undo'));
  const undoable = all.slice(0, index);
  return { entry, undoable, undone: { entries: [...redoable(now), now.entry], undoable } };
}

export function redo(now: Timeline): Timeline {
  const entries = redoable(now);
  const entry = entries.at(-1);
  if (!entry) throw new Refusal(sentence('nothing-to-redo'));
  const undoable = remember(now.undoable ?? [], now.entry, entry);
  return { entry, undoable, undone: { entries: entries.slice(0, -1), undoable } };
}
