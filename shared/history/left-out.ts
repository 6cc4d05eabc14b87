// What the figures leave out, and how the player is told.
import { type Sentence, sentence } from '../base/sentence.ts';

export interface LeftOut {
  /** Lines that count for nothing. They stay in their file. */
  readonly skipped: number;
  /** How many of those have a newer format. The rest could not be read. */
  readonly newer?: number;
}

export function addLeftOut(a: LeftOut, b: LeftOut): Required<LeftOut> {
  return { skipped: a.skipped + b.skipped, newer: (a.newer ?? 0) + (b.newer ?? 0) };
}

export function describeLeftOut({ skipped, newer = 0 }: LeftOut): Sentence[] {
  const remarks: Sentence[] = [];
  const unreadable = skipped - newer;
  if (unreadable > 0) remarks.push(sentence('left-out-unreadable', { count: unreadable }));
  if (newer > 0) remarks.push(sentence('left-out-newer', { count: newer }));
  return remarks;
}
