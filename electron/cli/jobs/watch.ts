// `sidemind watch`: follows a process that is not our child, so only its end can be seen.
import { setTimeout as delay } from 'node:timers/promises';
import { InputError } from '../../../shared/base/input-error.ts';
import { quote } from '../../../shared/base/text.ts';
import { findProcess } from '../../system/processes.ts';
import { Reporter } from './reporter.ts';
import type { JobOptions } from './run.ts';

const POLL_MS = 250;

export async function watch(pid: string, { name, after = 0 }: JobOptions): Promise<never> {
  if (!/^[1-9]\d{0,8}$/.test(pid)) throw new InputError(`${quote(pid)} is not a process ID.`);
  const watched = findProcess(Number(pid));
  if (!watched) throw new InputError(`There is no process ${pid}.`);

  const reporter = new Reporter({
    label: name || watched.name,
    afterMs: after * 1000,
    ageMs: watched.ageMs,
  });
  while (watched.isRunning()) await delay(POLL_MS);
  await reporter.finish({ how: 'finished' });
  process.exit(0);
}
