// `init` prints, installs, removes or checks the shell hook.
import { readFileSync } from 'node:fs';
import { Argument, type Command, Option } from 'commander';
import { InputError } from '../../shared/base/input-error.ts';
import { listOf, printablePath } from '../../shared/base/text.ts';
import { installHook, removeHook } from '../hook/install.ts';
import { findInstallation } from '../hook/installation.ts';
import { SHELL_NAMES, type ShellName, usersShell } from '../hook/shells.ts';
import { hookScript } from '../hook/start-up-line.ts';
import { distFolder } from '../system/dist.ts';
import { checkHook } from './init-check.ts';

interface InitOptions {
  readonly install?: true;
  readonly remove?: true;
  readonly check?: true;
}

async function install(shell: ShellName): Promise<void> {
  const { file, isChanged, others } = await installHook(shell);
  const path = printablePath(file);
  if (isChanged) console.log(`Added the hook to ${path}. It works in every new shell.`);
  else console.log(`The hook is in ${path} already.`);
  for (const other of others) {
    console.log(`Added it to ${printablePath(other)} too, since a login shell reads only that.`);
  }
}

async function remove(shell: ShellName): Promise<void> {
  const { file, isChanged, others } = await removeHook(shell);
  const files = isChanged ? [file, ...others] : others;
  for (const each of files) console.log(`Removed the hook from ${printablePath(each)}.`);
  if (files.length === 0) console.log(`There is no hook in ${printablePath(file)}.`);
}

function print(shell: ShellName): void {
  const { preamble, hookFile } = hookScript(shell, findInstallation(distFolder));
  console.log(`${preamble}\n${readFileSync(hookFile, 'utf8').trimEnd()}`);
}

async function init(named: ShellName | undefined, options: InitOptions): Promise<void> {
  if (options.check) return checkHook(named);
  const shell = named ?? usersShell();
  if (!shell) throw new InputError(`Name your shell: ${listOf(SHELL_NAMES, 'or')}.`);
  if (options.install) await install(shell);
  else if (options.remove) await remove(shell);
  else print(shell);
}

export function addInitCommand(program: Command): void {
  program
    .command('init')
    .description('print the shell hook, which follows every long command')
    .addArgument(new Argument('[SHELL]', 'yours, if not given').choices([...SHELL_NAMES, 'pwsh']))
    .option('--install', 'add it to the shell’s start-up file')
    .addOption(new Option('--remove', 'take it out again').conflicts('install'))
    .addOption(new Option('--check', 'say whether it works here').conflicts(['install', 'remove']))
    .action(init);
}
