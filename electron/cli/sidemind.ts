#!/usr/bin/env node
// The `sidemind` command, on Node. Each part is loaded only when it is used.
import { InputError } from '../../shared/base/input-error.ts';
import { causeOf } from '../system/errors.ts';
import { restoreArguments, restoreEnvironment } from './environment.ts';
import { warn } from './warn.ts';

async function main(args: string[]): Promise<void> {
  if (args[0] === 'follow') {
    // Only watch.sh and PowerShell's hook call this, so --help does not list it.
    const { follow } = await import('../follow/follow.ts');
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
