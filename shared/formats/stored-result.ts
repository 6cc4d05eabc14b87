// A puzzle's result as the saved games, the list of results and exports all hold it.
import * as v from 'valibot';
import { parseLocalTime } from '../base/calendar.ts';
import { attempt, InputError } from '../base/input-error.ts';
import { Refusal } from '../base/refusal.ts';
import * as schema from '../base/schemas.ts';
import { sentence } from '../base/sentence.ts';
import { quote } from '../base/text.ts';
import {
  checkKind,
  type Fields,
  isOneOf,
  openChoice,
  unknownFieldsOf,
  UnknownRecordError,
} from '../base/unknown-data.ts';
import { findId, formatId } from '../rules/id-text.ts';
import { levelInId, parsePuzzleId, PUZZLE_ID_LENGTH, TOP_LEVEL } from '../rules/puzzle-id.ts';
import { PUZZLE_OUTCOMES, type PuzzleResult } from '../rules/puzzle-result.ts';
import { type Format, formatVersioned, parseVersioned } from './versioned.ts';

const storedResult = v.object({
  id: v.pipe(schema.text, v.nonEmpty()),
  puzzle: v.pipe(v.string(), v.regex(/^[\dA-Z]{5}-[\dA-Z]{5}$/, 'is not a puzzle’s ID')),
  level: v.pipe(v.number(), v.integer(), v.minValue(1)),
  outcome: openChoice(PUZZLE_OUTCOMES),
  assisted: v.boolean(),
  finished: v.string(),
  activeMs: schema.count,
  techniques: v.optional(v.array(schema.text)),
  daily: v.optional(schema.date),
});

// In puzzles.jsonl, a result shares its line with the format's version.
const RESULT_FIELDS = [...Object.keys(storedResult.entries), 'version'];

/** The level that an ID holds, even one that we cannot play. Undefined if the ID is not sound. */
function levelOfId(id: string): number | undefined {
  const found = attempt(() => findId(id, PUZZLE_ID_LENGTH, (body) => ({ body })));
  if (found instanceof InputError) return undefined;
  // A player may type O for 0, but a stored ID has one spelling, or a replay would look new.
  if (formatId(found.body, PUZZLE_ID_LENGTH) !== id) return undefined;
  const level = levelInId(found.body);
  if (level > TOP_LEVEL) return level;
  return attempt(() => parsePuzzleId(id)) instanceof InputError ? undefined : level;
}

/** A sound result with a level or an outcome from a later release throws an `UnknownRecordError`. */
export function loadResult(data: unknown): PuzzleResult {
  checkKind(data, 'puzzle');
  const stored = schema.check(storedResult, data);
  const fields = data as Fields;
  const { level, outcome } = stored;
  const finished = parseLocalTime(stored.finished);

  const id = quote(stored.puzzle);
  const idLevel = levelOfId(stored.puzzle);
  if (!idLevel) throw new Refusal(sentence('record-wrong-puzzle-id', { id }));
  if (level !== idLevel) {
    throw new Refusal(sentence('record-wrong-level', { id, idLevel, level: String(level) }));
  }

  if (level > TOP_LEVEL || !isOneOf(PUZZLE_OUTCOMES, outcome)) throw new UnknownRecordError(fields);
  return { ...stored, outcome, finished, ...unknownFieldsOf(fields, RESULT_FIELDS) };
}

/** One line of puzzles.jsonl. */
export const resultFormat: Format<PuzzleResult> = {
  parse: (line) => loadResult(parseVersioned(line)),
  format: (result) => formatVersioned(result),
};
