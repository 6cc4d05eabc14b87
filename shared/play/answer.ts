// What main says back to the page about an intent, besides the new view.
import type { Sentence } from '../base/sentence.ts';
import type { Fact, Notes } from '../rules/notes.ts';

/** A next step, which is shown as a button after a message. */
export type Offer =
  | { readonly type: 'advance' | 'learn' | 'hook' | 'reasons' | 'guess' }
  | { readonly type: 'note'; readonly fact: Fact };

/** The offer of the system's language. Its buttons are in that language, so they come as text. */
export interface LanguageOffer {
  readonly type: 'language';
  readonly tag: string;
  readonly accept: string;
  readonly decline: string;
}

/** Something for the message area under the board. */
export interface Message {
  readonly sentence: Sentence;
  readonly speaker?: 'Ami';
  /** The rows that it names, which are highlighted. */
  readonly rows?: readonly number[];
  /** For each of those rows, the positions of the pegs that it is about. */
  readonly pegs?: readonly (readonly number[])[];
  /** During a Suppose: the notes as they would then be. The board shows them in a colour of their own. */
  readonly supposed?: Notes;
  readonly offer?: Offer | LanguageOffer;
  /** It gives a game's result, and the player's skill is shown after it. */
  readonly isResult?: true;
  /** Screen readers skip it, because it changes with every click. */
  readonly isSilent?: true;
}

/** What main has to say about an intent. */
export interface Answer {
  readonly notice?: Message;
  /** The intent was not carried out. The notice names what would be lost, and asking again confirms it. */
  readonly needsConfirmation?: true;
  /** For screen readers only, about something that the eye can see for itself. */
  readonly announcement?: Sentence;
}

export function notice(sentence: Sentence): Answer {
  return { notice: { sentence } };
}

export function warning(sentence: Sentence): Answer {
  return { notice: { sentence }, needsConfirmation: true };
}
