// Earlier states of the row and the notes, newest last. A guess is no part of them.
import { isEqual, isUndefined, omitBy } from 'es-toolkit';
import { Refusal } from '../base/refusal.ts';
import { sentence } from '../base/sentence.ts';
import type { Entry } from './entry.ts';

const KEPT = 200;

/** What Undo has taken back, the latest last. */
export interface Undone {
  readonly entries: readonly Entry[];
  /** The past that Undo left. An edit or a guess replaces it, and then nothing can be redone. */
  readonly past: readonly Entry[];
}

interface Timeline {
  readonly entry: Entry;
  readonly past?: readonly Entry[];
  readonly undone?: Undone;
}

const sameButForCursor = (a: Entry, b: Entry): boolean =>
  isEqual(omitBy({ ...a, cursor: 0 }, isUndefined), omitBy({ ...b, cursor: 0 }, isUndefined));

/** Adds `before` to the past, unless only the cursor has moved. */
export function remember(past: readonly Entry[], before: Entry, after: Entry): readonly Entry[] {
  return sameButForCursor(before, after) ? past : [...past.slice(1 - KEPT), before];
}

/** After a guess, only the notes can still be taken back. */
export function pastNotes(past: readonly Entry[], { row, cursor, held }: Entry): Entry[] {
  return past.map((entry) => ({ ...entry, row, cursor, held }));
}

function redoable({ past, undone }: Timeline): readonly Entry[] {
  return undone && undone.past === past ? undone.entries : [];
}

export function undo(now: Timeline): Timeline {
  const earlier = now.past ?? [];
  const index = earlier.findLastIndex((entry) => !sameButForCursor(entry, now.entry));
  const entry = earlier[index];
  if (!entry) throw new Refusal(sentence('nothing-to-undo'));
  const past = earlier.slice(0, index);
  return { entry, past, undone: { entries: [...redoable(now), now.entry], past } };
}

export function redo(now: Timeline): Timeline {
  const entries = redoable(now);
  const entry = entries.at(-1);
  if (!entry) throw new Refusal(sentence('nothing-to-redo'));
  const past = remember(now.past ?? [], now.entry, entry);
  return { entry, past, undone: { entries: entries.slice(0, -1), past } };
}
