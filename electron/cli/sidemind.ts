#!/usr/bin/env node
// The `sidemind` command. Each part is loaded only when it is used, so that `run` starts quickly.
import { InputError } from '../../shared/base/input-error.ts';
import { causeOf } from '../system/errors.ts';
import { restoreEnvironment } from './environment.ts';
import { run } from './jobs/run.ts';
import { warn } from './warn.ts';

async function main(args: string[]): Promise<void> {
  const [command, first] = args;
  // With no option to read, a job need not wait for the parser to load.
  if (command === 'run' && first && !first.startsWith('-')) return run(args.slice(1));
  return (await import('./program.ts')).runProgram(args);
}

restoreEnvironment(process.env);
main(process.argv.slice(2)).catch((error: unknown) => {
  warn(causeOf(error));
  process.exitCode = error instanceof InputError ? 2 : 1;
});
