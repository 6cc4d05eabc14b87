/** This many unaided solves lead to the next level. */
export const MARKS_PER_LEVEL = 3;

/** Where the player stands on the ladder of puzzle levels. */
export interface Rung {
  readonly level: number;
  /** The unaided solves so far at this level or above. */
  readonly marks: number;
}
