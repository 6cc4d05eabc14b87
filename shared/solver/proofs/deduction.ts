// One piece of reasoning, as data. shared/words/proofs.ts turns it into sentences.
import type { Code } from '../../rules/code.ts';
import type { Fact } from '../../rules/notes.ts';
import type { Grid } from './grid.ts';
import type { StepTechnique } from './techniques.ts';

/** One copy of a symbol. Copy 2 of A is "a second A". */
export interface Copy {
  readonly symbol: string;
  readonly copy: number;
}

/** A row shows that exactly `count` of these copies are in the code. */
export interface Choice {
  readonly copies: readonly Copy[];
  readonly count: number;
  /** The row's other pegs that earn a square, because they are known to be in. */
  readonly known: string;
}

/** Why a supposition cannot be true. */
export type Break =
  | {
      readonly type: 'too-many' | 'too-few';
      readonly row: number;
      readonly measure: 'black' | 'white' | 'square';
      /** The least or the most of them that the row could then earn. */
      readonly limit: number;
      /** The pegs that would or could earn them, with their repeats. */
      readonly pegs: string;
    }
  | { readonly type: 'empty-position'; readonly position: number }
  | { readonly type: 'no-room'; readonly pegs: string; readonly room: number }
  | { readonly type: 'too-many-pegs'; readonly pegs: string };

/** The pattern that a deduction follows. `pegs` are symbols, with their repeats. */
export type Reason =
  // From the notes alone.
  | {
      readonly pattern: 'last-place' | 'all-placed';
      readonly symbol: string;
      readonly count: number;
    }
  | { readonly pattern: 'code-full' | 'only-left'; readonly pegs: string }
  // From one row.
  | { readonly pattern: 'no-squares' | 'no-blacks' }
  | { readonly pattern: 'blacks-found' | 'blacks-needed'; readonly positions: readonly number[] }
  | { readonly pattern: 'squares-found' | 'squares-needed'; readonly pegs: string }
  /** With `count` of the symbol, the row could earn at most, or would earn at least, `limit`. */
  | {
      readonly pattern: 'too-few-squares' | 'too-many-squares';
      readonly symbol: string;
      readonly count: number;
      readonly limit: number;
    }
  | { readonly pattern: 'cannot-be-white' | 'must-be-black'; readonly pegs: string }
  | {
      readonly pattern: 'spare-copy' | 'nowhere-else';
      readonly symbol: string;
      readonly count: number;
    }
  // From several rows.
  /** The rows' squares and these other pegs make up the whole code. */
  | {
      readonly pattern: 'rows-fill-code';
      readonly pegs: string;
      readonly sharesOutSymbols: boolean;
    }
  /** `gained` are only in the choice with the higher count, and `lost` only in the other. */
  | {
      readonly pattern: 'choices';
      readonly choices: readonly [Choice, Choice];
      readonly gained: readonly Copy[];
      readonly lost: readonly Copy[];
    }
  /** The rows have the same pegs in `shared`. The second has `gain` more blacks. */
  | {
      readonly pattern: 'extra-blacks' | 'equal-blacks';
      readonly shared: readonly number[];
      readonly gain: number;
    }
  | {
      readonly pattern: 'suppose';
      readonly supposed: Fact;
      readonly steps: readonly Deduction[];
      readonly broken: Break;
    }
  /** `codes` is empty if they are too many to list. */
  | { readonly pattern: 'cases'; readonly codes: readonly Code[] };

export interface Deduction {
  readonly technique: StepTechnique;
  readonly rows: readonly number[];
  readonly reason: Reason;
  /** What follows, and was not known before. */
  readonly facts: readonly Fact[];
}

/** Collects the deductions that add something to a grid. */
export class Findings {
  readonly all: Deduction[] = [];
  readonly #grid: Grid;

  constructor(grid: Grid) {
    this.#grid = grid;
  }

  add(
    technique: StepTechnique,
    rows: readonly number[],
    reason: Reason,
    facts: readonly Fact[],
  ): void {
    const news = facts.filter((fact) => !this.#grid.knows(fact));
    if (news.length > 0) this.all.push({ technique, rows, reason, facts: news });
  }
}

/** Whether two deductions are the same one, made with different notes. */
export function isSameDeduction(a: Deduction, b: Deduction): boolean {
  const symbolOf = ({ reason }: Deduction): unknown => 'symbol' in reason && reason.symbol;
  return (
    a.reason.pattern === b.reason.pattern &&
    symbolOf(a) === symbolOf(b) &&
    a.rows.join() === b.rows.join()
  );
}

export function opposite(fact: Fact): Fact {
  switch (fact.type) {
    case 'is':
      return { ...fact, type: 'is-not' };
    case 'is-not':
      return { ...fact, type: 'is' };
    case 'least':
      return { ...fact, type: 'most', count: fact.count - 1 };
    case 'most':
      return { ...fact, type: 'least', count: fact.count + 1 };
  }
}
