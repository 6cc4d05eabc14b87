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
import { errorCode } from '../system/errors.ts';
import { convertToUtf8, readText } from './text-file.ts';

/** Enough of the end of a file to hold its last line. */
const TAIL_BYTES = 4096;

/** The lines that are not blank. A file that is not there has none. */
export function readLines(path: string): string[] {
  try {
    const lines = readText(path).split('\n');
    return lines.filter((line) => line.trim() !== '');
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return [];
    throw error;
  }
}

function readTail(file: number, size: number): string {
  const tail = Buffer.alloc(Math.min(size, TAIL_BYTES));
  readSync(file, tail, 0, tail.length, size - tail.length);
  return tail.toString();
}

/**
 * Adds lines that end in a line break, all of them or none. `checkLastLine` sees the file's last
 * line first, and may throw to leave the file as it is.
 */
export function appendLines(
  path: string,
  lines: readonly string[],
  checkLastLine: (line: string) => void,
): void {
  if (lines.length === 0) return;
  mkdirSync(dirname(path), { recursive: true });
  convertToUtf8(path);
  const file = openSync(path, 'a+');
  try {
    const { size } = fstatSync(file);
    const tail = readTail(file, size);
    checkLastLine(tail.trimEnd().split('\n').at(-1) ?? '');

    // A line cut short must not swallow the next one.
    const lineBreak = tail === '' || tail.endsWith('\n') ? '' : '\n';
    try {
      writeFileSync(file, lineBreak + lines.join(''));
      fsyncSync(file);
    } catch (error) {
      ftruncateSync(file, size);
      throw error;
    }
  } finally {
    closeSync(file);
  }
}
