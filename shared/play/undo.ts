// Earlier states of the row and the notes, newest last. A guess is no part of them.
import { Refusal } from '../base/refusal.ts';
import { sentence } from '../base/sentence.ts';
import type { Entry } from './entry.ts';

const KEPT = 200;

const sameButForCursor = (a: Entry, b: Entry): boolean =>
  JSON.stringify({ ...a, cursor: 0 }) === JSON.stringify({ ...b, cursor: 0 });

/** Adds `before` to the past, unless only the cursor has moved. */
export function remember(past: readonly Entry[], before: Entry, after: Entry): readonly Entry[] {
  return sameButForCursor(before, after) ? past : [...past.slice(1 - KEPT), before];
}

/** After a guess, only the notes can still be taken back. */
export function pastNotes(past: readonly Entry[], { row, cursor, held }: Entry): Entry[] {
  return past.map((entry) => ({ ...entry, row, cursor, held }));
}

export function undo(past: readonly Entry[], now: Entry): { entry: Entry; past: Entry[] } {
  const index = past.findLastIndex((entry) => !sameButForCursor(entry, now));
  const entry = past[index];
  if (!entry) throw new Refusal(sentence('nothing-to-undo'));
  return { entry, past: past.slice(0, index) };
}
