// Set-up runs before any dependency is installed, so this folder is plain JavaScript.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

/**
 * Runs a step with its output on stderr, since callers may be reading a result from stdout.
 * @param {string} command
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export function run(command, args, options = {}) {
  const { status, error } = spawnSync(command, args, { stdio: ['ignore', 2, 2], ...options });
  if (error) throw new Error(`${command} could not be run (${error.message}).`);
  if (status !== 0) throw new Error(`${[command, ...args].join(' ')} failed.`);
}

/**
 * Ends a set-up script with its message rather than a stack trace.
 * @param {() => unknown} script
 */
export async function main(script) {
  try {
    await script();
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    process.exit(1);
  }
}
