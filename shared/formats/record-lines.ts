// Lines of history.jsonl and puzzles.jsonl. Each line stands alone, so a bad one costs only itself.
import { attempt, InputError } from '../base/input-error.ts';
import type { LeftOut } from '../history/left-out.ts';
import type { Game } from '../rules/game.ts';
import type { PuzzleResult } from '../rules/puzzle-result.ts';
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

/** The records of either file, or of both joined. Undefined if the text is some other sort of file. */
export function parseRecordLines(text: string): (Records & Required<LeftOut>) | undefined {
  const firstLines = parseLines(splitLines(text.slice(0, GLANCE)), parseEither);
  if (firstLines.records.length === 0) return undefined;
  const { records, ...leftOut } = parseLines(splitLines(text), parseEither);
  return {
    games: records.filter((record) => 'moves' in record),
    puzzles: records.filter((record) => 'puzzle' in record),
    ...leftOut,
  };
}
