// `sidemind run` on Windows, which has no bash: Node runs the command, reports it, and exits as it did.
import { once } from 'node:events';
import { fstatSync, openSync } from 'node:fs';
// Windows cannot run a .cmd file without cmd.exe and its own quoting.
import spawn from 'cross-spawn';
import { forShell, printablePath } from '../../shared/base/text.ts';
import { usualDuration } from '../../shared/jobs/estimates.ts';
import { endOfStatus, type JobEnd } from '../../shared/jobs/job.ts';
import { longAfter, RUN_AFTER_MS } from '../../shared/jobs/timing.ts';
import { labelOf } from '../../shared/shell-lines/label.ts';
import { identityOf } from '../../shared/shell-lines/work.ts';
import { hashOf } from '../follow/command-hash.ts';
import { type Report, Reporter } from '../follow/reporter.ts';
import { EstimateStore } from '../store/estimate-store.ts';
import { causeOf, errorCode } from '../system/errors.ts';
import { currentFolder, findDataFolder } from '../system/folders.ts';
import type { JobOptions } from './job-options.ts';
import { warn } from './warn.ts';

/** The statuses that a shell gives for a command that it cannot start. */
const STATUS = { notFound: 127, notRunnable: 126 };

/**
 * The installed command runs on the app's binary, which is no console program: it inherits a pipe or
 * a file, but in place of the console's keyboard it gets the null device.
 */
function standardInput(): 'inherit' | number {
  if (!process.versions.electron) return 'inherit';
  try {
    return fstatSync(0).isCharacterDevice() ? openSync(String.raw`\\.\CONIN$`, 'r+') : 'inherit';
  } catch {
    return 'inherit';
  }
}

/** Runs the command, and resolves to its exit status. If it cannot start, this prints why. */
async function statusOf([command = '', ...args]: readonly string[]): Promise<number> {
  try {
    const child = spawn(command, args, { stdio: [standardInput(), 'inherit', 'inherit'] });
    const [code] = (await once(child, 'exit')) as [number | null];
    return code ?? 1;
  } catch (error) {
    const isMissing = command === '' || errorCode(error) === 'ENOENT';
    const cause = isMissing
      ? 'command not found. Shell aliases, functions and built-ins cannot be run this way'
      : `cannot be run: ${causeOf(error)}`;
    warn(`${printablePath(command)}: ${cause}.`);
    return isMissing ? STATUS.notFound : STATUS.notRunnable;
  }
}

export async function runOnWindows(
  operands: string[],
  { name, after }: JobOptions,
): Promise<never> {
  const startedAt = performance.now();
  let interruption: JobEnd | undefined;
  // The console sends Ctrl+C to the command too.
  process.on('SIGINT', () => {
    interruption = { how: 'interrupted', isCtrlC: true };
  });
  const running = statusOf(operands);

  const dataFolder = findDataFolder();
  const folder = currentFolder();
  const command = { assignments: [], words: operands.map(forShell), inputs: [] };
  const hash = hashOf([folder, identityOf({ after: ';', commands: [command] })]);
  const estimates = new EstimateStore(dataFolder);
  // The second hash is the one under which Sidemind 1.1 kept its estimates.
  const usualMs = usualDuration(
    estimates.runsOf(hash) ?? estimates.runsOf(hashOf([folder, ...operands])),
  );
  const report: Report = {
    source: 'command',
    label: name || labelOf(operands),
    folder,
    hashes: [name ? hashOf([folder, name]) : hash],
    elapsedMs: 0,
    usualMs,
    longAfterMs: after ?? longAfter(usualMs, RUN_AFTER_MS),
  };
  const reporter = new Reporter(dataFolder, report);

  const exitCode = await running;
  const elapsedMs = performance.now() - startedAt;
  const end = { ...endOfStatus(exitCode), ...interruption };
  if (end.how === 'passed') estimates.recordPass(hash, elapsedMs);
  await reporter.finish({ ...report, elapsedMs, end });
  process.exit(exitCode);
}
