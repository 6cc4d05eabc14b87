import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const scratchFolder = () => mkdtempSync(join(tmpdir(), 'sidemind-test-'));

export const removeFolder = (folder) =>
  rmSync(folder, { recursive: true, force: true, maxRetries: 10 });
