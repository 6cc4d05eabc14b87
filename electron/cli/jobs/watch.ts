// `sidemind watch`: follows a process that is not our child, so only its end can be seen.
import { InputError } from '../../../shared/base/input-error.ts';
import { forShell, printable, quote } from '../../../shared/base/text.ts';
import { labelOf, programName } from '../../../shared/words/command-line.ts';
import { findProcess, type ListedProcess, listProcesses } from '../../system/processes.ts';
import { waitUntil } from '../../system/wait-until.ts';
import { Reporter } from './reporter.ts';
import type { JobOptions } from './run.ts';

const POLL_MS = 250;
/** Node refuses a larger number as a process ID. */
const LARGEST_PID = 2 ** 31 - 1;

function describeProcess({ pid, name, args }: ListedProcess): string {
  const commandLine = args.map(forShell).join(' ') || name;
  return `  ${pid}  ${printable(labelOf(commandLine), 60)}`;
}

/** `target` is a process ID, or the name of just one running program. */
function pidOf(target: string): number {
  if (/^\d+$/.test(target)) return Math.min(Number(target), LARGEST_PID);
  const isNamed = (word = ''): boolean =>
    programName(word).toLowerCase() === programName(target).toLowerCase();
  const matches = listProcesses().filter(
    ({ pid, name, args }) => pid !== process.pid && (isNamed(name) || isNamed(args[0])),
  );
  if (!matches[0]) throw new InputError(`There is no process named ${quote(target)}.`);
  if (matches.length === 1) return matches[0].pid;
  const lines = matches.map(describeProcess);
  throw new InputError(
    `${matches.length} processes have that name. Watch one by its ID:\n${lines.join('\n')}`,
  );
}

export async function watch(target: string, { name, after = 0 }: JobOptions): Promise<never> {
  const pid = pidOf(target);
  const watched = pid > 0 ? findProcess(pid) : undefined;
  if (!watched) throw new InputError(`There is no process ${printable(target, 20)}.`);

  const reporter = new Reporter({
    label: name || watched.name,
    afterMs: after * 1000,
    isAfterChosen: true,
    ageMs: watched.ageMs,
  });
  await waitUntil(() => !watched.isRunning(), { everyMs: POLL_MS });
  await reporter.finish({ how: 'finished' });
  process.exit(0);
}
