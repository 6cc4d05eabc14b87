// What the languages add to the .deb: Chromium's locales and our own, packed as the .deb is.
import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { release } from '../../build/package/config.ts';
import { root } from '../../build/setup/shell.js';
import { heading, limitRow } from './report.ts';

const filesIn = (folder) => readdirSync(folder).map((name) => join(folder, name));

const unpacked = filesIn(release).find((path) => path.endsWith('-unpacked'));
const added = [join(unpacked, 'locales'), join(root, 'dist/locales')]
  .flatMap(filesIn)
  .filter((path) => !path.endsWith('en-US.pak'));
const packed = execFileSync('xz', ['-1', '--stdout', ...added], { maxBuffer: Infinity });

heading('The package');
limitRow('What the translations add to the .deb', packed.length / 1e6, 'MB', 3);
