#!/usr/bin/env node
// The `sidemind` command. Each part is loaded only when it is used, so that `run` starts quickly.
import { InputError } from '../../shared/base/input-error.ts';
import { causeOf } from '../system/errors.ts';
import { restoreEnvironment } from './environment.ts';
import { parseJobOptions } from './jobs/options.ts';
import { run } from './jobs/run.ts';
import { keepStderrBlocking, warn } from './warn.ts';

async function main(args: string[]): Promise<void> {
  const [command, ...rest] = args;
  const job = command === 'run' || command === 'watch' ? parseJobOptions(rest) : undefined;
  if (!job || job.help) return (await import('./program.ts')).runProgram(args);
  keepStderrBlocking();
  return command === 'run' ? run(job) : (await import('./jobs/watch.ts')).watch(job);
}

restoreEnvironment(process.env);
main(process.argv.slice(2)).catch((error: unknown) => {
  warn(causeOf(error));
  process.exitCode = error instanceof InputError ? 2 : 1;
});
