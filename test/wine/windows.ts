// Windows' own Node, under Wine.
import { closeSync, existsSync, openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test as base } from '@playwright/test';
import { cachePath } from '../../build/setup/cache.js';
import { removeFolder, scratchFolder } from '../support/folders.ts';
import { CLI, output, start } from '../support/processes.ts';

const folder = cachePath('windows-node');
const onWindows = (path) => `Z:${path.replaceAll('/', '\\')}`;
export const NODE = onWindows(join(folder, 'node.exe'));

export const test = base.extend({
  wine: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads dependencies from the pattern
    async ({}, use) => {
      const from = ['--platform', 'win-64', '-c', 'conda-forge', 'nodejs=22'];
      if (!existsSync(folder)) output('micromamba', ['create', '-y', '-p', folder, ...from]);
      const WINEPREFIX = scratchFolder();
      const env = { PATH: process.env.PATH, LANG: 'C.UTF-8', WINEPREFIX, WINEDEBUG: '-all' };
      await start('wine', ['winecfg', '-v', 'win10'], { env, stdio: 'ignore' }).done;
      await use(env);
      await start('wineserver', ['-k'], { env }).done;
      removeFolder(WINEPREFIX);
    },
    { scope: 'worker', timeout: 300_000 },
  ],

  async windows({ wine }, use) {
    const home = scratchFolder();
    let runs = 0;
    /** Output goes to files, since Wine gives Node no use of a Unix pipe. */
    function node(...args) {
      runs += 1;
      const files = ['out', 'err'].map((name) => join(home, `${name}-${runs}`));
      const descriptors = files.map((file) => openSync(file, 'w'));
      const env = { ...wine, SIDEMIND_HOME: onWindows(join(home, 'Zoë’s data')) };
      const child = start('wine', [NODE, ...args], {
        env,
        cwd: home,
        stdio: ['ignore', ...descriptors],
      });
      for (const descriptor of descriptors) closeSync(descriptor);
      const read = () => {
        const [stdout, stderr] = files.map((file) => readFileSync(file, 'utf8'));
        return { stdout, stderr };
      };
      return { read, done: child.done.then(({ code }) => ({ code, ...read() })) };
    }
    await use({ home, node, cli: (...args) => node(onWindows(CLI), ...args).done });
    removeFolder(home);
  },
});
