// Which shell the user has, which file it reads as it starts, and whether it can run the hook.
import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { homedir, userInfo } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { Failure } from '../../shared/base/refusal.ts';
import { type Sentence, sentence } from '../../shared/base/sentence.ts';
import { programName } from '../../shared/shell-lines/line.ts';
import { describeCause } from '../system/causes.ts';
import { configFolder } from '../system/folders.ts';

export const SHELL_NAMES = ['bash', 'zsh', 'fish', 'powershell'] as const;
/** `pwsh` is PowerShell 7. Windows also has 5.1, and there `powershell` is whichever is in use. */
export type ShellName = (typeof SHELL_NAMES)[number] | 'pwsh';

/** What differs from one computer to another. */
export interface Host {
  readonly platform: string;
  readonly env: NodeJS.ProcessEnv;
}

interface StartUp {
  readonly file: string;
  /** Why the hook would not run from that file. */
  readonly obstacle?: Sentence;
}

export const ANSWER_TIMEOUT_MS = 20_000;
const OLDEST_BASH = { major: 4, minor: 4 };
/** Under these, PowerShell runs no profile that is not signed. */
const STRICT_POLICIES = ['Restricted', 'AllSigned'];

async function ask(program: string, args: string[], env: NodeJS.ProcessEnv): Promise<string> {
  const answer = promisify(execFile)(program, args, {
    env,
    timeout: ANSWER_TIMEOUT_MS,
    windowsHide: true,
  });
  // Windows PowerShell waits for the end of its input.
  answer.child.stdin?.end();
  return (await answer).stdout.trim();
}

/** An app that the desktop started may have no SHELL, so the user's account is asked too. */
function loginShell(env: NodeJS.ProcessEnv): string {
  try {
    return env.SHELL || userInfo().shell || '';
  } catch {
    // In a container, the user may have no account.
    return '';
  }
}

export function shellCalled(program: string): ShellName | undefined {
  if (program === 'pwsh') return 'powershell';
  return SHELL_NAMES.find((name) => name === program);
}

export function usersShell({ platform, env }: Host = process): ShellName | undefined {
  // Git Bash sets MSYSTEM.
  if (platform === 'win32') return env.MSYSTEM ? 'bash' : 'powershell';
  return shellCalled(programName(loginShell(env)));
}

/** The app runs in no shell, so on Windows it takes PowerShell 7 if the user has installed that. */
export async function likeliestShell(host: Host = process): Promise<ShellName | undefined> {
  const shell = usersShell(host);
  if (host.platform !== 'win32' || shell !== 'powershell') return shell;
  return ask('where', ['pwsh'], host.env).then(
    () => 'pwsh',
    () => shell,
  );
}

/** PowerShell 7 always adds this folder to PSModulePath. The whole path must match: SQL Server's ends alike. */
function isInPowerShell7(env: NodeJS.ProcessEnv): boolean {
  const shared = String.raw`${env.ProgramFiles}\PowerShell\Modules`.toLowerCase();
  return (env.PSModulePath ?? '').toLowerCase().split(';').includes(shared);
}

/** PowerShell is asked for its profile, since the Documents folder can be moved and each version has its own. */
async function windowsProfile(shell: ShellName, env: NodeJS.ProcessEnv): Promise<StartUp> {
  const program = isInPowerShell7(env) ? 'pwsh' : shell;
  const question = [
    // A policy that was given to this shell alone says nothing of the next one.
    '$env:PSExecutionPolicyPreference = $null',
    '[Console]::OutputEncoding = [Text.UTF8Encoding]::new()',
    '$PROFILE',
    '[string](Get-ExecutionPolicy)',
  ].join('; ');
  const answer = await ask(program, ['-NoProfile', '-Command', question], env).catch(
    (error: unknown) => {
      throw new Failure(sentence('hook-cannot-ask', { program, cause: describeCause(error) }));
    },
  );
  const [file = '', policy = ''] = answer.split(/\r?\n/);
  if (!STRICT_POLICIES.includes(policy)) return { file };
  const remedy = 'Set-ExecutionPolicy -Scope CurrentUser RemoteSigned';
  return { file, obstacle: sentence('hook-execution-policy', { policy, remedy }) };
}

/** A login bash reads only the first of these that exists, and not .bashrc. */
const BASH_LOGIN_FILES = ['.bash_profile', '.bash_login', '.profile'];

// Git Bash goes by HOME, which Node ignores on Windows.
const homeOf = (env: NodeJS.ProcessEnv): string => env.HOME || homedir();

export function bashLoginFile({ env }: Host): string | undefined {
  return BASH_LOGIN_FILES.map((name) => join(homeOf(env), name)).find((file) => existsSync(file));
}

function bashFile(host: Host): string {
  const home = homeOf(host.env);
  // macOS's terminals open login shells.
  if (host.platform === 'darwin') return bashLoginFile(host) ?? join(home, '.bash_profile');
  return join(home, '.bashrc');
}

/** The user's own copy of a shell, if it is their login shell. */
export function programOf(shell: string, env: NodeJS.ProcessEnv): string {
  return programName(loginShell(env)) === shell ? loginShell(env) : shell;
}

/** .zshenv may set ZDOTDIR without exporting it, so only zsh can say where its files are. */
async function zshFile(env: NodeJS.ProcessEnv): Promise<string> {
  // The NULs set the folder apart from anything that .zshenv prints.
  const question = "print -rn -- $'\\0'${ZDOTDIR:-$HOME}$'\\0'";
  // A zsh that is not installed yet has no .zshenv of its own to go by.
  const answer = await ask(programOf('zsh', env), ['-c', question], env).catch(() => '');
  const [, folder] = answer.split('\0');
  return join(folder || env.ZDOTDIR || homeOf(env), '.zshrc');
}

/** The files other than its start-up file where a shell may have our line. */
export function otherFilesOf(shell: ShellName, { env }: Host): string[] {
  const home = homeOf(env);
  if (shell === 'bash') return ['.bashrc', ...BASH_LOGIN_FILES].map((name) => join(home, name));
  return shell === 'zsh' ? [env.ZDOTDIR || home, home].map((folder) => join(folder, '.zshrc')) : [];
}

async function bashObstacle({ platform, env }: Host): Promise<Sentence | undefined> {
  // Git Bash is new enough, and Windows' own `bash` would start WSL.
  if (platform === 'win32') return undefined;
  const program = programOf('bash', env);
  // A bash that is not installed yet is no obstacle.
  const answer = await ask(program, ['--version'], env).catch(() => '');
  const [version, major, minor] = /(\d+)\.(\d+)/.exec(answer) ?? [];
  if (!version) return undefined;
  const ahead = Number(major) - OLDEST_BASH.major || Number(minor) - OLDEST_BASH.minor;
  return ahead < 0 ? sentence('hook-old-bash', { program, version }) : undefined;
}

export async function startUpOf(shell: ShellName, host: Host = process): Promise<StartUp> {
  const { platform, env } = host;
  if (shell === 'bash') return { file: bashFile(host), obstacle: await bashObstacle(host) };
  if (shell === 'zsh') return { file: await zshFile(env) };
  if (shell === 'fish') return { file: join(configFolder(env), 'fish/config.fish') };
  if (platform === 'win32') return windowsProfile(shell, env);
  return { file: join(configFolder(env), 'powershell/Microsoft.PowerShell_profile.ps1') };
}
