// The steps that the suites and the benchmarks are made of. The first one that fails ends the run.
import { spawnSync } from 'node:child_process';
import { root } from '../../build/setup/shell.js';

/** Runs a script on this Node, and returns its exit status. */
export const statusOf = (args, options = {}) =>
  spawnSync(process.execPath, args, { stdio: 'inherit', cwd: root, ...options }).status ?? 1;

export function exitIfFailed(status) {
  if (status !== 0) process.exit(status);
}

export const runScript = (...args) => exitIfFailed(statusOf(['--import', 'tsx', ...args]));

/** Installs what `npm test` needs, and what this suite needs besides. */
export const installTools = (suite = '') =>
  exitIfFailed(statusOf(['build/setup/test-tools.js', suite]));

/** Runs the part that the first argument names, with the other arguments. With none, runs `usual`. */
export function runChosen(parts, usual = Object.keys(parts)) {
  const [name, ...args] = process.argv.slice(2);
  if (name && !Object.hasOwn(parts, name)) {
    console.error(`There is no "${name}". Choose one of: ${Object.keys(parts).join(', ')}.`);
    process.exit(2);
  }
  for (const each of name ? [name] : usual) parts[each](args);
}
