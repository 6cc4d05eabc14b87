// The shape of one deduction, and the patterns that it can follow.
import type { Code } from '../../rules/code.ts';
import type { Fact } from '../../rules/notes.ts';
import type { Clue, Row } from '../../rules/score.ts';

/** The squares of a row that a pattern counts: one colour, or both together. */
export type Measure = 'black' | 'white' | 'square';

/** The patterns that people use. `pegs` are symbols, with their repeats. */
export type Named =
  // From the notes alone.
  | { readonly pattern: 'one-place' | 'all-placed'; readonly pegs: string }
  | { readonly pattern: 'code-full' | 'only-left'; readonly pegs: string }
  // From one row.
  | { readonly pattern: 'no-squares' | 'no-blacks' | 'all-scored' }
  /** These pegs earn all of the row's squares, or are the only ones that can. */
  | { readonly pattern: 'squares-known' | 'squares-short'; readonly pegs: string }
  /** Beside the symbol in question, only these pegs can score; or these must. */
  | { readonly pattern: 'squares-over' | 'squares-under'; readonly pegs: string }
  | { readonly pattern: 'blacks-known' | 'blacks-short'; readonly at: readonly number[] }
  /** These pegs, or none, earn all of its whites, so another that is in the code is in place. */
  | {
      readonly pattern: 'no-white-in' | 'no-white-out' | 'no-white-scarce' | 'no-white-spare';
      readonly pegs: string;
    }
  /** The code has these pegs beyond the row's, and `count` places more. */
  | { readonly pattern: 'room'; readonly pegs: string; readonly count: number }
  /** Beyond the row's pegs, it can have only these. */
  | { readonly pattern: 'fill'; readonly pegs: string }
  // From two rows, of which the second is the better.
  | { readonly pattern: 'one-apart'; readonly position: number }
  /** Where the rows differ, only these pegs of the second can be black. */
  | { readonly pattern: 'blacks-apart'; readonly at: readonly number[] }
  /** The second has `gained` in place of `lost`. `given` is what is known of those. */
  | {
      readonly pattern: 'squares-apart';
      readonly gained: string;
      readonly lost: string;
      readonly given: readonly Fact[];
    };

/** Where no pattern fits. The last row of the step judges what the others leave. */
export type Cases =
  | {
      readonly pattern: 'shortlist';
      readonly codes: readonly Code[];
      readonly fitting: readonly Code[];
    }
  | { readonly pattern: 'else-codes'; readonly codes: readonly Code[] }
  | { readonly pattern: 'else-count'; readonly measure: Measure; readonly tooMany: boolean }
  | { readonly pattern: 'else-clues'; readonly clues: readonly Clue[] };

/** One deduction: what follows from a few rows and the notes so far, and why. */
export interface Step {
  readonly rows: readonly number[];
  readonly why: Named | Cases;
  readonly facts: readonly Fact[];
}

/** What a pattern finds. The notes may already hold its facts. */
export type Finding = Named & { readonly facts: readonly Fact[] };

export const isCases = (why: Named | Cases): why is Cases =>
  why.pattern === 'shortlist' || why.pattern.startsWith('else-');

export const isNamed = ({ why }: Step): boolean => !isCases(why);

export const squaresOf = ({ black, white }: Clue): number => black + white;

/** For each of a step's rows, the positions of the pegs that it is about. */
export function pegsOf({ rows: used, why, facts }: Step, rows: readonly Row[]): number[][] {
  return used.map((index) => {
    const { guess } = rows[index]!;
    const matters = (symbol: string, position: number): boolean => {
      if ('at' in why) return why.at.includes(position);
      if ('position' in why) return position === why.position;
      if ('gained' in why) return (why.gained + why.lost).includes(symbol);
      if (!('pegs' in why) || why.pattern === 'room' || why.pattern === 'fill') return true;
      return why.pegs.includes(symbol) || facts.some((fact) => fact.symbol === symbol);
    };
    return [...guess].flatMap((symbol, position) => (matters(symbol, position) ? position : []));
  });
}
