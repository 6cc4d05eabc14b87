// A puzzle's result as the saved games, the list of results and exports all hold it.
import * as v from 'valibot';
import { parseLocalTime } from '../base/calendar.ts';
import * as schema from '../base/schemas.ts';
import { levelSchema } from '../rules/puzzle-id.ts';
import { PUZZLE_OUTCOMES, type PuzzleResult } from '../rules/puzzle-result.ts';
import { type Format, formatVersioned, parseVersioned } from './formats.ts';

const storedResult = v.object({
  id: v.pipe(schema.text, v.nonEmpty()),
  puzzle: v.pipe(v.string(), v.regex(/^[\dA-Z]{5}-[\dA-Z]{5}$/, 'is not a puzzle’s ID')),
  level: levelSchema,
  outcome: v.picklist(PUZZLE_OUTCOMES),
  assisted: v.boolean(),
  finished: v.string(),
  activeMs: schema.count,
});

export function loadResult(data: unknown): PuzzleResult {
  const stored = schema.check(storedResult, data);
  return { ...stored, finished: parseLocalTime(stored.finished) };
}

/** One line of puzzles.jsonl. */
export const resultFormat: Format<PuzzleResult> = {
  parse: (line) => loadResult(parseVersioned(line)),
  format: (result) => formatVersioned(result),
};
