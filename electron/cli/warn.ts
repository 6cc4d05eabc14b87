import { writeSync } from 'node:fs';

/** Writes to the descriptor itself: `process.stderr` would make a pipe non-blocking for the job too. */
export function warn(message: string): void {
  try {
    writeSync(2, `sidemind: ${message}\n`);
  } catch {
    // Nobody is listening.
  }
}
