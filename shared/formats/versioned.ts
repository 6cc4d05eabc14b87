// What all the stored formats share: they are JSON, and they carry the format's version.
import { Refusal } from '../base/refusal.ts';
import { parseJson } from '../base/schemas.ts';
import { sentence } from '../base/sentence.ts';
import { type Fields, isFields } from '../base/unknown-data.ts';

/** It stays 1 for as long as new data can go where older releases look past it. */
const FORMAT_VERSION = 1;

/** The data is not damaged, only beyond this release, so it must be left as it is. */
export class NewerVersionError extends Refusal {}

/** `parse` throws an `InputError` that says what is wrong. */
export interface Format<T> {
  parse(text: string): T;
  format(value: T): string;
}

export function checkVersion(version: unknown): void {
  if (version === FORMAT_VERSION) return;
  if (typeof version !== 'number') throw new Refusal(sentence('format-no-version'));
  const args = { version: String(version) };
  if (version > FORMAT_VERSION) throw new NewerVersionError(sentence('format-newer', args));
  throw new Refusal(sentence('format-unknown', args));
}

export function parseVersioned(text: string): Fields {
  const data = parseJson(text);
  const fields = isFields(data) ? data : {};
  checkVersion(fields.version);
  return fields;
}

export function formatVersioned(value: object, indent?: number): string {
  return `${JSON.stringify({ version: FORMAT_VERSION, ...value }, null, indent)}\n`;
}
