import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { localFolder } from '../../electron/system/folders.ts';
import { estimatesFormat } from '../../shared/formats/estimates.ts';

export const estimatesPath = (home) => join(localFolder(home), 'estimates.json');

/** The commands that have an estimate, the latest first. */
export function storedEstimates(home) {
  const path = estimatesPath(home);
  return existsSync(path) ? estimatesFormat.parse(readFileSync(path, 'utf8')) : [];
}
