// Takes one look at a line that is running. following.ts decides what it means.
import { isIgnored, type Wishes } from '../../shared/shell-lines/ignoring.ts';
import { readNamedWaits } from '../link/named-wait-files.ts';
import { folderOf, hasTerminalInput } from '../system/processes/linux.ts';
import type { ListedProcess } from '../system/processes/listed-process.ts';
import { foregroundOf, judgeForeground, wordsOf } from './foreground.ts';
import type { HookInput } from './hook-input.ts';
import { isOnlyScripts, isReaderOutside, readsWhileWorking } from './question.ts';
import type { Relatives } from './relatives.ts';
import type { Sight } from './step.ts';

/** These make the terminal raw only to pass it on to the real command. */
const RELAYS = ['sudo', 'doas', 'run0'];
/** PowerShell runs these with the terminal raw, after the command and before its status has come. */
const PROMPT_PROGRAMS = ['starship', 'oh-my-posh'];

interface Circumstances {
  readonly atMs: number;
  /** The terminal's: `lines`, or `raw` if each key goes straight to the program. */
  readonly mode: string;
  /** Some program is waiting for what is typed. */
  readonly isRead: boolean;
  readonly wishes: Wishes;
  readonly relatives: Relatives;
  /** The processes that the job had at the last look. */
  readonly known: readonly number[];
}

/** A script that calls `sidemind begin` reports its wait itself, under a name of its own. */
function hasBegunAWait(
  { dataFolder, shell }: HookInput,
  leaders: readonly number[],
  atMs: number,
): boolean {
  return readNamedWaits(dataFolder).some(({ callers, beganAt }) => {
    const [directCaller] = callers;
    const isTypedOnThisLine = directCaller === shell && Date.now() - beganAt <= atMs;
    return isTypedOnThisLine || callers.some((pid) => leaders.includes(pid));
  });
}

function stateOf(processes: readonly ListedProcess[]): Sight['known'] {
  if (processes.length === 0) return 'gone';
  if (processes.some(({ stopped }) => stopped)) return 'stopped';
  const hasKeyboard = processes.some(({ group, foregroundGroup }) => group === foregroundGroup);
  return hasKeyboard ? 'foreground' : 'background';
}

export function look(input: HookInput, circumstances: Circumstances): Sight {
  const { atMs, mode, isRead, wishes, relatives, known } = circumstances;
  const all = relatives.list(known);
  const foreground = foregroundOf(input.shell, all);
  const { shell, processes } = foreground;
  const leaders = input.isWrapped && shell ? [shell] : foreground.leaders;
  const pids = leaders.map(({ pid }) => pid);

  const isRaw = mode === 'raw' && !processes.some(({ name }) => PROMPT_PROGRAMS.includes(name));
  const mayRedirectInput = /[<|]/.test(input.expanded);
  const verdict = judgeForeground(foreground, {
    isIgnored: (words) => isIgnored(words, wishes),
    isRaw,
    hasTerminalInput: ({ pid }) => hasTerminalInput(pid) ?? !mayRedirectInput,
  });
  // Brackets make a copy of the shell, which has the shell's arguments and starts the real commands.
  const isCopyOfShell = ({ args }: ListedProcess): boolean => args.join() === shell?.args.join();
  const starter = processes.findLast(isCopyOfShell) ?? shell;
  const started = processes.filter(
    (each) => each.parent === starter?.pid || leaders.includes(each),
  );

  const isRelayed = processes.some(({ name }) => RELAYS.includes(name));
  const isAsking =
    isRead &&
    !readsWhileWorking(foreground) &&
    !(input.isWrapped && isReaderOutside(foreground, all));

  return {
    atMs,
    leaders: pids,
    group: leaders[0]?.group,
    commands: started.filter((each) => !isCopyOfShell(each)).map(wordsOf),
    folder: (!input.isWrapped && starter && folderOf(starter.pid)) || input.folder,
    verdict,
    // With no process of the line's in front, the mode is the shell's own.
    isRaw: isRaw && pids.length > 0 && !isRelayed && !(isAsking && isOnlyScripts(foreground)),
    isAsking,
    isNamed: hasBegunAWait(input, pids, atMs),
    known: stateOf(all.filter(({ pid }) => known.includes(pid))),
  };
}
