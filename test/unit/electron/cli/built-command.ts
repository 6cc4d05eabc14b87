// Runs the built command with no display, so that no app can start. It needs `npm run build` first.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { afterAll } from 'vitest';
import { root } from '../../../../build/setup/shell.js';
import { removeFolder, scratchFolder } from '../../../support/folders.ts';

/** The working folder, the user's home and the data folder. */
export const folder = scratchFolder();
afterAll(() => removeFolder(folder));

export function sidemind(args, env = {}) {
  return spawnSync(process.execPath, [join(root, 'dist/cli.cjs'), ...args], {
    cwd: folder,
    encoding: 'utf8',
    env: {
      PATH: process.env.PATH,
      HOME: folder,
      SIDEMIND_HOME: folder,
      XDG_STATE_HOME: process.env.XDG_STATE_HOME,
      ...env,
    },
  });
}
