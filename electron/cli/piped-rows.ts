// The rows that `solve -` and `explain -` read from standard input.
import { InputError } from '../../shared/base/input-error.ts';

/** In characters. The longest game needs a small part of this. */
const LONGEST_INPUT = 20_000;

/** The words as they are or, if the only one is `-`, the lines of standard input. */
export async function wordsOrPipedRows(words: string[]): Promise<string[]> {
  if (words.length !== 1 || words[0] !== '-') return words;
  let text = '';
  for await (const chunk of process.stdin.setEncoding('utf8') as AsyncIterable<string>) {
    text += chunk;
    if (text.length > LONGEST_INPUT) {
      throw new InputError('Standard input is too long to be the rows of a game.');
    }
  }
  if (text.trim() === '') throw new InputError('Standard input has no rows.');
  return text.trim().split(/[\r\n]+/);
}
