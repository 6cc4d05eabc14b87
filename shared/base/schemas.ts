// The pieces that both messages and files are checked with.
import * as v from 'valibot';
import { boardProblem, CLUE_RULES, LAYOUTS } from '../rules/board.ts';
import { attempt, InputError } from './input-error.ts';
import { DEFAULT_SWITCHES, SIZES, type Switch, type Theme, THEMES } from '../play/settings.ts';
import { printable } from './text.ts';

export const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

export const hash = v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/));

export const board = v.pipe(
  v.object({
    positions: v.number(),
    symbols: v.number(),
    tries: v.number(),
    repeats: v.boolean(),
    clues: v.picklist(CLUE_RULES),
    layout: v.picklist(LAYOUTS),
  }),
  v.check(
    (value) => !boardProblem(value),
    ({ input }) => boardProblem(input) ?? '',
  ),
);

export const switches = Object.keys(DEFAULT_SWITCHES) as Switch[];
export const theme = v.picklist(Object.keys(THEMES) as Theme[]);
export const size = v.picklist(SIZES);
export const shortcut = v.nullable(v.pipe(v.string(), v.regex(/^[\w+]{1,60}$/)));

/** Turns unchecked data into a typed value, or says which field is wrong. */
export function check<Schema extends v.GenericSchema>(
  schema: Schema,
  data: unknown,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const path = v.getDotPath(issue);
  const cause = path && issue.received === 'undefined' ? 'is missing' : issue.message;
  throw new InputError(printable(path ? `${path}: ${cause}` : cause, 160));
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new InputError(
      `it is not valid JSON (${printable(error instanceof Error ? error.message : '', 80)})`,
    );
  }
}

/** Adds where a complaint arose to its message. */
export function within<T>(place: string, parse: () => T): T {
  const result = attempt(parse);
  if (result instanceof InputError) throw new InputError(`${place}: ${result.message}`);
  return result;
}
