// The ladder's levels. Their boards are in rules/puzzle-id.ts, since IDs depend on those.
import type { Range } from '../rules/notes.ts';
import type { Technique } from './proofs/techniques.ts';

/** What a level asks of a puzzle's simplest proof. */
interface Level {
  /** The hardest technique that it needs. */
  readonly technique: Technique;
  readonly steps: Range;
  readonly supposes?: Range;
}

export const LEVELS: readonly Level[] = [
  { technique: 'count-blacks', steps: [2, 3] },
  { technique: 'count-squares', steps: [3, 4] },
  { technique: 'no-whites', steps: [4, 6] },
  { technique: 'add-rows', steps: [4, 6] },
  { technique: 'one-of', steps: [5, 7] },
  { technique: 'compare-rows', steps: [4, 7] },
  { technique: 'suppose', steps: [5, 8], supposes: [1, 1] },
  { technique: 'suppose', steps: [7, 9], supposes: [1, 2] },
  { technique: 'suppose', steps: [7, 10], supposes: [1, 2] },
  { technique: 'suppose', steps: [8, 12], supposes: [1, 2] },
  { technique: 'suppose', steps: [8, 12], supposes: [1, 2] },
  { technique: 'suppose', steps: [8, 12], supposes: [2, 2] },
];
