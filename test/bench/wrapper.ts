// `sidemind run true` beside an empty script on the same runtime, run in turn.
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { removeFolder, scratchFolder } from '../support/folders.ts';
import { runtime } from '../support/game.ts';
import { CLI } from '../support/processes.ts';
import { heading, median, ratioRow, timed } from './report.ts';

const home = scratchFolder();
const empty = join(home, 'empty.cjs');
writeFileSync(empty, '');

heading('sidemind run true / an empty script (median of 60)');
for (const [name, executable] of [
  ['Node', process.execPath],
  ['Electron as Node', runtime.executable],
]) {
  // A plain environment: settings such as NODE_EXTRA_CA_CERTS would pad the baseline.
  const env = { PATH: process.env.PATH, SIDEMIND_HOME: home, ELECTRON_RUN_AS_NODE: '1' };
  const time = (...args) => timed(() => spawnSync(executable, args, { env, stdio: 'ignore' }));
  const pairs = Array.from({ length: 60 }, () => [time(CLI, 'run', 'true'), time(empty)]);
  ratioRow(
    name,
    median(pairs.map(([ours]) => ours)),
    median(pairs.map(([, bare]) => bare)),
    'ms',
    1.5,
  );
}
removeFolder(home);
