// A puzzle's result as the saved games, the list of results and exports all hold it.
import * as v from 'valibot';
import { parseLocalTime } from '../base/calendar.ts';
import { attempt, InputError } from '../base/input-error.ts';
import { Refusal } from '../base/refusal.ts';
import * as schema from '../base/schemas.ts';
import { sentence } from '../base/sentence.ts';
import { quote } from '../base/text.ts';
import { parsePuzzleId } from '../rules/puzzle-id.ts';
import { climbStepSchema, PUZZLE_OUTCOMES, type PuzzleResult } from '../rules/puzzle-result.ts';
import { type Format, formatVersioned, parseVersioned } from './versioned.ts';

const VERSION = 1;

const storedResult = v.object({
  id: v.pipe(schema.text, v.nonEmpty()),
  puzzle: v.pipe(v.string(), v.regex(/^[\dA-Z]{5}-[\dA-Z]{5}$/, 'is not a puzzle’s ID')),
  level: v.pipe(v.number(), v.integer(), v.minValue(1)),
  outcome: schema.choice(PUZZLE_OUTCOMES),
  assisted: v.boolean(),
  finished: v.string(),
  activeMs: schema.count,
  techniques: v.optional(v.array(schema.text)),
  daily: v.optional(schema.date),
  climb: v.optional(climbStepSchema),
});

export function loadResult(data: unknown): PuzzleResult {
  const stored = schema.check(storedResult, data);
  const finished = parseLocalTime(stored.finished);

  const id = quote(stored.puzzle);
  const puzzle = attempt(() => parsePuzzleId(stored.puzzle));
  // A player may type O for 0, but a stored ID has one spelling, or a replay would look new.
  if (puzzle instanceof InputError || puzzle.id !== stored.puzzle) {
    throw new Refusal(sentence('record-wrong-puzzle-id', { id }));
  }
  if (stored.level !== puzzle.level) {
    const levels = { idLevel: puzzle.level, level: String(stored.level) };
    throw new Refusal(sentence('record-wrong-level', { id, ...levels }));
  }
  return { ...stored, finished };
}

/** One line of puzzles.jsonl. */
export const resultFormat: Format<PuzzleResult> = {
  parse: (line) => loadResult(parseVersioned(line, VERSION)),
  format: (result) => formatVersioned(VERSION, result),
};
