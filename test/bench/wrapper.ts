// `sidemind run true` beside an empty script, run in turn.
import { spawnSync } from 'node:child_process';
import { symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { removeFolder, scratchFolder } from '../support/folders.ts';
import { BIN } from '../support/processes.ts';
import { heading, median, ratioRow, timed } from './report.ts';

const home = scratchFolder();
const empty = join(home, 'empty.cjs');
writeFileSync(empty, '');

heading('sidemind run true / an empty Node script (median of 60)');
// A plain environment: settings such as NODE_EXTRA_CA_CERTS would pad the baseline.
const env = { PATH: process.env.PATH, SIDEMIND_HOME: home };
// npm installs the command as a link.
const link = join(home, 'sidemind');
symlinkSync(BIN, link);
const time = (program, ...args) => timed(() => spawnSync(program, args, { env, stdio: 'ignore' }));
const pairs = Array.from({ length: 60 }, () => [
  time(link, 'run', 'true'),
  time(process.execPath, empty),
]);
ratioRow(
  'As npm installs it',
  median(pairs.map(([ours]) => ours)),
  median(pairs.map(([, bare]) => bare)),
  'ms',
  0.5,
);
removeFolder(home);
