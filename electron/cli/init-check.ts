// `init --check` says whether the hook works in the shell that runs it and, if not, why.
import { statSync } from 'node:fs';
import { inEnglish } from '../../shared/base/catalogue.ts';
import { printablePath } from '../../shared/base/text.ts';
import { programName } from '../../shared/shell-lines/line.ts';
import { isInstalledIn } from '../hook/install.ts';
import { type ShellName, shellCalled, startUpOf, usersShell } from '../hook/shells.ts';
import { ancestorsOf, findProcess } from '../system/processes/tree.ts';
import { type HookProblem, hookProblem } from '../hook/check.ts';

const REASONS = {
  'no-display': 'There is no display here, so the hook stays silent.',
  'history-off': 'Bash’s history is off, and the hook needs it. Turn it on with: set -o history',
  'receipts-unwritable': 'The hook cannot write its receipts in the folder for temporary files.',
  'old-bash': 'The hook needs bash 4.4 or later, and this is older.',
  'no-node': 'The hook cannot find Node. Put it on the PATH, or run: sidemind init --install',
};

interface RunningShell {
  readonly name: ShellName;
  readonly startedAt?: number;
}

/** The shell that we were started from, which need not be the user's usual one. */
function runningShell(): RunningShell | undefined {
  const ancestors = process.platform === 'win32' ? [] : ancestorsOf(process.pid);
  for (const { pid, name: program } of ancestors) {
    // A login shell has a dash before its name.
    const name = shellCalled(programName(program).replace(/^-/, ''));
    if (!name) continue;
    const ageMs = findProcess(pid)?.ageMs;
    return { name, startedAt: ageMs ? Date.now() - ageMs : undefined };
  }
  const name = usersShell();
  return name && { name };
}

/** PowerShell's hook tells `init --check` in a variable whether it could write its receipt. */
function findProblem(): HookProblem {
  const { SIDEMIND_HAS_RECEIPT: hasReceipt } = process.env;
  if (!hasReceipt) return hookProblem();
  return hasReceipt === 'True' ? 'none' : 'receipts-unwritable';
}

async function whyNotLoaded(shell: ShellName, startedAt = Infinity): Promise<string> {
  const { file, obstacle } = await startUpOf(shell);
  const path = printablePath(file);
  if (obstacle) return inEnglish(obstacle);
  if (!isInstalledIn(file, shell)) {
    return `The hook is not in ${path}. Add it with: sidemind init ${shell} --install`;
  }
  if (startedAt < statSync(file).mtimeMs) {
    return `The hook is in ${path}, but this shell is older than that. Open a new one.`;
  }
  if (shell === 'bash' && process.platform === 'win32') {
    return `The hook is in ${path}, but there is no telling whether Git Bash has loaded it.`;
  }
  const needs = shell === 'powershell' || shell === 'pwsh' ? ' It needs PSReadLine.' : '';
  const advice = `Open a new shell, and if that fails too, run: sidemind init ${shell} --install`;
  return `The hook is in ${path}, but it did not see this command.${needs} ${advice}`;
}

/** Undefined if the hook works. */
async function whyNotWorking(named: ShellName | undefined): Promise<string | undefined> {
  const problem = findProblem();
  if (problem === 'none') return undefined;
  if (problem !== 'not-loaded' && problem !== 'unknown') return REASONS[problem];
  const running = runningShell();
  const shell = named ?? running?.name;
  if (!shell) return 'There is a hook only for bash, zsh, fish and PowerShell.';
  return whyNotLoaded(shell, running?.startedAt);
}

export async function checkHook(named: ShellName | undefined): Promise<void> {
  const reason = await whyNotWorking(named);
  console.log(reason ?? 'The hook works in this shell.');
  if (reason) process.exitCode = 1;
}
