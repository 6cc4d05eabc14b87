// What all the stored formats share: they are JSON, and each carries a version of its own.
import { Refusal } from '../base/refusal.ts';
import { type Fields, isFields, parseJson } from '../base/schemas.ts';
import { sentence } from '../base/sentence.ts';
import { printable } from '../base/text.ts';

/** The data is not damaged, only beyond this release, so it must be left as it is. */
export class NewerVersionError extends Refusal {}

/** `parse` throws an `InputError` that says what is wrong. */
export interface Format<T> {
  parse(text: string): T;
  format(value: T): string;
}

/** Accepts every version from 1 to `newest`. */
export function checkVersion(version: unknown, newest: number): void {
  if (version === undefined) throw new Refusal(sentence('format-no-version'));
  if (typeof version !== 'number') {
    throw new Refusal(
      sentence('format-unknown', { version: printable(JSON.stringify(version), 20) }),
    );
  }
  const args = { version: String(version) };
  if (version > newest) throw new NewerVersionError(sentence('format-newer', args));
  if (version < 1 || !Number.isInteger(version))
    throw new Refusal(sentence('format-unknown', args));
}

export function parseVersioned(text: string, newest: number): Fields {
  const data = parseJson(text);
  const fields = isFields(data) ? data : {};
  checkVersion(fields.version, newest);
  return fields;
}

export function formatVersioned(version: number, value: object, indent?: number): string {
  return `${JSON.stringify({ version, ...value }, null, indent)}\n`;
}
