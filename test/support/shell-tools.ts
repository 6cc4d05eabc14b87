// Sets up real shells for the hook's tests.
import { appendFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { SHELL_TOOLS } from '../../build/setup/shell-tools.js';
import { CLI, output } from './processes.ts';

export const SHELLS = {
  bash: { command: ['bash'], file: '.bashrc', prompt: "PS1='ready> '" },
  zsh: { command: ['zsh', '-d'], file: '.zshrc', prompt: "PS1='ready> '" },
  fish: {
    command: ['fish'],
    file: '.config/fish/config.fish',
    prompt: "set fish_greeting; function fish_prompt; echo -n 'ready> '; end",
  },
  powershell: {
    command: ['pwsh', '-NoLogo'],
    file: '.config/powershell/Microsoft.PowerShell_profile.ps1',
    prompt: "function prompt { 'ready> ' }",
  },
};

/** A home folder whose shell has these lines before and after the hook, and the variables to use it. */
export function homeFor(name, HOME, base, { before = '', after = '', hook = true } = {}) {
  const { XDG_CONFIG_HOME: _, ZDOTDIR: __, ...inherited } = base;
  const quiet = {
    POWERSHELL_TELEMETRY_OPTOUT: '1',
    POWERSHELL_UPDATECHECK: 'Off',
    DOTNET_ROOT: join(SHELL_TOOLS, '../lib/dotnet'),
  };
  const env = {
    ...inherited,
    ...quiet,
    HOME,
    LANG: 'C.UTF-8',
    PATH: `${base.PATH}:${SHELL_TOOLS}`,
    XDG_CACHE_HOME: base.XDG_CACHE_HOME || join(base.HOME, '.cache'),
  };
  const file = join(HOME, SHELLS[name].file);
  mkdirSync(dirname(file), { recursive: true });
  // Without this folder, fish spends its first start on reading manual pages.
  mkdirSync(join(HOME, '.local/share/fish/generated_completions'), { recursive: true });
  writeFileSync(file, `${SHELLS[name].prompt}\n${before}\n`);
  if (hook) output(process.execPath, [CLI, 'init', name, '--install'], { env });
  appendFileSync(file, `${after}\n`);
  return env;
}
