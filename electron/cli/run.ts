// `sidemind run` on Node. On Linux and macOS it usually starts in run.bash, and gets here only when run
// as `node dist/cli.cjs`, so this hands over to that script. On Windows, Node is the command's parent.
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { constants } from 'node:os';
import { join } from 'node:path';
import { appEnvironment } from '../link/app-environment.ts';
import { withJobServer } from '../system/descriptors.ts';
import { distFolder } from '../system/dist.ts';
import { GroupSignalDetector } from './group-signal-detector.ts';
import type { JobOptions } from './job-options.ts';
import { runOnWindows } from './run-on-windows.ts';

/** The terminal sends these to the command itself; passing them on would deliver them twice. */
const FROM_TERMINAL = ['SIGINT', 'SIGQUIT'] as const;
/** Handling SIGUSR1 also stops Node from opening its debugging port. */
const PASSED_ON = ['SIGTERM', 'SIGHUP', 'SIGUSR1', 'SIGUSR2'] as const;

/** A shell reports death by a signal as this plus the signal's number. */
const SIGNAL_STATUS_BASE = 128;

function passSignalsOn(child: ChildProcess): void {
  const detector = new GroupSignalDetector();
  async function passOn(signal: NodeJS.Signals): Promise<void> {
    if (!(await detector.wasSentToGroup(signal))) child.kill(signal);
  }
  for (const signal of FROM_TERMINAL) process.on(signal, () => {});
  for (const signal of PASSED_ON) process.on(signal, () => void passOn(signal));
}

async function runByScript(operands: string[], { name, after }: JobOptions): Promise<never> {
  const script = [
    // With -p, bash ignores BASH_ENV and the user's exported functions.
    '-p',
    join(distFolder, 'hooks/run.bash'),
    process.execPath,
    join(distFolder, 'cli.cjs'),
  ];
  const args = [
    ...(appEnvironment.ELECTRON_DISABLE_SANDBOX ? ['--no-sandbox'] : []),
    'run',
    ...(name === undefined ? [] : ['--name', name]),
    ...(after === undefined ? [] : ['--after', String(after / 1000)]),
  ];
  const child = spawn(
    existsSync('/bin/bash') ? '/bin/bash' : 'bash',
    [...script, '--', ...args, '--', ...operands],
    {
      stdio: withJobServer(['inherit', 'inherit', 'inherit']),
    },
  );
  passSignalsOn(child);
  const [code, signal] = (await once(child, 'exit')) as [number, NodeJS.Signals | null];
  // A shell stops its loop only if we die of Ctrl+C too. For other signals the status says enough.
  if (signal === 'SIGINT') {
    process.removeAllListeners(signal);
    process.kill(process.pid, signal);
  }
  process.exit(signal ? SIGNAL_STATUS_BASE + constants.signals[signal] : code);
}

export function run(operands: string[], options: JobOptions): Promise<never> {
  return process.platform === 'win32'
    ? runOnWindows(operands, options)
    : runByScript(operands, options);
}
