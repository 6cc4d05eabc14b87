// `sidemind watch`: follows a process that is not our child, so only its end can be seen.
import { setTimeout as delay } from 'node:timers/promises';
import { InputError } from '../../../shared/base/input-error.ts';
import { quote } from '../../../shared/base/text.ts';
import { findProcess } from '../../system/processes.ts';
import { type JobOptions, parseJobOptions } from './options.ts';
import { Reporter } from './reporter.ts';

const POLL_MS = 250;

export async function watch({ operands: [pid, ...rest], ...before }: JobOptions): Promise<never> {
  const { name, afterMs = 0, operands } = { ...before, ...parseJobOptions(rest) };
  if (pid === undefined || operands.length > 0)
    throw new InputError('Name one process to watch, as in: sidemind watch 1234');
  if (!/^[1-9]\d{0,8}$/.test(pid)) throw new InputError(`${quote(pid)} is not a process ID.`);
  const watched = findProcess(Number(pid));
  if (!watched) throw new InputError(`There is no process ${pid}.`);

  const reporter = new Reporter({ label: name || watched.name, afterMs, ageMs: watched.ageMs });
  while (watched.isRunning()) await delay(POLL_MS);
  await reporter.finish({ how: 'finished' });
  process.exit(0);
}
