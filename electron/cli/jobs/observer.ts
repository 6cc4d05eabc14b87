// Looks at one command line's terminal and processes, as often as it is asked to.
import {
  accountsFor,
  commandsIn,
  programName,
  workingCommandsIn,
} from '../../../shared/words/command-line.ts';
import { judgeCommand, judgeLine, type Verdict } from '../../../shared/words/waits.ts';
import { isAnyListening } from '../../system/ports.ts';
import { type ListedProcess, listProcessTree } from '../../system/processes.ts';
import { hasTerminalInput, readTerminal } from '../../system/terminal.ts';
import { type Foreground, foregroundOf, judgeForeground, wordsOf } from './foreground.ts';
import { isTyping, judge, type Judgement, type Keys, withTerminal } from './judgement.ts';

const RELAYS = ['sudo', 'doas', 'run0'];

interface Subject {
  readonly shell: number;
  /** After aliases. */
  readonly line: string;
  readonly usualMs: number | null;
  isIgnored(words: readonly string[]): boolean;
}

const isEndless = (verdict: Verdict): boolean => verdict === 'never' || verdict === 'server';

export class Observer {
  readonly #subject: Subject;
  readonly lineVerdict: Verdict;
  /** Whether a pass of the line speaks for all of it, as it does not for `make && npm start`. */
  readonly isOneThing: boolean;
  /** The last that was not empty, as it is between two commands. */
  #foreground: Foreground = { shell: undefined, leaders: [], processes: [] };
  #keys: Keys = { noticedAtMs: [] };

  constructor(subject: Subject) {
    this.#subject = subject;
    this.lineVerdict = judgeLine(subject.line);
    this.isOneThing = this.lineVerdict === 'server' || workingCommandsIn(subject.line).length <= 1;
  }

  get processes(): readonly ListedProcess[] {
    return this.#foreground.processes;
  }

  get leaders(): number[] {
    return this.#foreground.leaders.map(({ pid }) => pid);
  }

  look(nowMs: number): Judgement {
    const foreground = foregroundOf(this.#subject.shell, listProcessTree());
    const { shell, leaders, processes } = foreground;
    const terminal = shell?.terminal ? readTerminal(shell.terminal) : undefined;
    const usualMs = this.isOneThing ? this.#subject.usualMs : null;
    const isListening = (): boolean => isAnyListening(processes.map(({ pid }) => pid));

    let verdict = judgeForeground(foreground, {
      isIgnored: (words) => this.#subject.isIgnored(words),
      isRaw: terminal?.isRaw ?? false,
      hasTerminalInput: ({ pid }) => hasTerminalInput(pid) ?? !/[<|]/.test(this.#subject.line),
      isServing: () => usualMs === null && isListening(),
    });
    if (this.lineVerdict === 'server' && verdict !== 'never') verdict = 'server';

    // Keys that went to an editor or an earlier command say nothing about this one.
    const isAnother =
      leaders.length > 0 && this.leaders.length > 0 && !this.leaders.includes(leaders[0]!.pid);
    if (isAnother || verdict === 'never') this.#keys = { noticedAtMs: [] };
    if (verdict !== 'never') this.#keys = withTerminal(this.#keys, terminal, nowMs);
    if (leaders.length > 0) this.#foreground = foreground;

    // PowerShell keeps the terminal raw while its own commands run.
    const isCmdlet = leaders.length === 0 && /^-?pwsh/.test(shell?.name ?? '');
    const isRelayed = isCmdlet || processes.some(({ name }) => RELAYS.includes(programName(name)));
    const signs = {
      verdict,
      usualMs,
      isRelayed,
      keys: this.#keys,
      isListening: verdict === 'server' && isListening(),
    };
    return judge(signs, nowMs);
  }

  isTyping(nowMs: number): boolean {
    return isTyping(this.#keys, nowMs);
  }

  /** Whether any key has been read since the last look, such as the one that quit the program. */
  hasReadKeySince(): boolean {
    const path = this.#foreground.shell?.terminal;
    return !path || readTerminal(path)?.readAt !== this.#keys.terminal?.readAt;
  }

  /** Whether the line has a possible wait after what is running. Undefined if that is not in its words. */
  canWaitFollow(): boolean | undefined {
    const commands = commandsIn(this.#subject.line);
    const isRunning = (words: string[]): boolean =>
      this.#foreground.leaders.some((leader) => accountsFor(words.join(' '), wordsOf(leader)));
    const current = commands.findIndex(isRunning);
    if (current < 0) return undefined;
    const rest = commands.slice(current + 1);
    return !rest.every((words) => isEndless(judgeCommand(words)));
  }

  /** Whether the shell started the endless program itself. A script that opens an editor goes on afterwards. */
  isLeaderEndless(): boolean {
    return this.#foreground.leaders.some((leader) => {
      const words = wordsOf(leader);
      return isEndless(judgeCommand(words)) || this.#subject.isIgnored(words);
    });
  }

  /** fish gives no status of its own to a job that Ctrl+Z has stopped. */
  isStopped(): boolean {
    if (process.platform === 'win32') return false;
    const { leaders } = this;
    return listProcessTree().some(({ pid, stopped }) => stopped && leaders.includes(pid));
  }
}
