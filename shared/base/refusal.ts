import { inEnglish } from './catalogue.ts';
import { InputError } from './input-error.ts';
import { type Sentence, verbatim } from './sentence.ts';

/**
 * Bad input that the window may have to explain. The window shows `sentence`, and the command
 * prints `message`, which is the same in English.
 */
export class Refusal extends InputError {
  readonly sentence: Sentence;

  constructor(sentence: Sentence) {
    super(inEnglish(sentence));
    this.sentence = sentence;
  }
}

/** Something that went wrong through no fault of the input, such as a full disk. */
export class Failure extends Error {
  readonly sentence: Sentence;

  constructor(sentence: Sentence) {
    super(inEnglish(sentence));
    this.sentence = sentence;
  }
}

/** What an error has to say to the player. */
export function sentenceOf(error: unknown): Sentence {
  if (error instanceof Refusal || error instanceof Failure) return error.sentence;
  return verbatim(error instanceof Error ? error.message : String(error));
}
