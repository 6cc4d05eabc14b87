// `sidemind follow`: the shell hook starts this when a command line has run for a second. It looks
// again and again at what is in the terminal's foreground, reports that while it is a wait, and
// leaves as soon as no wait can come. The shell gives the exit status through a file, the note.
import { setTimeout as sleep } from 'node:timers/promises';
import { InputError } from '../../../shared/base/input-error.ts';
import { LONG_MS } from '../../../shared/formats/estimates.ts';
import type { JobEnd } from '../../../shared/protocol/jobs.ts';
import { accountsFor } from '../../../shared/words/command-line.ts';
import { isIgnored, isLineIgnored } from '../../../shared/words/waits.ts';
import { readIgnoreRules } from '../../store/ignore-rules.ts';
import { findProcess, hasReplacedItself } from '../../system/processes.ts';
import { hashOf } from './command-hash.ts';
import { type HookInput, takeHookInput } from './hook-input.ts';
import type { Judgement } from './judgement.ts';
import { Note, systemNowMs } from './note.ts';
import { Observer } from './observer.ts';
import { readPast, recordPass } from './past.ts';
import { type Command, markForRerun, Wait } from './wait.ts';

const POLL_MS = 100;
/** Looks grow rarer as a command goes on, between these pauses. Windows takes a second to answer. */
const LOOK_PAUSE_MS =
  process.platform === 'win32' ? { least: 5000, most: 20_000 } : { least: 250, most: 2000 };
/** How long we watch a server for the opening of a port. */
const SERVER_START_MS = 30_000;
/** How often a follower that can only stay checks that its shell is still there. */
const SHELL_CHECK_MS = 600_000;

interface Shell {
  isRunning(): boolean;
}

/** When bash is unsure of the text, the processes that are running must match it. */
function isTextRight({ text, unsure }: HookInput, { processes }: Observer): boolean {
  return !unsure || processes.some(({ args }) => accountsFor(`${text} ${unsure}`, args));
}

class Follower {
  readonly #command: Command;
  readonly #note: Note;
  readonly #shell: Shell;
  readonly #observer: Observer;
  #judgement: Judgement;
  #wait: Wait | undefined;
  /** The shell's children when it was last seen to be a wait. */
  #waitedFor: number[] = [];
  /** The last look found no wait, and the next must agree. A script's helper may last only a moment. */
  #isInDoubt = false;
  #lastLookMs: number | undefined;

  constructor(command: Command, note: Note, shell: Shell, observer: Observer) {
    this.#command = command;
    this.#note = note;
    this.#shell = shell;
    this.#observer = observer;
    this.#judgement =
      observer.lineVerdict === 'server' && command.usualMs === null ? 'server' : 'wait';
    if (this.#judgement === 'wait') this.#wait = new Wait(command, 0);
  }

  async follow(): Promise<void> {
    for (;;) {
      const ended = this.#note.readEnd();
      if (ended) return this.#finish(ended.end, ended.atMs);
      if (!this.#shell.isRunning()) return this.#finish({ how: 'lost' }, this.#note.ageMs);
      if (!this.#note.isUsable || hasReplacedItself(this.#command.shell, this.#command.shellStat)) {
        await this.#wait?.withdraw();
        return this.#note.remove();
      }
      if (this.#note.ageMs >= this.#nextLookMs()) {
        const goesOn = await this.#look();
        if (!goesOn)
          return this.leave({
            learnsPass: this.#judgement === 'server' && this.#observer.isOneThing,
          });
      }
      await sleep(POLL_MS);
    }
  }

  /** Stops looking. Until the command ends, nothing of ours runs. */
  async leave({ learnsPass }: { learnsPass: boolean }): Promise<void> {
    const { hash, wakes, resumes } = this.#command;
    const note = this.#note;
    const lesson =
      learnsPass && !resumes ? { hash, startedAtMs: systemNowMs() - note.ageMs } : undefined;
    if (wakes) {
      note.park(lesson);
      // The hook may have come to the end just before the note was parked.
      if (note.readEnd()) learnFromParked(this.#command, note);
      return;
    }
    // This hook cannot start another follower, so one with something to learn has to stay.
    if (lesson) {
      while (!note.readEnd() && note.isUsable && this.#shell.isRunning())
        await note.changed(SHELL_CHECK_MS);
      const ended = note.readEnd();
      if (ended?.end.how === 'passed') recordPass(this.#command.home, hash, ended.atMs);
    }
    note.remove();
  }

  #nextLookMs(): number {
    const last = this.#lastLookMs;
    const dueAtMs = this.#wait && !this.#wait.isReported ? this.#wait.dueAtMs : undefined;
    if (last === undefined) return process.platform === 'win32' ? (dueAtMs ?? 0) : 0;
    const { least, most } = LOOK_PAUSE_MS;
    const pauseMs = this.#isInDoubt ? least : Math.min(most, Math.max(least, last / 10));
    return dueAtMs !== undefined && dueAtMs > last
      ? Math.min(dueAtMs, last + pauseMs)
      : last + pauseMs;
  }

  /** Resolves to whether there is any point in looking again. */
  async #look(): Promise<boolean> {
    const nowMs = this.#note.ageMs;
    const isFirst = this.#lastLookMs === undefined;
    const judgement = this.#observer.look(nowMs);
    // What we saw may have been the next prompt.
    if (this.#note.readEnd()) return true;
    this.#lastLookMs = nowMs;
    if (isFirst && !isTextRight(this.#command, this.#observer)) {
      this.#judgement = 'never';
      return false;
    }

    this.#isInDoubt =
      judgement !== 'wait' && this.#judgement === 'wait' && !isFirst && !this.#isInDoubt;
    if (this.#isInDoubt) return true;
    this.#judgement = judgement;
    if (judgement !== 'wait') {
      await this.#endWait(nowMs);
      return this.#canWaitCome(nowMs);
    }
    this.#wait ??= new Wait(this.#command, isFirst ? 0 : nowMs);
    this.#waitedFor = this.#observer.leaders;
    if (!this.#observer.isTyping(nowMs)) this.#wait.reportIfDue(this.#note.ageMs, this.#pids);
    return true;
  }

  get #pids(): number[] {
    return this.#observer.processes.map(({ pid }) => pid);
  }

  /** Either the wait is over and the line has gone on to something else, or it never was one. */
  async #endWait(nowMs: number): Promise<void> {
    const wait = this.#wait;
    this.#wait = undefined;
    const isOver = this.#waitedFor.length > 0 && !this.#waitedFor.some((pid) => findProcess(pid));
    if (!isOver) return wait?.withdraw();
    // The shell tells only the last status, but `&&` goes on only after a pass.
    const { line } = this.#command;
    const hasPassed = line.includes('&&') && !/[;\n]|\|\|/.test(line);
    await wait?.finish(hasPassed ? { how: 'passed', exitCode: 0 } : { how: 'finished' }, nowMs);
  }

  #canWaitCome(nowMs: number): boolean {
    const canFollow = this.#observer.canWaitFollow();
    switch (this.#judgement) {
      case 'listening':
        return canFollow === true;
      case 'server':
        return canFollow === true || nowMs < SERVER_START_MS;
      case 'never':
        // A function whose words we cannot see may go on from an editor to a build.
        return !this.#observer.isLeaderEndless() || (canFollow ?? !this.#command.resumes);
      default:
        return true;
    }
  }

  async #finish(end: JobEnd, atMs: number): Promise<void> {
    const { home, hash, unsure, resumes } = this.#command;
    const mayBeAnotherCommand = unsure && this.#lastLookMs === undefined;
    if (mayBeAnotherCommand) return this.#note.remove();
    if (this.#wait) {
      const isTooLateToTell =
        this.#isInDoubt || this.#observer.isTyping(atMs) || end.how === 'lost';
      if (!isTooLateToTell) this.#wait.reportIfDue(atMs, this.#pids);
      await this.#wait.finish(this.#observer.isStopped() ? { how: 'stopped' } : end, atMs);
    } else if (end.how === 'passed' && !resumes && this.#isRealPass(atMs)) {
      recordPass(home, hash, atMs);
    }
    this.#note.remove();
  }

  /** An editor also exits with 0, and so do many servers after Ctrl+C. */
  #isRealPass(atMs: number): boolean {
    if (!this.#observer.isOneThing) return false;
    if (this.#judgement === 'server') return true;
    return this.#judgement === 'raw' && atMs >= LONG_MS && !this.#observer.hasReadKeySince();
  }
}

/** Records the pass of a command whose follower had left. */
function learnFromParked({ home }: HookInput, note: Note): void {
  const lesson = note.takeLesson();
  if (lesson && note.readEnd()?.end.how === 'passed') {
    recordPass(home, lesson.hash, Math.max(0, systemNowMs() - lesson.startedAtMs));
  }
  note.remove();
}

async function followCommand(input: HookInput, note: Note, shell: Shell): Promise<void> {
  const hash = await hashOf(input.folder, [input.text.trim()]);
  const { usualMs, seemsEndless } = readPast(input.home, hash);
  const ignoring = {
    rules: readIgnoreRules(input.home).rules,
    programs: process.env.SIDEMIND_IGNORE ?? '',
  };
  const observer = new Observer({
    shell: input.shell,
    line: input.line,
    usualMs,
    isIgnored: (words) => isIgnored(words, ignoring),
  });
  const follower = new Follower({ ...input, hash, usualMs }, note, shell, observer);

  const isUnwanted = [input.text, input.line].some((line) => isLineIgnored(line, ignoring));
  if (isUnwanted || observer.lineVerdict === 'never') {
    markForRerun(input);
    return follower.leave({ learnsPass: false });
  }
  if (!seemsEndless) return follower.follow();
  // A hidden command that bash took for a repeat of this one must not count as its pass.
  if (input.unsure) observer.look(note.ageMs);
  return follower.leave({ learnsPass: isTextRight(input, observer) });
}

export async function follow(): Promise<never> {
  const input = takeHookInput();
  // These signals are meant for the command, and we must outlive it.
  for (const signal of ['SIGINT', 'SIGQUIT', 'SIGHUP', 'SIGTSTP']) process.on(signal, () => {});
  const note = new Note(input.note, { holdsStatus: !input.wakes && !input.hasEnded });
  const shell = input.shell > 0 ? findProcess(input.shell) : undefined;
  if (input.note && input.hasEnded) learnFromParked(input, note);
  else if (input.note && shell) await followCommand(input, note, shell);
  else if (input.note && input.wakes) note.remove();
  else throw new InputError('This is for the shell hook. See: sidemind init --help');
  process.exit(0);
}
