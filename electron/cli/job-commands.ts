// `jobs` lists the jobs, and `init` sets up the shell hook that reports them.
import { readFileSync } from 'node:fs';
import { Argument, type Command, Option } from 'commander';
import { InputError } from '../../shared/base/input-error.ts';
import { listOf, printablePath, withoutControls } from '../../shared/base/text.ts';
import { inEnglish } from '../../shared/base/catalogue.ts';
import { jobState } from '../../shared/protocol/job-words.ts';
import { call, connectToApp } from '../link/client.ts';
import { causeOf } from '../system/errors.ts';
import { homeFolder } from '../system/home.ts';
import { SHELL_NAMES, type ShellName, shellNamed, usersShell } from './shells.ts';
import { setHookLine } from './start-up-file.ts';

interface InitOptions {
  readonly install?: true;
  readonly remove?: true;
}

function editStartUpFile(file: string, line: string | undefined): boolean {
  try {
    return setHookLine(file, line);
  } catch (error) {
    throw new Error(`Cannot change ${printablePath(file)}: ${causeOf(error)}.`);
  }
}

function installHook(file: string, line: string): void {
  const changed = editStartUpFile(file, line);
  if (changed)
    console.log(`Added the hook to ${printablePath(file)}. It works in every new shell.`);
  else console.log(`The hook is in ${printablePath(file)} already.`);
}

function removeHook(file: string): void {
  const changed = editStartUpFile(file, undefined);
  if (changed) console.log(`Removed the hook from ${printablePath(file)}.`);
  else console.log(`There is no hook in ${printablePath(file)}.`);
}

function init(named: ShellName | undefined, { install, remove }: InitOptions): void {
  const name = named ?? usersShell();
  if (!name) throw new InputError(`Name your shell: ${listOf(SHELL_NAMES, 'or')}.`);
  const shell = shellNamed(name);
  if (install) installHook(shell.startUpFile(), shell.startUpLine);
  else if (remove) removeHook(shell.startUpFile());
  else console.log(`${shell.preamble}\n${readFileSync(shell.hookFile, 'utf8').trimEnd()}`);
}

async function listJobs({ json }: { json?: true }): Promise<void> {
  const socket = await connectToApp(homeFolder());
  const reply = socket ? await call(socket, { type: 'jobs' }) : undefined;
  const jobs = reply?.jobs ?? [];
  if (!json) {
    for (const job of jobs) {
      const columns = [job.label, inEnglish(jobState(job)), job.folder ?? ''];
      console.log(columns.map(withoutControls).join('\t'));
    }
    return;
  }
  const entries = jobs.map(({ label, folder, end, elapsedMs, download }) => ({
    label,
    folder,
    state: end?.how ?? 'running',
    exitCode: end?.exitCode ?? null,
    elapsedMs,
    bytes: download?.bytes,
  }));
  console.log(JSON.stringify(entries));
}

export function addJobCommands(program: Command): void {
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
}
