// Finds what has a shell's terminal now, and judges it by the words of its processes.
import { judgeCommand, type Verdict } from '../../shared/shell-lines/waits.ts';
import type { ListedProcess } from '../system/processes/listed-process.ts';
import { descendantsOf } from '../system/processes/tree.ts';

export interface Foreground {
  readonly shell: ListedProcess | undefined;
  /** The shell's own children: one, or the members of a pipeline. */
  readonly leaders: readonly ListedProcess[];
  /** Those and their descendants. */
  readonly processes: readonly ListedProcess[];
}

/** Leaves out background and stopped jobs. Windows has neither, so there every child counts. */
export function foregroundOf(shellPid: number, all: readonly ListedProcess[]): Foreground {
  const shell = all.find(({ pid }) => pid === shellPid);
  const running = descendantsOf(shellPid, all).filter(({ stopped }) => !stopped);
  const familyOf = (leader: ListedProcess): ListedProcess[] => [
    leader,
    ...descendantsOf(leader.pid, running),
  ];
  const hasKeyboard = ({ group }: ListedProcess): boolean =>
    !shell?.terminal || group === shell.foregroundGroup;
  // A shell inside this one passes the keyboard on to its own commands.
  const leaders = running.filter(
    (each) => each.parent === shellPid && familyOf(each).some(hasKeyboard),
  );
  return { shell, leaders, processes: leaders.flatMap(familyOf) };
}

/** npm and others replace their arguments with one title, and a login shell's name has a hyphen. */
export function wordsOf({ name, args }: ListedProcess): readonly string[] {
  const [first = name, ...rest] = args;
  const isRetitled = rest.length === 0 && /^[\w.-]+ /.test(first);
  if (isRetitled) return first.trim().split(/ +/);
  return [first.replace(/^-/, ''), ...rest];
}

export interface Surroundings {
  isIgnored(words: readonly string[]): boolean;
  /** `psql` or `sh` is interactive only if its input is the keyboard, and not a file or a pipe. */
  hasTerminalInput(each: ListedProcess): boolean;
  /** The terminal passes on each key at once. That gives away a pager, whose input is a pipe. */
  readonly isRaw: boolean;
}

/** `sidemind run` and `sidemind watch` list their own job, which must not be listed twice. */
const REPORTS_ITSELF = /(sidemind|cli\.cjs) (\S+ )?(run|watch) /;

/** Whether what has the terminal is a wait, a server, something interactive (`never`), or unknown. */
export function judgeForeground(
  { shell, leaders, processes }: Foreground,
  around: Surroundings,
): Verdict {
  /** A subshell has its shell's arguments, which would read as a new interactive shell. */
  const isSubshell = (each: ListedProcess, parent?: ListedProcess): boolean =>
    each.args.join() === parent?.args.join() && each.group === each.foregroundGroup;

  function judge(each: ListedProcess, parent?: ListedProcess): Verdict {
    const own = isSubshell(each, parent) ? 'unknown' : judgeCommand(wordsOf(each));
    if (own === 'never' && (around.isRaw || around.hasTerminalInput(each))) return own;
    if (own === 'server' && (parent === shell || around.hasTerminalInput(each))) return own;

    // While a script, `git` or `npm` runs only editors or servers, it counts as one itself.
    const children = processes.filter((child) => child.parent === each.pid);
    const verdicts = children.map((child) => judge(child, each));
    if (
      verdicts.length > 0 &&
      verdicts.every((verdict) => verdict === 'never' || verdict === 'server')
    ) {
      return verdicts.includes('server') ? 'server' : 'never';
    }
    // A full-screen program may run `git` or `sleep` on the side. That does not make it a wait.
    const runsBatchTool = children.some(
      (child, i) =>
        verdicts[i] === 'wait' && child.name !== 'sleep' && around.hasTerminalInput(child),
    );
    return own === 'wait' || runsBatchTool ? 'wait' : 'unknown';
  }

  if (processes.some(({ args }) => REPORTS_ITSELF.test(args.join(' ')))) return 'never';
  if (leaders.some((each) => !isSubshell(each, shell) && around.isIgnored(wordsOf(each))))
    return 'never';
  // A pipeline lasts as long as its longest member.
  const verdicts = leaders.map((leader) => judge(leader, shell));
  return (
    (['never', 'server', 'wait'] as const).find((each) => verdicts.includes(each)) ?? 'unknown'
  );
}
