// `run` and `watch`.
import type { Command } from 'commander';
import { InputError } from '../../shared/base/input-error.ts';
import { quote } from '../../shared/base/text.ts';
import { parseAfter, RUN_AFTER_MS } from '../../shared/jobs/timing.ts';
import { run } from './run.ts';
import { watch } from './watch.ts';

/** In milliseconds. */
function parseSeconds(text: string): number {
  const ms = parseAfter(text);
  if (ms !== undefined) return ms;
  throw new InputError(`--after takes a number of seconds, not ${quote(text)}.`);
}

/** `defaultSeconds` is only for the help: `after` stays undefined unless the user chose a time. */
function withJobOptions(command: Command, defaultSeconds: number): Command {
  return command
    .option('--name <LABEL>', 'what the strip calls the job')
    .option(
      '--after <SECONDS>',
      `how long to wait before opening the window (default: ${defaultSeconds})`,
      parseSeconds,
    );
}

export function addRunCommands(program: Command): void {
  withJobOptions(program.command('run'), RUN_AFTER_MS / 1000)
    .description('run a command, and follow it in the window')
    .argument('<COMMAND...>', 'put -- before one that starts with a dash')
    .passThroughOptions()
    .action(run);

  withJobOptions(program.command('watch'), 0)
    .description('follow a process that is already running')
    .argument('<PID>', 'or its name')
    .action(watch);
}
