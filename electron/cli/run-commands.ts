// `run` and `watch`. Nothing here may import the catalogue, so that a job starts quickly.
import type { Command } from 'commander';
import { InputError } from '../../shared/base/input-error.ts';
import { quote } from '../../shared/base/text.ts';
import { DEFAULT_AFTER, run } from './jobs/run.ts';
import { watch } from './jobs/watch.ts';

function parseSeconds(text: string): number {
  if (/^(\d{1,6}\.?|\d{0,6}\.\d+)$/.test(text)) return Number(text);
  throw new InputError(`--after takes a number of seconds, not ${quote(text)}.`);
}

/** The parser is given no default, since a time that the user chose is treated differently. */
function withJobOptions(command: Command, defaultAfter: number): Command {
  return command
    .option('--name <LABEL>', 'what the strip calls the job')
    .option(
      '--after <SECONDS>',
      `how long to wait before opening the window (default: ${defaultAfter})`,
      parseSeconds,
    );
}

export function addRunCommands(program: Command): void {
  withJobOptions(program.command('run'), DEFAULT_AFTER)
    .description('run a command, and follow it in the window')
    .argument('<COMMAND...>', 'put -- before one that starts with a dash')
    .passThroughOptions()
    .action(run);

  withJobOptions(program.command('watch'), 0)
    .description('follow a process that is already running')
    .argument('<PID>', 'or its name')
    .action(watch);
}
