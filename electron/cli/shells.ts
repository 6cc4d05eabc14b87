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
  readonly hookFile: string;
  /** The line that must run before the hook, to tell it where Sidemind is. */
  readonly preamble: string;
  /** The line for the start-up file. It loads the hook, unless Sidemind has been removed. */
  readonly startUpLine: string;
  startUpFile(): string;
}

interface Installation {
  readonly hooksFolder: string;
  /** The words that run `sidemind`. */
  readonly command: readonly string[];
}

/** Where an installed package has its `sidemind` script, from its resources folder. */
function packagedScript(): string {
  if (process.platform === 'darwin') return 'bin/sidemind';
  if (process.platform === 'win32') return '../bin/sidemind.cmd';
  return '../sidemind';
}

function findInstallation(): Installation {
  if (!dirname(distFolder).endsWith('.asar')) {
    return {
      hooksFolder: join(distFolder, 'hooks'),
      command: [process.execPath, join(distFolder, 'cli.cjs')],
    };
  }
  // A shell cannot read inside the app's archive, so an installed package has its hooks beside it.
  const resources = join(distFolder, '../..');
  return { hooksFolder: join(resources, 'hooks'), command: [join(resources, packagedScript())] };
}

// Each of these quotes one word for its shell.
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

function bashStartUpFile(): string {
  // macOS's terminals open login shells, which do not read .bashrc.
  return join(homedir(), process.platform === 'darwin' ? '.bash_profile' : '.bashrc');
}

function zshStartUpFile(): string {
  return join(process.env.ZDOTDIR || homedir(), '.zshrc');
}

/** The words that the hook runs as each command starts. */
function watchCommand({ hooksFolder, command }: Installation): string[] {
  return ['/bin/sh', join(hooksFolder, 'watch.sh'), ...command];
}

function powerShell({ hooksFolder, command }: Installation): Shell {
  const hookFile = join(hooksFolder, 'hook.ps1');
  const quoted = forPowerShell(hookFile);
  const preamble = `$global:__sidemind_command = @(${command.map(forPowerShell).join(', ')})`;
  const startUpLine = `if (([IO.FileInfo]${quoted}).Exists) { ${preamble}; . ${quoted} }`;
  return { hookFile, preamble, startUpLine, startUpFile: powerShellProfile };
}

function fish(installation: Installation): Shell {
  const hookFile = join(installation.hooksFolder, 'hook.fish');
  const quoted = forFish(hookFile);
  const preamble = `set -g __sidemind_watch ${watchCommand(installation).map(forFish).join(' ')}`;
  const startUpLine = `if test -r ${quoted}; ${preamble}; source ${quoted}; end`;
  return {
    hookFile,
    preamble,
    startUpLine,
    startUpFile: () => join(configFolder(), 'fish/config.fish'),
  };
}

function bashOrZsh(name: 'bash' | 'zsh', installation: Installation): Shell {
  const hookFile = join(installation.hooksFolder, `hook.${name}`);
  const quoted = forShell(hookFile);
  const preamble = `__sidemind_watch=(${watchCommand(installation).map(forShell).join(' ')})`;
  const startUpLine = `if [ -r ${quoted} ]; then ${preamble}; . ${quoted}; fi`;
  const startUpFile = name === 'zsh' ? zshStartUpFile : bashStartUpFile;
  return { hookFile, preamble, startUpLine, startUpFile };
}

export function shellNamed(name: ShellName): Shell {
  const installation = findInstallation();
  if (name === 'powershell') return powerShell(installation);
  if (name === 'fish') return fish(installation);
  return bashOrZsh(name, installation);
}

export function usersShell(): ShellName | undefined {
  if (process.platform === 'win32') return 'powershell';
  const program = programName(process.env.SHELL ?? '');
  if (program === 'pwsh') return 'powershell';
  return SHELL_NAMES.find((name) => name === program);
}
