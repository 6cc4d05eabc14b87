// `sidemind watch`: follows a process that is not our child, so only its end can be seen.
import waitFor from 'p-wait-for';
import { InputError } from '../../shared/base/input-error.ts';
import { printable, quote } from '../../shared/base/text.ts';
import { labelOfProcess } from '../../shared/shell-lines/label.ts';
import { programName } from '../../shared/shell-lines/line.ts';
import { terminalAddressOf } from '../link/terminal-address.ts';
import { environmentOf } from '../system/processes/linux.ts';
import type { ListedProcess } from '../system/processes/listed-process.ts';
import { findProcess, listProcesses } from '../system/processes/tree.ts';
import { wordsOf } from '../follow/foreground.ts';
import { type Report, Reporter } from '../follow/reporter.ts';
import { findDataFolder } from '../system/folders.ts';
import type { JobOptions } from './job-options.ts';

const POLL_MS = 250;
/** Node refuses a larger number as a process ID. */
const LARGEST_PID = 2 ** 31 - 1;

function describeProcess(listed: ListedProcess): string {
  return `  ${listed.pid}  ${labelOfProcess(wordsOf(listed))}`;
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

  const startedAt = performance.now() - watched.ageMs;
  const listed = listProcesses().find((each) => each.pid === pid);
  const report: Report = {
    source: 'command',
    label: name || labelOfProcess(listed ? wordsOf(listed) : [watched.name]),
    elapsedMs: watched.ageMs,
    longAfterMs: Math.round(watched.ageMs + after),
    terminal: terminalAddressOf(pid, environmentOf(pid)),
  };
  const reporter = new Reporter(findDataFolder(), report);
  await waitFor(() => !watched.isRunning(), { interval: POLL_MS });
  const elapsedMs = performance.now() - startedAt;
  await reporter.finish({ ...report, elapsedMs, end: { how: 'finished' } });
  process.exit(0);
}
