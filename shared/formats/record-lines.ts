// Lines of history.jsonl and puzzles.jsonl. Each line stands alone, so a bad one costs only itself.
import { attempt, InputError } from '../base/input-error.ts';
import { sentenceOf } from '../base/refusal.ts';
import { type Sentence, sentence } from '../base/sentence.ts';
import type { LeftOut } from '../history/left-out.ts';
import type { Game } from '../rules/game.ts';
import type { PuzzleResult } from '../rules/puzzle-result.ts';
import type { Salvaged } from './edited-json.ts';
import { GLANCE, type Records } from './exchange.ts';
import { recordFormat } from './stored-record.ts';
import { resultFormat } from './stored-result.ts';
import { NewerVersionError } from './versioned.ts';

export interface Lines<T> extends Required<LeftOut> {
  readonly records: T[];
}

/** The lines that are not blank, whichever system's line ends they have. */
export function splitLines(text: string): string[] {
  return text.split(/[\r\n]+/).filter((line) => line.trim() !== '');
}

export function parseLines<T>(lines: readonly string[], parse: (line: string) => T): Lines<T> {
  const records: T[] = [];
  let newer = 0;
  for (const line of lines) {
    const result = attempt(() => parse(line));
    if (result instanceof NewerVersionError) newer++;
    else if (!(result instanceof InputError)) records.push(result);
  }
  return { records, skipped: lines.length - records.length, newer };
}

/** Only a puzzle's result has this field. */
function parseEither(line: string): Game | PuzzleResult {
  return /"puzzle"\s*:/.test(line) ? resultFormat.parse(line) : recordFormat.parse(line);
}

/** Names the first line that cannot be read. */
function describeFirstMistake(text: string): Sentence | undefined {
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    const result = line.trim() && attempt(() => parseEither(line));
    if (result instanceof InputError && !(result instanceof NewerVersionError)) {
      return sentence('import-wrong-line', { line: String(index + 1), cause: sentenceOf(result) });
    }
  }
  return undefined;
}

/** The records of either file, or of both joined. Undefined if the text is some other sort of file. */
export function parseRecordLines(text: string): (Records & LeftOut & Salvaged) | undefined {
  const firstLines = parseLines(splitLines(text.slice(0, GLANCE)), parseEither);
  if (firstLines.records.length === 0) return undefined;
  const { records, ...leftOut } = parseLines(splitLines(text), parseEither);
  return {
    games: records.filter((record) => 'moves' in record),
    puzzles: records.filter((record) => 'puzzle' in record),
    ...leftOut,
    mistake: leftOut.skipped > leftOut.newer ? describeFirstMistake(text) : undefined,
  };
}
