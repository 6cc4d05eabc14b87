/** A next step, which a message has as a button. */
export type Offer = 'advance' | 'reasons';

/** What an intent has to tell the player, if anything. A refusal is thrown instead. */
export interface Answer {
  readonly notice?: string;
  readonly speaker?: 'Ami';
  /** The rows that the notice names. */
  readonly rows?: readonly number[];
  readonly offer?: Offer;
  /** For a screen reader alone, since the eye can see it. */
  readonly announcement?: string;
}
