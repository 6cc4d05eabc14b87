// Reads a JSON file that people edit by hand. A mistake costs only the part that it is in.
import { parse, type ParseError } from 'jsonc-parser';
import { attempt, InputError } from '../base/input-error.ts';
import { Refusal, sentenceOf } from '../base/refusal.ts';
import { type Fields, isFields } from '../base/schemas.ts';
import { type Sentence, sentence } from '../base/sentence.ts';
import { checkVersion, NewerVersionError } from './versioned.ts';

/** Far more than any such file holds. */
const LONGEST_TEXT = 200_000;

/** What could be read of a file. */
export interface Salvaged {
  /** The first thing that is wrong with the file. */
  readonly mistake?: Sentence;
}

function lineAt(text: string, offset: number): string {
  return String(text.slice(0, offset).split(/\r\n?|\n/).length);
}

function describeMistake(text: string, { offset }: ParseError): Sentence {
  const before = text.slice(0, offset).trimEnd();
  if (offset >= text.length) return sentence('json-cut-short');
  const isSpareComma = before.endsWith(',') && /[,}\]]/.test(text[offset]!);
  if (isSpareComma) return sentence('json-spare-comma', { line: lineAt(text, before.length) });
  return sentence('json-mistake', { line: lineAt(text, offset) });
}

function parseTolerantly(text: string, errors: ParseError[]): unknown {
  if (text.length > LONGEST_TEXT) {
    throw new InputError(`it has more than ${LONGEST_TEXT} characters`);
  }
  try {
    return parse(text, errors, { disallowComments: true });
  } catch {
    // The parser calls itself for each bracket, until the stack is full.
    throw new InputError('it is nested too deeply');
  }
}

/** Throws only if nothing can be read, or if the file has a newer version. */
export function parseEditedJson(text: string, newest: number): Salvaged & { fields: Fields } {
  if (text.trim() === '') throw new Refusal(sentence('import-is-empty'));
  const errors: ParseError[] = [];
  const fields = parseTolerantly(text, errors);
  const mistake = errors[0] && describeMistake(text, errors[0]);
  if (!isFields(fields)) throw new Refusal(mistake ?? sentence('format-no-version'));

  const wrongVersion = attempt(() => checkVersion(fields.version, newest));
  if (wrongVersion instanceof NewerVersionError) throw wrongVersion;
  return { fields, mistake: mistake ?? (wrongVersion ? sentenceOf(wrongVersion) : undefined) };
}
