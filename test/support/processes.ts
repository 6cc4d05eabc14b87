import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { root } from '../../build/setup/shell.js';

export const CLI = join(root, 'dist/cli.cjs');
/** What npm puts on the PATH. */
export const BIN = join(root, 'dist/sidemind');
export const ROOT_FLAGS = process.getuid?.() === 0 ? ['--no-sandbox'] : [];

/** The variables for a Sidemind that keeps its data in `home`. */
export function plainEnv(inherited, home) {
  const env = { ...inherited, SIDEMIND_HOME: home };
  // Playwright forces colour, which makes Node warn anyone who has NO_COLOR set.
  delete env.FORCE_COLOR;
  // Node reads these certificates on every start, which is slow, and Sidemind uses no network.
  delete env.NODE_EXTRA_CA_CERTS;
  return env;
}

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

/** Does `action` every `interval` milliseconds until `isDone` says that it has worked. */
export function repeatUntil(isDone, action, interval) {
  async function checkOrAct() {
    if (await isDone()) return true;
    await action();
    return false;
  }
  return until(checkOrAct, 15_000, interval).catch((cause) => {
    throw new Error(`Gave up waiting for ${isDone}`, { cause });
  });
}

/** Starts a program; `done` settles once it has exited and its pipes have closed. */
export function start(command, args, options = {}) {
  const child = spawn(command, args, options);
  const output = { stdout: '', stderr: '' };
  child.stdout?.on('data', (chunk) => {
    output.stdout += chunk;
  });
  child.stderr?.on('data', (chunk) => {
    output.stderr += chunk;
  });
  const done = once(child, 'close').then(([code, signal]) => ({ code, signal, ...output }));
  return Object.assign(child, { output, done });
}

/** Runs a program to its end, and returns what it printed. */
export const output = (command, args, options = {}) =>
  execFileSync(command, args.map(String), { encoding: 'utf8', stdio: 'pipe', ...options }).trim();

export async function stop(child) {
  if (child.exitCode !== null || child.signalCode !== null) return;
  child.kill();
  const forceKill = setTimeout(() => child.kill('SIGKILL'), 3000);
  await once(child, 'exit');
  clearTimeout(forceKill);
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
  const processes = readdirSync('/proc')
    .filter(Number)
    .map((name) => ({ pid: Number(name), parent: stat(name)?.parent }));
  function withDescendants(ancestor) {
    const children = processes.filter(({ parent }) => parent === ancestor);
    return [ancestor, ...children.flatMap((child) => withDescendants(child.pid))];
  }
  return withDescendants(pid);
}
