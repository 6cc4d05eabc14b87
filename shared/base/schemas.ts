// The pieces that both messages and files are checked with. Their complaints are in English.
import * as v from 'valibot';
import { InputError } from './input-error.ts';
import { printable, quote } from './text.ts';

export const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

export const hash = v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/));

export const text = v.pipe(v.string(), v.maxLength(100));

/** A date that the calendar has, such as 2027-01-04. `Date` alone reads 31 February as 3 March. */
export const date = v.pipe(
  v.string(),
  v.isoDate(),
  v.check((typed) => new Date(typed).toJSON()?.startsWith(typed) === true, 'is not a real date'),
);

/** A JSON object whose fields have not been checked. */
export type Fields = Readonly<Record<string, unknown>>;

export function isFields(data: unknown): data is Fields {
  return typeof data === 'object' && data !== null && !Array.isArray(data);
}

function describeWrongChoice(word: unknown, choices: readonly string[]): string {
  if (typeof word !== 'string') return `is not one of ${choices.join(', ')}`;
  // `quote` trims the word, which could then look like a right choice.
  if (word !== word.trim()) return `${quote(word)} has spaces around it`;
  return `${quote(word)} is not one of ${choices.join(', ')}`;
}

/** One of these words. Its complaint lists them. */
export function choice<const Word extends string>(choices: readonly Word[]): v.GenericSchema<Word> {
  return v.picklist(choices, ({ input }) => describeWrongChoice(input, choices));
}

/** One case of a union of messages. */
export function tagged<const Type extends string, const Fields extends v.ObjectEntries>(
  type: Type,
  fields: Fields,
): v.StrictObjectSchema<{ type: v.LiteralSchema<Type, undefined> } & Fields, undefined> {
  return v.strictObject({ type: v.literal(type), ...fields });
}

function describeIssue(issue: v.BaseIssue<unknown>): string {
  const path = v.getDotPath(issue);
  // Valibot's message quotes the wrong value whole, however long it is.
  const message = issue.message.replace(issue.received, () => printable(issue.received, 24));
  if (!path) return message;
  const cause = issue.received === 'undefined' ? 'is missing' : message;
  return `${printable(path, 40)}: ${cause}`;
}

/** Turns unchecked data into a typed value, or says which field is wrong. */
export function check<Schema extends v.GenericSchema>(
  schema: Schema,
  data: unknown,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  throw new InputError(printable(describeIssue(result.issues[0]), 160));
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const detail = error instanceof Error ? error.message : '';
    throw new InputError(`it is not valid JSON (${printable(detail, 80)})`);
  }
}
