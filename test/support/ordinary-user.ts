// Chromium has no sandbox under root, so root runs some tests as the user "nobody", on a copy of the project.
import { join } from 'node:path';
import { findRuntime } from '../../build/setup/runtime.js';
import { root, run } from '../../build/setup/shell.js';
import { removeFolder, scratchFolder } from './folders.ts';
import { output } from './processes.ts';

const NOBODY = 65534;

/** Calls `spawnWith` with the options that make a process an ordinary user's, and returns its result. */
export function asOrdinaryUser(spawnWith) {
  if (process.getuid() !== 0) return spawnWith({});
  const home = scratchFolder();
  const project = join(home, 'project');
  const electron = join(home, 'electron');
  try {
    run('mkdir', ['-p', '-m', '1777', project, '/tmp/.X11-unix']);
    run('sh', ['-c', 'tar -cC "$0" --exclude=./release . | tar -xC "$1"', root, project]);
    run('cp', ['-r', findRuntime().folder, electron]);
    run('chown', ['-R', `${NOBODY}:${NOBODY}`, home]);
    // Root's npm settings name folders that this user cannot write. Only the registry is passed on.
    const inherited = Object.entries(process.env).filter(([name]) => !/^(npm_|XDG_)/i.test(name));
    const env = {
      ...Object.fromEntries(inherited),
      HOME: home,
      npm_config_registry: output('npm', ['config', 'get', 'registry']),
      ELECTRON_OVERRIDE_DIST_PATH: electron,
    };
    return spawnWith({ cwd: project, uid: NOBODY, gid: NOBODY, env });
  } finally {
    removeFolder(home);
  }
}
