import type { Command } from 'commander';
import { InputError } from '../../shared/base/input-error.ts';
import { quote } from '../../shared/base/text.ts';
import { DEFAULT_AFTER, run } from './jobs/run.ts';
import { watch } from './jobs/watch.ts';

function parseSeconds(text: string): number {
  if (/^(\d{1,6}\.?|\d{0,6}\.\d+)$/.test(text)) return Number(text);
  throw new InputError(`--after takes a number of seconds, not ${quote(text)}.`);
}

export function addJobCommands(program: Command): void {
  const add = (name: string, after: number): Command =>
    program
      .command(name)
      .option('--name <LABEL>', 'what the strip calls the job')
      .option(
        '--after <SECONDS>',
        'how long to wait before opening the window',
        parseSeconds,
        after,
      );

  add('run', DEFAULT_AFTER)
    .description('run a command, and follow it in the window')
    .argument('<COMMAND...>', 'put -- before one that starts with a dash')
    .passThroughOptions()
    .action(run);

  add('watch', 0)
    .description('follow a process that is already running')
    .argument('<PID>')
    .action(watch);
}
