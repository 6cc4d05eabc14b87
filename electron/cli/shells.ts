// What differs between the shells that have a hook.
import { execFileSync } from 'node:child_process';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { forShell } from '../../shared/base/text.ts';
import { programName } from '../../shared/words/command-line.ts';
import { distFolder } from '../system/dist.ts';
import { configFolder } from '../system/home.ts';

export const SHELL_NAMES = ['bash', 'zsh', 'fish', 'powershell'] as const;
export type ShellName = (typeof SHELL_NAMES)[number];

interface Shell {
  /** The hook's file, and the line that must come before it to say where Sidemind is. */
  readonly hook: string;
  readonly preamble: string;
  /** Runs the hook if it is still there. */
  readonly load: string;
  startUpFile(): string;
}

/** A shell cannot read inside the app's archive, so an installed package has its hooks beside it. */
function whereWeAre(): { hooks: string; command: string[] } {
  if (!dirname(distFolder).endsWith('.asar'))
    return {
      hooks: join(distFolder, 'hooks'),
      command: [process.execPath, join(distFolder, 'cli.cjs')],
    };
  const resources = join(distFolder, '../..');
  const script = { darwin: 'bin/sidemind', win32: '../bin/sidemind.cmd' }[
    process.platform as string
  ];
  return { hooks: join(resources, 'hooks'), command: [join(resources, script ?? '../sidemind')] };
}

const forFish = (word: string): string => `'${word.replace(/['\\]/g, '\\$&')}'`;
const forPowerShell = (word: string): string => `'${word.replace(/['‘’‚‛]/g, '$&$&')}'`;

function powerShellProfile(): string {
  if (process.platform !== 'win32')
    return join(configFolder(), 'powershell/Microsoft.PowerShell_profile.ps1');
  // Documents may have been moved, and the two PowerShells keep their profiles apart.
  const program = /PowerShell\\7/i.test(process.env.PSModulePath ?? '') ? 'pwsh' : 'powershell';
  const ask = '[Console]::OutputEncoding = [Text.UTF8Encoding]::new(); $PROFILE';
  return execFileSync(program, ['-NoProfile', '-Command', ask], { encoding: 'utf8' }).trim();
}

export function shellNamed(name: ShellName): Shell {
  const { hooks, command } = whereWeAre();
  const hook = join(hooks, `hook.${name === 'powershell' ? 'ps1' : name}`);
  const watch = ['/bin/sh', join(hooks, 'watch.sh'), ...command];
  if (name === 'powershell') {
    const preamble = `$global:__sidemind_command = @(${command.map(forPowerShell).join(', ')})`;
    const load = `if (([IO.FileInfo]${forPowerShell(hook)}).Exists) { ${preamble}; . ${forPowerShell(hook)} }`;
    return { hook, preamble, load, startUpFile: powerShellProfile };
  }
  if (name === 'fish') {
    const preamble = `set -g __sidemind_watch ${watch.map(forFish).join(' ')}`;
    const load = `if test -r ${forFish(hook)}; ${preamble}; source ${forFish(hook)}; end`;
    return { hook, preamble, load, startUpFile: () => join(configFolder(), 'fish/config.fish') };
  }
  const preamble = `__sidemind_watch=(${watch.map(forShell).join(' ')})`;
  const load = `if [ -r ${forShell(hook)} ]; then ${preamble}; . ${forShell(hook)}; fi`;
  // macOS's terminals open login shells, which do not read .bashrc.
  const bashFile = process.platform === 'darwin' ? '.bash_profile' : '.bashrc';
  const file =
    name === 'zsh' ? join(process.env.ZDOTDIR || homedir(), '.zshrc') : join(homedir(), bashFile);
  return { hook, preamble, load, startUpFile: () => file };
}

export function usersShell(): ShellName | undefined {
  const name =
    process.platform === 'win32'
      ? 'powershell'
      : programName(process.env.SHELL ?? '').replace('pwsh', 'powershell');
  return SHELL_NAMES.find((each) => each === name);
}
