// The rows that `solve -` and `explain -` read from standard input.
import { InputError } from '../../shared/base/input-error.ts';
import { decode } from '../store/text-file.ts';

/** In bytes. The longest game needs a small part of this. */
const LONGEST_INPUT = 80_000;

/** The words as they are or, if the only one is `-`, the text of standard input. */
export async function wordsOrPipedRows(words: string[]): Promise<string[]> {
  if (words.length !== 1 || words[0] !== '-') return words;
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > LONGEST_INPUT) {
      throw new InputError('Standard input is too long to be the rows of a game.');
    }
  }
  const text = decode(Buffer.concat(chunks));
  if (text.trim() === '') throw new InputError('Standard input has no rows.');
  return [text];
}
