// What export and import share. Each is planned first, and then written in one short step, so that
// whoever interrupts it finds the files whole.
import { basename } from 'node:path';
import { type Sentence, sentence } from '../../shared/base/sentence.ts';
import { printable } from '../../shared/base/text.ts';
import { describeLeftOut, type LeftOut } from '../../shared/history/left-out.ts';

/** In bytes: about 1.2 million games. A string can hold little more. */
export const LARGEST_EXPORT = 500e6;

/** Writes the files, and returns what to tell the player. */
export type Commit = () => Sentence;

export function fileName(path: string): string {
  return printable(basename(path), 24);
}

export function countRecords(games: number, puzzles: number): Sentence {
  if (puzzles === 0) return sentence('exchange-games', { games });
  return sentence('exchange-games-and-puzzles', { games, puzzles });
}

export function remarksOnLeftOut({ skipped, newer = 0 }: LeftOut): Sentence[] {
  const remarks = describeLeftOut({ skipped: skipped - newer });
  return newer > 0
    ? [...remarks, sentence('exchange-leaves-out-newer', { count: newer })]
    : remarks;
}
