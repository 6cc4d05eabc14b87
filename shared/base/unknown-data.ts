// Tools for data that a later release wrote. It is not damage, so it is kept and written back.
import * as v from 'valibot';
import { InputError } from './input-error.ts';
import { quote } from './text.ts';

/** A JSON object whose fields have not been checked. */
export type Fields = Readonly<Record<string, unknown>>;

export function isFields(data: unknown): data is Fields {
  return typeof data === 'object' && data !== null && !Array.isArray(data);
}

export function without(fields: Fields, names: readonly string[]): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([name]) => !names.includes(name)));
}

/** The fields that are not among the known ones, or undefined if there are none. */
export function unknownFieldsOf(fields: Fields, known: readonly string[]): Fields | undefined {
  for (const name in fields) {
    if (!known.includes(name)) return without(fields, known);
  }
  return undefined;
}

function withSortedKeys(_key: string, value: unknown): unknown {
  if (!isFields(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** The same text for the same data, even if another tool has put its keys in another order. */
export function canonicalJson(value: unknown): string {
  return JSON.stringify(value, withSortedKeys);
}

/** How every release spells a choice such as an outcome: `gave-up`. */
const CHOICE = /^[a-z\d][\w-]{0,39}$/;

function describeWrongChoice(word: unknown, known: readonly string[]): string {
  if (typeof word !== 'string') return `is not one of ${known.join(', ')}`;
  // A quotation hides such spaces, and would look like a right choice.
  if (word !== word.trim()) return `${quote(word)} has spaces around it`;
  return `${quote(word)} is not one of ${known.join(', ')}`;
}

/** One of the choices that we know, or a word that a later release may have added to them. */
export function openChoice(known: readonly string[]): v.GenericSchema<string> {
  return v.custom<string>(
    (word) => typeof word === 'string' && (known.includes(word) || CHOICE.test(word)),
    ({ input }) => describeWrongChoice(input, known),
  );
}

export function isOneOf<Word extends string>(known: readonly Word[], word: string): word is Word {
  return (known as readonly string[]).includes(word);
}

/** A record is well formed, but only a later release can make sense of it. */
export class UnknownRecordError extends InputError {
  /** The record as it was read, less the version of the line that held it. */
  readonly record: Fields;

  constructor(record: Fields) {
    super('it is from a newer Sidemind');
    this.record = without(record, ['version']);
  }
}

/**
 * Throws for a record that names another kind, which may have any shape. Any other record is left
 * for the caller's own schema to check.
 */
export function checkKind(data: unknown, ownKind: string): void {
  if (!isFields(data) || typeof data.kind !== 'string') return;
  if (data.kind !== ownKind && CHOICE.test(data.kind)) throw new UnknownRecordError(data);
}
