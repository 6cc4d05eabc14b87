// What a shell runs to load the hook, in that shell's own language.
import { join } from 'node:path';
import { forShell } from '../../shared/base/text.ts';
import type { Installation } from './installation.ts';
import type { ShellName } from './shells.ts';

interface HookScript {
  readonly hookFile: string;
  /** The line that must run before the hook, to tell it where Sidemind is. */
  readonly preamble: string;
  /**
   * The line for the start-up file. It loads the hook from where it is now, or else from the npm
   * package whose `sidemind` is on the PATH. It starts no Node, and does nothing if both are gone.
   */
  readonly startUpLine: string;
}

const forFish = (word: string): string => `'${word.replace(/['\\]/g, '\\$&')}'`;

/** The result is ASCII, since Windows PowerShell reads most profiles in the system's code page. */
function forPowerShell(word: string): string {
  const quoted = `'${word.replaceAll("'", "''")}'`;
  const ascii = quoted.replace(/[^ -~]/g, (unit) => `' + [char]${unit.charCodeAt(0)} + '`);
  return ascii === quoted ? quoted : `(${ascii})`;
}

/** One word, as that shell's start-up line has it. */
export function quoteFor(shell: ShellName, word: string): string {
  if (shell === 'bash' || shell === 'zsh') return forShell(word);
  return shell === 'fish' ? forFish(word) : forPowerShell(word);
}

/** The relative path from the folder where npm puts commands to our dist/. */
function fromNpmCommands(platform: string): string {
  return `${platform === 'win32' ? '' : '../lib/'}node_modules/sidemind/dist`;
}

/** The words that the hook runs as each command starts. */
function watchCommand({ hooksFolder, command }: Installation): string[] {
  // Git Bash does not take a .cmd file for a program, so an installed package has a script beside it.
  const words = command.map((word) => word.replace(/(?<=sidemind)\.cmd$/, ''));
  return ['/bin/sh', join(hooksFolder, 'watch.sh'), ...words];
}

function powerShell(installation: Installation): HookScript {
  const { platform, hooksFolder, command, isFromNpm, appImage } = installation;
  const hookFile = join(hooksFolder, 'hook.ps1');
  const preamble = `$global:__sidemind_command = @(${command.map(forPowerShell).join(', ')})`;
  const needed = appImage ? [appImage.file, hookFile] : [hookFile];
  const isHere = needed
    .map((file) => `([IO.FileInfo]${forPowerShell(file)}).Exists`)
    .join(' -and ');
  const parts = [`if (${isHere}) { ${preamble}; . ${forPowerShell(hookFile)} }`];
  if (isFromNpm) {
    parts.push(
      'elseif (($__sidemind_dist = Get-Command sidemind -Type Application -TotalCount 1 -ErrorAction Ignore)',
      `-and ($__sidemind_dist = "$(Split-Path $__sidemind_dist.Path)/${fromNpmCommands(platform)}")`,
      '-and ([IO.FileInfo]"$__sidemind_dist/hooks/hook.ps1").Exists)',
      `{ $global:__sidemind_command = @('node', "$__sidemind_dist/cli.cjs");`,
      '. "$__sidemind_dist/hooks/hook.ps1" }',
    );
  }
  return { hookFile, preamble, startUpLine: parts.join(' ') };
}

/** For an npm package that has moved. The start-up line first finds it, and sets `__sidemind_dist`. */
const MOVED_WATCH_COMMAND =
  '/bin/sh "$__sidemind_dist/hooks/watch.sh" node "$__sidemind_dist/cli.cjs"';

function fish(installation: Installation): HookScript {
  const { platform, hooksFolder, isFromNpm, appImage } = installation;
  const hookFile = join(hooksFolder, 'hook.fish');
  const preamble = `set -g __sidemind_watch ${watchCommand(installation).map(forFish).join(' ')}`;
  const needed = appImage ? [appImage.file, hookFile] : [hookFile];
  const isHere = needed.map((file) => `test -r ${forFish(file)}`).join('; and ');
  const parts = [`if ${isHere}`, preamble, `source ${forFish(hookFile)}`];
  if (isFromNpm) {
    const moved = '"$__sidemind_dist/hooks/hook.fish"';
    const found = `string replace -r 'sidemind$' ${fromNpmCommands(platform)} (command -s sidemind) ''`;
    parts.push(
      `else if set -l __sidemind_dist (${found})[1]`,
      `and test -r ${moved}`,
      `set -g __sidemind_watch ${MOVED_WATCH_COMMAND}`,
      `source ${moved}`,
    );
  }
  return { hookFile, preamble, startUpLine: [...parts, 'end'].join('; ') };
}

function bashOrZsh(name: 'bash' | 'zsh', installation: Installation): HookScript {
  const { platform, hooksFolder, isFromNpm, appImage } = installation;
  // Git Bash takes Windows' paths, if they have forward slashes.
  const quote = (word: string): string =>
    forShell(platform === 'win32' ? word.replaceAll('\\', '/') : word);
  const hookFile = join(hooksFolder, `hook.${name}`);
  const preamble = `__sidemind_watch=(${watchCommand(installation).map(quote).join(' ')})`;
  const needed = appImage ? [appImage.file, hookFile] : [hookFile];
  const isHere = needed.map((file) => `[ -r ${quote(file)} ]`).join(' && ');
  const parts = [`if ${isHere}`, `then ${preamble}`, `. ${quote(hookFile)}`];
  if (isFromNpm) {
    const moved = `"$__sidemind_dist/hooks/hook.${name}"`;
    const isFound = [
      '__sidemind_dist=$(command -v sidemind)',
      `__sidemind_dist=\${__sidemind_dist%/*}/${fromNpmCommands(platform)}`,
      `[ -r ${moved} ]`,
    ].join(' && ');
    parts.push(`elif ${isFound}`, `then __sidemind_watch=(${MOVED_WATCH_COMMAND})`, `. ${moved}`);
  }
  return { hookFile, preamble, startUpLine: [...parts, 'fi'].join('; ') };
}

export function hookScript(shell: ShellName, installation: Installation): HookScript {
  if (shell === 'bash' || shell === 'zsh') return bashOrZsh(shell, installation);
  return shell === 'fish' ? fish(installation) : powerShell(installation);
}

/** Other shells read .profile too, and some of them cannot even parse bash's line. */
export function forBashAlone(line: string): string {
  return `if [ -n "\${BASH_VERSION-}" ]; then eval ${forShell(line)}; fi`;
}
