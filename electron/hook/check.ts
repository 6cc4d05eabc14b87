// For `init --check`: whether the shell's hook has made a receipt for this very command and, if not, why.
import { execFileSync } from 'node:child_process';
import { accessSync, constants, existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { programName } from '../../shared/shell-lines/line.ts';
import { hasDisplay } from '../link/launch-flags.ts';
import type { ListedProcess } from '../system/processes/listed-process.ts';
import { ancestorsOf } from '../system/processes/tree.ts';

/** `unknown` is for PowerShell and for Windows, where a receipt does not name its shell. */
export type HookProblem =
  | 'none'
  | 'not-loaded'
  | 'no-display'
  | 'history-off'
  | 'receipts-unwritable'
  | 'old-bash'
  | 'no-node'
  | 'unknown';

const SHELL = /^-?(bash|zsh|fish|pwsh)$/;
/** A problem recorded longer than this before we started was an earlier command's. */
const PROBLEM_FRESH_MS = 5000;
/** Bash 4.4, as its major version times 100 plus its minor. */
const OLDEST_BASH = 404;

const shellNameOf = ({ name }: ListedProcess): string | undefined =>
  SHELL.exec(programName(name))?.[1];

/** Not a shell that only runs a script, as npx and the installed command start. */
function isInteractiveShell(each: ListedProcess): boolean {
  // Every argument is an option, and none is -c or a group such as -lc.
  const hasNoScript = each.args.slice(1).every((arg) => /^-(?!\w*c$)/.test(arg));
  const hasStartUpFile = each.args.some((arg) => /^--(rcfile|init-file|init-command)$/.test(arg));
  // fish's -C is short for --init-command.
  return (
    shellNameOf(each) !== undefined && (hasNoScript || hasStartUpFile || each.args.includes('-C'))
  );
}

function hasReceipt(receipts: string, shellPid: number): boolean {
  try {
    return readdirSync(receipts).some((name) => name.startsWith(`${shellPid}-`));
  } catch {
    return false;
  }
}

/** What watch.sh has left in place of a receipt. */
function recordedProblem(receipts: string, shellPid: number): HookProblem | undefined {
  const path = join(receipts, 'problem');
  try {
    if (statSync(path).mtimeMs < performance.timeOrigin - PROBLEM_FRESH_MS) return undefined;
    const recorded = readFileSync(path, 'utf8').trim();
    return (['history-off', 'no-node'] as const).find((each) => recorded === `${shellPid} ${each}`);
  } catch {
    return undefined;
  }
}

/** The folder and its parent may not exist yet, so the nearest folder that does must be writable. */
function canHoldReceipts(receipts: string): boolean {
  const ours = [receipts, dirname(receipts)].filter((folder) => existsSync(folder));
  try {
    accessSync(ours[0] ?? dirname(dirname(receipts)), constants.W_OK);
    return ours.every((folder) => statSync(folder).uid === process.geteuid?.());
  } catch {
    return false;
  }
}

function isOldBash({ pid, args }: ListedProcess): boolean {
  const program =
    process.platform === 'linux' ? `/proc/${pid}/exe` : (args[0] ?? '').replace(/^-/, '');
  const ask = 'echo $((BASH_VERSINFO[0] * 100 + BASH_VERSINFO[1]))';
  try {
    return Number(execFileSync(program, ['-p', '-c', ask], { encoding: 'utf8' })) < OLDEST_BASH;
  } catch {
    return false;
  }
}

export function hookProblem(): HookProblem {
  if (!hasDisplay(process.platform, process.env)) return 'no-display';
  if (process.platform === 'win32') return 'unknown';
  const receipts = `/tmp/sidemind-${process.geteuid?.()}/shells`;
  const ancestors = ancestorsOf(process.pid);
  const shell = ancestors.find(
    (each) => isInteractiveShell(each) || hasReceipt(receipts, each.pid),
  );
  if (!shell) return 'not-loaded';
  if (shellNameOf(shell) === 'pwsh') return 'unknown';
  if (!canHoldReceipts(receipts)) return 'receipts-unwritable';
  const recorded = recordedProblem(receipts, shell.pid);
  if (recorded) return recorded;
  if (hasReceipt(receipts, shell.pid)) return 'none';
  return shellNameOf(shell) === 'bash' && isOldBash(shell) ? 'old-bash' : 'not-loaded';
}
