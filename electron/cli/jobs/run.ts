// `sidemind run`: the command gets the real terminal, and its fate becomes ours.
import { type ChildProcess, spawn } from 'node:child_process';
import { existsSync, fstatSync, openSync } from 'node:fs';
import { constants } from 'node:os';
import { forShell, printable } from '../../../shared/base/text.ts';
import type { JobEnd } from '../../../shared/protocol/jobs.ts';
import { withJobServer } from '../../system/descriptors.ts';
import { causeOf, errorCode } from '../../system/errors.ts';
import { currentFolder } from '../../system/home.ts';
import { keepStderrBlocking, warn } from '../warn.ts';
import { GroupWitness } from './group-witness.ts';
import { Reporter } from './reporter.ts';

export const DEFAULT_AFTER = 2;

export interface JobOptions {
  readonly name?: string;
  /** Seconds to wait before starting the app. */
  readonly after?: number;
}

/** The terminal sends these to the command itself; passing them on would deliver them twice. */
const FROM_TERMINAL = ['SIGINT', 'SIGQUIT'] as const;
/** Unhandled, SIGUSR1 would also open Node's debugging port. */
const PASSED_ON: NodeJS.Signals[] = ['SIGTERM', 'SIGHUP', 'SIGUSR1', 'SIGUSR2'];
export const INTERRUPTIONS: readonly NodeJS.Signals[] = [
  'SIGINT',
  'SIGQUIT',
  'SIGTERM',
  'SIGHUP',
  'SIGKILL',
];

interface Fate {
  readonly exitCode: number;
  readonly signal?: NodeJS.Signals;
}

function adviceFor(command: string, args: string[]): string {
  const line = (...words: string[]): string => `sidemind run ${words.map(forShell).join(' ')}`;
  if (/^\w+=\S*$/.test(command) && args.length > 0)
    return `To set a variable, use: ${line('env', command, ...args)}`;
  if (/[\s|&;<>]/.test(command))
    return `That line needs a shell: ${line('sh', '-c', [command, ...args.map(forShell)].join(' '))}`;
  return 'Shell aliases, functions and built-ins cannot be run this way.';
}

/** Says why, and gives the status that a shell would. */
function notStarted(command: string, args: string[], error: unknown): Fate {
  const name = printable(command, 200);
  const missing = command === '' || errorCode(error) === 'ENOENT';
  if (missing && !(command.includes('/') && existsSync(command))) {
    warn(`${name}: command not found. ${adviceFor(command, args)}`);
    return { exitCode: 127 };
  }
  warn(`${name}: cannot be run: ${missing ? 'its interpreter is missing' : causeOf(error)}.`);
  return { exitCode: 126 };
}

/**
 * On Windows the installed command runs on the app's binary, which is no console program: it
 * inherits a pipe or a file, but in place of the console's keyboard it gets the null device.
 */
function standardInput(): 'inherit' | number {
  if (process.platform !== 'win32' || !process.versions.electron) return 'inherit';
  try {
    return fstatSync(0).isCharacterDevice() ? openSync(String.raw`\\.\CONIN$`, 'r+') : 'inherit';
  } catch {
    return 'inherit';
  }
}

async function runCommand(
  command: string,
  args: string[],
): Promise<Fate & { interrupted: boolean }> {
  // Windows cannot run a .cmd file without cmd.exe and its own quoting.
  const start = process.platform === 'win32' ? (await import('cross-spawn')).default : spawn;
  let child: ChildProcess | undefined;
  let interrupted = false;
  const witness = new GroupWitness();
  for (const signal of [...FROM_TERMINAL, ...PASSED_ON].filter(
    (name) => name in constants.signals,
  )) {
    process.on(signal, () => {
      interrupted ||= INTERRUPTIONS.includes(signal);
      if (PASSED_ON.includes(signal))
        void witness.alsoGot(signal).then((got) => got || child?.kill(signal));
    });
  }
  let fate: Fate;
  try {
    child = start(command, args, { stdio: withJobServer([standardInput(), 'inherit', 'inherit']) });
    fate = await fateOf(child);
  } catch (error) {
    fate = notStarted(command, args, error);
  }
  return {
    ...fate,
    interrupted: interrupted || INTERRUPTIONS.some((signal) => signal === fate.signal),
  };
}

function fateOf(child: ChildProcess): Promise<Fate> {
  return new Promise((resolve, reject) => {
    // Once it has started, an error is only a signal that could not be passed on, except that
    // Windows reports a missing command late.
    child.on(
      'error',
      (error) => (child.pid === undefined || errorCode(error) === 'ENOENT') && reject(error),
    );
    child.on('exit', (code, signal) =>
      resolve(
        signal ? { exitCode: 128 + constants.signals[signal], signal } : { exitCode: code ?? 1 },
      ),
    );
  });
}

export async function run(
  operands: string[],
  { name, after = DEFAULT_AFTER }: JobOptions = {},
): Promise<never> {
  const [command = '', ...args] = operands;
  keepStderrBlocking();
  const running = runCommand(command, args);
  const reporter = new Reporter({
    label: name || operands.join(' '),
    afterMs: after * 1000,
    folder: currentFolder(),
    identity: operands,
  });

  const { exitCode, signal, interrupted } = await running;
  const end: JobEnd = {
    how: exitCode === 0 ? 'passed' : interrupted ? 'interrupted' : 'failed',
    exitCode,
  };
  await reporter.finish(end);

  // A shell stops its loop only if we die of Ctrl-C too; for other signals the status says enough.
  if (signal === 'SIGINT') process.removeAllListeners(signal).kill(process.pid, signal);
  process.exit(exitCode);
}
