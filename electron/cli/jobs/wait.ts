// One stretch of a command line during which the player is waiting: all of `make`, or the second
// part of `vim main.c && make`. It is reported once it is long, and remembered in any case.
import { rmSync, statSync, writeFileSync } from 'node:fs';
import { isOwnDoing, type JobEnd } from '../../../shared/protocol/jobs.ts';
import { labelOf } from '../../../shared/words/command-line.ts';
import { wasQuit } from '../../link/quit-mark.ts';
import { readSettings } from '../../store/preferences-store.ts';
import type { HookInput } from './hook-input.ts';
import { EARLIEST_MS, readPast, recordInterruption, recordPass, timingOf } from './past.ts';
import { Reporter } from './reporter.ts';

const MOST_PROCESSES = 100;

export interface Command extends HookInput {
  readonly hash: string;
  readonly usualMs: number | null;
}

/** Even a quick rerun must replace a failure on the list, or show that a command does end. */
export function markForRerun({ rerunMark }: HookInput, reason?: 'failed' | 'endless'): void {
  if (!rerunMark) return;
  try {
    if (reason) writeFileSync(rerunMark, reason === 'failed' ? '' : reason);
    else rmSync(rerunMark, { force: true });
  } catch {
    // A rerun that lasts a second is followed anyway.
  }
}

/** Times are the age of the whole line. */
export class Wait {
  readonly #command: Command;
  readonly #sinceMs: number;
  readonly #timing: ReturnType<typeof timingOf>;
  /** From this time on it is reported. */
  readonly dueAtMs: number;
  #reporter: Reporter | undefined;

  constructor(command: Command, sinceMs: number) {
    this.#command = command;
    this.#sinceMs = sinceMs;
    this.#timing = timingOf(command.usualMs, command.resumes ? 0 : command.chosenAfterMs);
    const hasFailed =
      command.rerunMark && statSync(command.rerunMark, { throwIfNoEntry: false })?.size === 0;
    this.dueAtMs = hasFailed && sinceMs === 0 ? 0 : sinceMs + this.#timing.longMs;
  }

  get isReported(): boolean {
    return this.#reporter !== undefined;
  }

  reportIfDue(nowMs: number, processes: readonly number[]): void {
    if (this.#reporter || nowMs < this.dueAtMs) return;
    const { text, folder, home, resumes, chosenAfterMs } = this.#command;
    const ageMs = nowMs - this.#sinceMs;
    this.#reporter = new Reporter({
      label: labelOf(text),
      folder,
      identity: [text.trim()],
      shell: { processes: processes.slice(0, MOST_PROCESSES), resumes },
      ageMs,
      afterMs: Math.max(0, this.#timing.longMs - ageMs),
      startAfterMs: Math.max(0, this.#timing.startMs - ageMs),
      isAfterChosen: chosenAfterMs !== undefined,
      startsNoApp: resumes || wasQuit(home) || !readSettings(home).comeAndGo,
    });
  }

  async withdraw(): Promise<void> {
    await this.#reporter?.withdraw();
  }

  async finish(end: JobEnd, atMs: number): Promise<void> {
    const { home, hash, resumes } = this.#command;
    const lastedMs = atMs - this.#sinceMs;
    // The moment between an editor's end and the prompt is no run of the command.
    if (this.#sinceMs > 0 && lastedMs < EARLIEST_MS && !this.#reporter) return;

    const wasCtrlC = end.how === 'interrupted' && isOwnDoing(end);
    if (wasCtrlC && !resumes) recordInterruption(home, hash);
    if (end.how === 'failed' && this.#reporter) markForRerun(this.#command, 'failed');
    else markForRerun(this.#command, readPast(home, hash).seemsEndless ? 'endless' : undefined);

    const isHeard = await this.#reporter?.finish(end);
    if (end.how === 'passed' && !isHeard && !resumes) recordPass(home, hash, lastedMs);
  }
}
