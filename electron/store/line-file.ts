// A text file to which lines are only ever added.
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
import { splitLines } from '../../shared/formats/record-lines.ts';
import { errorCode } from '../system/errors.ts';
import { convertToUtf8, readText } from './text-file.ts';

/** The lines that are not blank. A file that is not there has none. */
export function readLines(path: string): string[] {
  try {
    return splitLines(readText(path));
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return [];
    throw error;
  }
}

function endsMidLine(file: number, size: number): boolean {
  if (size === 0) return false;
  const lastByte = Buffer.alloc(1);
  readSync(file, lastByte, 0, 1, size - 1);
  return lastByte.toString() !== '\n';
}

/** Adds lines that end in a line break, all of them or none. */
export function appendLines(path: string, lines: Uint8Array): void {
  if (lines.length === 0) return;
  mkdirSync(dirname(path), { recursive: true });
  convertToUtf8(path);
  const file = openSync(path, 'a+');
  try {
    const { size } = fstatSync(file);
    try {
      // A line cut short must not swallow the next one.
      if (endsMidLine(file, size)) writeFileSync(file, '\n');
      writeFileSync(file, lines);
      fsyncSync(file);
    } catch (error) {
      ftruncateSync(file, size);
      throw error;
    }
  } finally {
    closeSync(file);
  }
}
