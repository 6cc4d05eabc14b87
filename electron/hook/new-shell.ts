import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { ANSWER_TIMEOUT_MS, type Host, programOf, type ShellName } from './shells.ts';

/** The status with which a shell says that it has the hook. No ordinary failure gives it. */
const IS_LOADED = 42;
const QUESTIONS: Partial<Record<ShellName, string>> = {
  bash: `[ -z "\${__sidemind_watch-}" ] || exit ${IS_LOADED}`,
  zsh: `[ -z "\${__sidemind_watch-}" ] || exit ${IS_LOADED}`,
  fish: `set -q __sidemind_watch; and exit ${IS_LOADED}`,
};

/** Starts a new shell, to see whether it loads the hook. Undefined if that shell cannot be asked. */
export async function loadsHook(
  shell: ShellName,
  { platform, env }: Host,
  isLogin: boolean,
): Promise<boolean | undefined> {
  const question = QUESTIONS[shell];
  // Windows' own `bash` would start WSL.
  if (!question || platform === 'win32') return undefined;
  // In a session of its own, it cannot take over the terminal. Its answer is its status.
  const child = spawn(programOf(shell, env), [...(isLogin ? ['-l'] : []), '-i', '-c', question], {
    env,
    detached: true,
    stdio: 'ignore',
    timeout: ANSWER_TIMEOUT_MS,
    killSignal: 'SIGKILL',
  });
  const [status] = (await once(child, 'exit').catch(() => [null])) as [number | null];
  return status === null ? undefined : status === IS_LOADED;
}
