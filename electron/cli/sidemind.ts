#!/usr/bin/env node
// The `sidemind` command. Each part is loaded only when it is used, so that `run` starts quickly.
import { InputError } from '../../shared/base/input-error.ts';
import { causeOf } from '../system/errors.ts';
import { restoreArguments, restoreEnvironment } from './environment.ts';
import { run } from './jobs/run.ts';
import { warn } from './warn.ts';

async function main(args: string[]): Promise<void> {
  const [command, first] = args;
  if (command === 'run' && first && !first.startsWith('-')) {
    // There is no option to read, so the job need not wait for the parser to load.
    await run(args.slice(1));
  } else if (command === 'follow') {
    // Only the shell hook calls this, so --help does not list it.
    const { follow } = await import('./jobs/follow.ts');
    await follow();
  } else {
    const { runProgram } = await import('./program.ts');
    await runProgram(args);
  }
}

restoreEnvironment(process.env);
main(restoreArguments(process.argv.slice(2), process.env)).catch((error: unknown) => {
  warn(causeOf(error));
  process.exitCode = error instanceof InputError ? 2 : 1;
});
