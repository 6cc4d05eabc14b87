import { readFileSync } from 'node:fs';
import { Argument, type Command, Option } from 'commander';
import { InputError } from '../../shared/base/input-error.ts';
import { listOf, quote } from '../../shared/base/text.ts';
import { describeJob } from '../../shared/protocol/job-words.ts';
import { call, connectToApp } from '../link/client.ts';
import { causeOf } from '../system/errors.ts';
import { homeFolder } from '../system/home.ts';
import { follow } from './jobs/follow.ts';
import { DEFAULT_AFTER, run } from './jobs/run.ts';
import { watch } from './jobs/watch.ts';
import { SHELL_NAMES, type ShellName, shellNamed, usersShell } from './shells.ts';
import { setHookLine } from './start-up-file.ts';

function parseSeconds(text: string): number {
  if (/^(\d{1,6}\.?|\d{0,6}\.\d+)$/.test(text)) return Number(text);
  throw new InputError(`--after takes a number of seconds, not ${quote(text)}.`);
}

function init(
  named: ShellName | undefined,
  { install, remove }: { install?: true; remove?: true },
): void {
  const name = named ?? usersShell();
  if (!name) throw new InputError(`Name your shell: ${listOf(SHELL_NAMES, 'or')}.`);
  const shell = shellNamed(name);
  if (!install && !remove)
    return console.log(`${shell.preamble}\n${readFileSync(shell.hook, 'utf8').trimEnd()}`);
  const file = shell.startUpFile();
  try {
    const changed = setHookLine(file, install && shell.load);
    if (remove)
      console.log(changed ? `Removed the hook from ${file}.` : `There is no hook in ${file}.`);
    else
      console.log(
        changed
          ? `Added the hook to ${file}. It works in every new shell.`
          : `The hook is in ${file} already.`,
      );
  } catch (error) {
    throw new Error(`Cannot change ${file}: ${causeOf(error)}.`);
  }
}

async function listJobs({ json }: { json?: true }): Promise<void> {
  const socket = await connectToApp(homeFolder());
  const jobs = (socket && (await call(socket, { type: 'jobs' })).jobs) ?? [];
  const entries = jobs.map(({ label, folder, end, elapsedMs, download }) => ({
    label,
    folder,
    state: end?.how ?? 'running',
    exitCode: end?.exitCode ?? null,
    elapsedMs,
    bytes: download?.bytes,
  }));
  if (json) console.log(JSON.stringify(entries));
  else for (const job of jobs) console.log([job.label, describeJob(job), job.folder].join('\t'));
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
    .argument('<PID>', 'or its name')
    .action(watch);

  program
    .command('jobs')
    .description('list the jobs in the window, newest first')
    .option('--json', 'print JSON')
    .action(listJobs);

  program
    .command('init')
    .description('print the shell hook, which follows every long command')
    .addArgument(new Argument('[SHELL]', 'yours, if not given').choices(SHELL_NAMES))
    .option('--install', 'add it to the shell’s start-up file')
    .addOption(new Option('--remove', 'take it out again').conflicts('install'))
    .action(init);

  program.command('follow', { hidden: true }).action(follow);
}
