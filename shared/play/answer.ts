/** What an intent has to tell the player, if anything. A refusal is thrown instead. */
export interface Answer {
  readonly notice?: string;
  readonly speaker?: 'Ami';
  /** For a screen reader alone, since the eye can see it. */
  readonly announcement?: string;
}
