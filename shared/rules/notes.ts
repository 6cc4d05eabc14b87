import type { Board } from './board.ts';

/** The least and the most copies of a symbol that the code can have. */
export type Range = readonly [least: number, most: number];

/** What is known, or believed, of the code. */
export interface Notes {
  /** The symbols still possible in each position. */
  readonly positions: readonly string[];
  readonly counts: Readonly<Record<string, Range>>;
}

export const openRange = ({ repeats, positions }: Board): Range => [0, repeats ? positions : 1];
