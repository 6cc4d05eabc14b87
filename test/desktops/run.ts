// `npm run test:desktops`. Chromium has no sandbox under root, so root runs the tests as the user
// "nobody", on a copy of the project.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { root, run } from '../../build/setup/shell.js';
import { removeFolder, scratchFolder } from '../support/folders.ts';
import { runtime } from '../support/game.ts';
import { output } from '../support/processes.ts';

const NOBODY = 65534;
const PLAYWRIGHT = [
  'node_modules/@playwright/test/cli.js',
  'test',
  '--config=test/desktops/playwright.config.ts',
  ...process.argv.slice(2),
];

const playwright = (options) =>
  spawnSync(process.execPath, PLAYWRIGHT, { stdio: 'inherit', cwd: root, ...options }).status ?? 1;

if (process.getuid() === 0) {
  const home = scratchFolder();
  const project = join(home, 'project');
  const electron = join(home, 'electron');
  try {
    run('mkdir', ['-p', '-m', '1777', project, '/tmp/.X11-unix']);
    run('sh', ['-c', 'tar -cC "$0" --exclude=./release . | tar -xC "$1"', root, project]);
    run('cp', ['-r', runtime.folder, electron]);
    run('chown', ['-R', `${NOBODY}:${NOBODY}`, home]);
    // Root's npm settings name folders that this user cannot write. Only the registry is passed on.
    const inherited = Object.entries(process.env).filter(([name]) => !/^(npm_|XDG_)/i.test(name));
    const env = {
      ...Object.fromEntries(inherited),
      HOME: home,
      npm_config_registry: output('npm', ['config', 'get', 'registry']),
      ELECTRON_OVERRIDE_DIST_PATH: electron,
    };
    process.exitCode = playwright({ cwd: project, uid: NOBODY, gid: NOBODY, env });
  } finally {
    removeFolder(home);
  }
} else {
  process.exitCode = playwright();
}
