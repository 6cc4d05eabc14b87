// Mends `npm install -g` from a git URL. To prepare its temporary clone, npm runs a second install
// that inherits -g. That one moves the real install aside and links the clone in its place, and
// the clone is then deleted. This runs inside the second install, and puts the real one back.
import {
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  realpathSync,
  renameSync,
  unlinkSync,
} from 'node:fs';
import { join } from 'node:path';
import { root } from './shell.js';

const { npm_config_cache: cache, npm_config_global_prefix: prefix } = process.env;
const preparingClone = cache && existsSync(cache) && root.startsWith(realpathSync(cache));

if (preparingClone && prefix) {
  const modules = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules');
  const install = join(modules, 'sidemind');
  const isLink = lstatSync(install, { throwIfNoEntry: false })?.isSymbolicLink();
  if (isLink && realpathSync(install) === realpathSync(root)) {
    unlinkSync(install);
    const setAside = readdirSync(modules).find((name) => name.startsWith('.sidemind-'));
    if (setAside) renameSync(join(modules, setAside), install);
    else mkdirSync(install);
  }
}
