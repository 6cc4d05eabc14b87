// `sidemind run`: runs a command on the real terminal, reports it to the app, and exits as it did.
import { type ChildProcess, spawn } from 'node:child_process';
import { existsSync, fstatSync, openSync } from 'node:fs';
import { constants } from 'node:os';
import { forShell, isFitToSuggest, printablePath } from '../../../shared/base/text.ts';
import type { JobEnd } from '../../../shared/protocol/jobs.ts';
import { withJobServer } from '../../system/descriptors.ts';
import { causeOf, errorCode } from '../../system/errors.ts';
import { currentFolder } from '../../system/home.ts';
import { keepStderrBlocking, warn } from '../warn.ts';
import { GroupSignalDetector } from './group-signal-detector.ts';
import { Reporter } from './reporter.ts';

/** In seconds. */
export const DEFAULT_AFTER = 2;

export interface JobOptions {
  readonly name?: string;
  /** Seconds to wait before starting the app. */
  readonly after?: number;
}

/** The terminal sends these to the command itself; passing them on would deliver them twice. */
const FROM_TERMINAL = ['SIGINT', 'SIGQUIT'] as const;
/** We pass these on to the command. Handling SIGUSR1 also stops Node from opening its debugging port. */
const PASSED_ON: NodeJS.Signals[] = ['SIGTERM', 'SIGHUP', 'SIGUSR1', 'SIGUSR2'];
/** A job that fails after one of these counts as interrupted. */
export const INTERRUPTIONS: readonly NodeJS.Signals[] = [
  'SIGINT',
  'SIGQUIT',
  'SIGTERM',
  'SIGHUP',
  'SIGKILL',
];

interface Exit {
  readonly exitCode: number;
  readonly signal?: NodeJS.Signals;
}

/** The command line to suggest. If the user's words are too long or unprintable, it uses `placeholder`. */
function suggestion(start: string, words: string[], placeholder: string): string {
  const rest = words.map(forShell).join(' ');
  return `sidemind run ${start} ${isFitToSuggest(rest) ? rest : placeholder}`;
}

/** Guesses why a command was not found, and says what to do. */
function adviceFor(command: string, args: string[]): string {
  if (/^\w+=\S*$/.test(command) && args.length > 0) {
    return `To set a variable, use: ${suggestion('env', [command, ...args], 'NAME=VALUE COMMAND')}`;
  }
  if (/[\s|&;<>]/.test(command)) {
    const line = [command, ...args.map(forShell)].join(' ');
    return `That line needs a shell: ${suggestion('sh -c', [line], "'LINE'")}`;
  }
  return 'Shell aliases, functions and built-ins cannot be run this way.';
}

/** Says why the command did not start, and returns the status that a shell would give. */
function reportFailedStart(command: string, args: string[], error: unknown): Exit {
  const name = printablePath(command);
  const somethingIsMissing = command === '' || errorCode(error) === 'ENOENT';
  // A script whose interpreter is missing gives the same error as a missing command.
  const scriptExists = command.includes('/') && existsSync(command);
  if (somethingIsMissing && !scriptExists) {
    warn(`${name}: command not found. ${adviceFor(command, args)}`);
    return { exitCode: 127 };
  }
  const cause = somethingIsMissing ? 'its interpreter is missing' : causeOf(error);
  warn(`${name}: cannot be run: ${cause}.`);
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

/** Rejects if the command could not be started. */
function exitOf(child: ChildProcess): Promise<Exit> {
  return new Promise((resolve, reject) => {
    child.on('error', (error) => {
      // Windows reports a missing command after it seems to have started. Any other error after
      // the start only means that a signal could not be passed on.
      if (child.pid === undefined || errorCode(error) === 'ENOENT') reject(error);
    });
    child.on('exit', (code, signal) => {
      if (signal) resolve({ exitCode: 128 + constants.signals[signal], signal });
      else resolve({ exitCode: code ?? 1 });
    });
  });
}

async function runCommand(
  command: string,
  args: string[],
): Promise<Exit & { interrupted: boolean }> {
  // Windows cannot run a .cmd file without cmd.exe and its own quoting.
  const start = process.platform === 'win32' ? (await import('cross-spawn')).default : spawn;
  const detector = new GroupSignalDetector();
  let child: ChildProcess | undefined;
  let interrupted = false;

  async function onSignal(signal: NodeJS.Signals): Promise<void> {
    if (INTERRUPTIONS.includes(signal)) interrupted = true;
    if (!PASSED_ON.includes(signal)) return;
    const childHasIt = await detector.wasSentToGroup(signal);
    if (!childHasIt) child?.kill(signal);
  }
  for (const signal of [...FROM_TERMINAL, ...PASSED_ON]) {
    // Windows lacks some of them.
    if (signal in constants.signals) process.on(signal, () => void onSignal(signal));
  }

  let exit: Exit;
  try {
    child = start(command, args, { stdio: withJobServer([standardInput(), 'inherit', 'inherit']) });
    exit = await exitOf(child);
  } catch (error) {
    exit = reportFailedStart(command, args, error);
  }
  if (exit.signal && INTERRUPTIONS.includes(exit.signal)) interrupted = true;
  return { ...exit, interrupted };
}

function howItEnded(exitCode: number, interrupted: boolean): JobEnd['how'] {
  if (exitCode === 0) return 'passed';
  return interrupted ? 'interrupted' : 'failed';
}

export async function run(operands: string[], { name, after }: JobOptions = {}): Promise<never> {
  const [command = '', ...args] = operands;
  keepStderrBlocking();
  const running = runCommand(command, args);
  const reporter = new Reporter({
    label: name || operands.join(' '),
    afterMs: (after ?? DEFAULT_AFTER) * 1000,
    isAfterChosen: after !== undefined,
    folder: currentFolder(),
    identity: operands,
  });

  const { exitCode, signal, interrupted } = await running;
  await reporter.finish({ how: howItEnded(exitCode, interrupted), exitCode });

  // A shell stops its loop only if we die of Ctrl-C too; for other signals the status says enough.
  if (signal === 'SIGINT') {
    process.removeAllListeners(signal);
    process.kill(process.pid, signal);
  }
  process.exit(exitCode);
}
