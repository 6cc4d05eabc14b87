// Reads a large JSON object whose fields are lists, one item at a time. A wrong file is refused at
// its first wrong part, before it can fill the memory.
import { JSONParser, TokenType } from '@streamparser/json';
import { InputError } from '../base/input-error.ts';
import { Refusal } from '../base/refusal.ts';
import { type Sentence, sentence } from '../base/sentence.ts';

const DEEPEST = 8;
/** A game takes under 2,000 characters, however it is indented. */
const LONGEST_ITEM = 100_000;
const SLICE = 16_384;

interface Visitor {
  onVersion(version: unknown): void;
  onItem(list: string, item: unknown): void;
}

function opens(token: TokenType): boolean {
  return token === TokenType.LEFT_BRACE || token === TokenType.LEFT_BRACKET;
}

function closes(token: TokenType): boolean {
  return token === TokenType.RIGHT_BRACE || token === TokenType.RIGHT_BRACKET;
}

function* slicesOf(text: string): Generator<string> {
  let start = 0;
  while (start < text.length) {
    let end = start + SLICE;
    // The two halves of a character such as an emoji must stay in one slice.
    if ((text.codePointAt(end - 1) ?? 0) > 0xffff) end++;
    yield text.slice(start, end);
    start = end;
  }
}

/** The parser counts no lines, so the text is parsed again, a line at a time, up to its mistake. */
function describeMistake(text: string): Sentence {
  const parser = new JSONParser({ paths: [], keepStack: false });
  let line = 1;
  /** The line of the last token, if that was a comma. */
  let commaLine: number | undefined;
  let spareCommaLine: number | undefined;
  parser.onToken = ({ token }) => {
    const isComma = token === TokenType.COMMA;
    if (isComma || closes(token)) spareCommaLine = commaLine;
    commaLine = isComma ? line : undefined;
  };
  try {
    // Each line, with its line end.
    for (const [lineText] of text.matchAll(/[^\r\n]*(?:\r\n?|\n|$)/g)) {
      parser.write(lineText);
      line++;
    }
  } catch {
    if (spareCommaLine) return sentence('json-spare-comma', { line: String(spareCommaLine) });
    return sentence('json-mistake', { line: String(line) });
  }
  // Every line is valid, so what is missing is the end.
  return sentence('json-cut-short');
}

/** Visits the `version` and each item of the `wanted` lists. Returns the names of all the lists. */
export function readLists(text: string, wanted: readonly string[], visitor: Visitor): Set<string> {
  // `$.*.*` is each item of each top-level field. In `onValue`, `stack` has one entry for each level above the value.
  const parser = new JSONParser({ paths: ['$.version', '$.*.*'], keepStack: false });
  const lists = new Set<string>();
  let depth = 0;
  let fieldName = '';
  let charactersSinceItem = 0;

  parser.onToken = ({ token, value }) => {
    if (token === TokenType.STRING && depth === 1) fieldName = value as string;
    if (token === TokenType.LEFT_BRACKET && depth === 1) lists.add(fieldName);
    if (opens(token)) depth++;
    if (closes(token)) depth--;
    if (depth > DEEPEST) throw new Refusal(sentence('json-too-deep', { depth: DEEPEST }));
  };
  parser.onValue = ({ value, key, stack }) => {
    if (stack.length === 1) visitor.onVersion(value);
    const field = stack[1]?.key;
    if (typeof field !== 'string' || !wanted.includes(field)) return;
    if (typeof key !== 'number') throw new Refusal(sentence('import-not-a-list', { field }));
    charactersSinceItem = 0;
    visitor.onItem(field, value);
  };

  try {
    for (const slice of slicesOf(text)) {
      charactersSinceItem += slice.length;
      if (charactersSinceItem > LONGEST_ITEM) {
        throw new Refusal(sentence('json-no-game', { characters: LONGEST_ITEM }));
      }
      parser.write(slice);
    }
    if (!parser.isEnded) parser.end();
  } catch (error) {
    throw error instanceof InputError ? error : new Refusal(describeMistake(text));
  }
  return lists;
}
