import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

// The local folders of this process's tests, and of whatever they start, stay out of the real home.
process.env.XDG_STATE_HOME = join(tmpdir(), `sidemind-test-state-${process.pid}`);
process.on('exit', () => removeFolder(process.env.XDG_STATE_HOME));

export const scratchFolder = () => mkdtempSync(join(tmpdir(), 'sidemind-test-'));

/** An app's helpers can write for a moment after it has gone, and Node's own retries miss new files. */
export function removeFolder(folder, tries = 5) {
  try {
    rmSync(folder, { recursive: true, force: true, maxRetries: 2 });
  } catch (error) {
    if (tries === 1) throw error;
    removeFolder(folder, tries - 1);
  }
}
