// Reading and writing the text of a file.
import { closeSync, existsSync, openSync, readFileSync, readSync, statSync } from 'node:fs';
import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { writeFileSync } from 'atomically';

/** Reads UTF-8, or the UTF-16 and byte-order marks that editors leave when they re-save a file. */
export const decode = (bytes: Uint8Array): string => legacyHookDecode(bytes);

export const readText = (path: string): string => decode(readFileSync(path));

/** Makes a file that was re-saved as UTF-16 safe to append to. Any other costs only a read of two bytes. */
export function convertToUtf8(path: string): void {
  if (!existsSync(path)) return;
  const file = openSync(path, 'r');
  const start = Buffer.alloc(2);
  try {
    readSync(file, start);
  } finally {
    closeSync(file);
  }
  if (getBOMEncoding(start)) writeText(path, readText(path));
}

/**
 * Replaces a file whole or not at all, and returns once it is on disk. `hasManyWriters` is for a
 * file that several processes may write at once.
 */
export function writeText(
  path: string,
  text: string | Uint8Array,
  { hasManyWriters = false } = {},
): void {
  // A lone writer uses one name, so that temporary files do not pile up if it is killed mid-write.
  const writer = hasManyWriters ? `.${process.pid}` : '';
  writeFileSync(path, text, {
    // Retries block, and only Windows needs them: its virus scanners hold new files open.
    timeout: process.platform === 'win32' ? 500 : 0,
    tmpCreate: (target) => `${target}${writer}.sidemind-tmp`,
  });
}

/** A text that changes whenever the file does, even if a sync tool sets its time back. Empty if it is missing. */
export function stampOf(path: string): string {
  try {
    const { ino, size, mtimeNs, ctimeNs } = statSync(path, { bigint: true });
    return [ino, size, mtimeNs, ctimeNs].join();
  } catch {
    // There is no file.
    return '';
  }
}
