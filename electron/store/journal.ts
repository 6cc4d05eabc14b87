// A file of records, one JSON line each. Lines are only ever added, so a bad one costs only itself.
import {
  closeSync,
  fstatSync,
  fsyncSync,
  ftruncateSync,
  mkdirSync,
  openSync,
  readSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { attempt, InputError } from '../../shared/base/input-error.ts';
import { type Format, NewerVersionError } from '../../shared/formats/formats.ts';
import { errorCode } from '../system/errors.ts';
import { convertToUtf8, readText } from './text-file.ts';

export function readLines(path: string): string[] {
  try {
    return readText(path).split('\n');
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return [];
    throw error;
  }
}

/** Returns how many lines could not be read. */
export function readRecords<T>(
  path: string,
  format: Format<T>,
  take: (record: T) => unknown,
): number {
  let skipped = 0;
  for (const line of readLines(path)) {
    if (!line.trim()) continue;
    const record = attempt(() => format.parse(line));
    if (record instanceof InputError) skipped++;
    else take(record);
  }
  return skipped;
}

/** Adds records, all of them or none. Only the end of the file is read. */
export function appendRecords<T>(path: string, format: Format<T>, records: readonly T[]): void {
  if (records.length === 0) return;
  mkdirSync(dirname(path), { recursive: true });
  convertToUtf8(path);
  const file = openSync(path, 'a+');
  try {
    const { size } = fstatSync(file);
    const end = Buffer.alloc(Math.min(size, 4096));
    readSync(file, end, 0, end.length, size - end.length);
    const tail = end.toString();
    const last = attempt(() => format.parse(tail.trimEnd().split('\n').at(-1) ?? ''));
    if (last instanceof NewerVersionError) throw last;

    // A line cut short must not swallow the next one.
    const lineBreak = tail && !tail.endsWith('\n') ? '\n' : '';
    try {
      writeFileSync(file, lineBreak + records.map((record) => format.format(record)).join(''));
      fsyncSync(file);
    } catch (error) {
      ftruncateSync(file, size);
      throw error;
    }
  } finally {
    closeSync(file);
  }
}
