// The pieces that both messages and files are checked with.
import * as v from 'valibot';
import { attempt, InputError } from './input-error.ts';
import { printable } from './text.ts';

export const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

export const hash = v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/));

export const text = v.pipe(v.string(), v.maxLength(100));

/** One case of a union of messages. */
export function tagged<const Type extends string, const Fields extends v.ObjectEntries>(
  type: Type,
  fields: Fields,
): v.StrictObjectSchema<{ type: v.LiteralSchema<Type, undefined> } & Fields, undefined> {
  return v.strictObject({ type: v.literal(type), ...fields });
}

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

export function invalidJson(error: unknown): InputError {
  return new InputError(
    `it is not valid JSON (${printable(error instanceof Error ? error.message : '', 80)})`,
  );
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw invalidJson(error);
  }
}

/** Adds where a complaint arose to its message. */
export function within<T>(place: string, parse: () => T): T {
  const result = attempt(parse);
  if (result instanceof InputError) throw new InputError(`${place}: ${result.message}`);
  return result;
}
