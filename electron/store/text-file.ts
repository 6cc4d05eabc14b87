import { readFileSync } from 'node:fs';
import { writeFileSync } from 'atomically';

/** Reads UTF-8, or the UTF-16 and byte-order marks that editors leave when they re-save a file. */
export function readText(path: string): string {
  const bytes = readFileSync(path);
  const [first, second] = bytes;
  // Without a mark, UTF-16 shows in the zero byte beside the first character.
  if ((first === 0xff && second === 0xfe) || (first && second === 0))
    return new TextDecoder('utf-16le').decode(bytes);
  if ((first === 0xfe && second === 0xff) || (first === 0 && second))
    return new TextDecoder('utf-16be').decode(bytes);
  return new TextDecoder().decode(bytes);
}

/** Replaces a file whole or not at all, and returns once it is on disk. */
export function writeText(path: string, text: string): void {
  writeFileSync(path, text, {
    // Retries block, and only Windows needs them: its virus scanners hold new files open.
    timeout: process.platform === 'win32' ? 500 : 0,
    // One fixed name, so that being killed mid-write leaves no growing litter.
    tmpCreate: (target) => `${target}.sidemind-tmp`,
  });
}
