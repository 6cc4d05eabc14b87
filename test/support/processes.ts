import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { root } from '../../build/setup/shell.js';

export const CLI = join(root, 'dist/cli.cjs');
export const ROOT_FLAGS = process.getuid?.() === 0 ? ['--no-sandbox'] : [];

/** Waits until `probe` returns something truthy, and returns that. */
export async function until(probe, timeout = 30_000, interval = 20) {
  const deadline = Date.now() + timeout;
  let failure;
  while (Date.now() < deadline) {
    try {
      const value = await probe();
      if (value) return value;
    } catch (error) {
      failure = error;
    }
    await delay(interval);
  }
  throw new Error(`Gave up waiting for ${probe}`, { cause: failure });
}

/** Starts a program; `done` settles once it has exited and its pipes have closed. */
export function start(command, args, options = {}) {
  const child = spawn(command, args, options);
  const output = { stdout: '', stderr: '' };
  child.stdout?.on('data', (chunk) => (output.stdout += chunk));
  child.stderr?.on('data', (chunk) => (output.stderr += chunk));
  const done = once(child, 'close').then(([code, signal]) => ({ code, signal, ...output }));
  return Object.assign(child, { output, done });
}

export const output = (command, args, options = {}) =>
  execFileSync(command, args.map(String), { encoding: 'utf8', stdio: 'pipe', ...options }).trim();

export async function stop(child) {
  if (child.exitCode !== null || child.signalCode !== null) return;
  child.kill();
  const insist = setTimeout(() => child.kill('SIGKILL'), 3000);
  await once(child, 'exit');
  clearTimeout(insist);
}

function stat(pid) {
  try {
    const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ').at(-1).split(' ');
    return { state: fields[0], parent: Number(fields[1]) };
  } catch {
    return undefined;
  }
}

/** Linux only, as is `family`. */
export const isAlive = (pid) => !['Z', undefined].includes(stat(pid)?.state);

/** A process and all its descendants. */
export function family(pid) {
  const parents = readdirSync('/proc')
    .filter(Number)
    .map((other) => [Number(other), stat(other)?.parent]);
  const below = (parent) => [
    parent,
    ...parents.filter(([, of]) => of === parent).flatMap(([child]) => below(child)),
  ];
  return below(pid);
}
