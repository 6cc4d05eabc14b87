// Passes on what the follower knows: the job to the app, and its passes to the estimates.
import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { usualDuration } from '../../shared/jobs/estimates.ts';
import { isFailure, type JobEnd } from '../../shared/jobs/job.ts';
import { EARLIEST_MS } from '../../shared/jobs/timing.ts';
import type { TerminalAddress } from '../../shared/jobs/terminal.ts';
import { terminalAddressOf } from '../link/terminal-address.ts';
import type { EstimateStore } from '../store/estimate-store.ts';
import { ownSessionLeader } from '../system/processes/linux.ts';
import { hashOf } from './command-hash.ts';
import type { Following } from './following.ts';
import type { HookInput } from './hook-input.ts';
import { type Report, Reporter } from './reporter.ts';
import type { Result } from './result.ts';
import { longAfterOf, type Step, type Subject } from './step.ts';

export class Telling {
  readonly #input: HookInput;
  readonly #subject: Subject;
  readonly #estimates: EstimateStore;
  /** The line has failed before, so even a quick run is news. */
  readonly #isRerun: boolean;
  readonly #terminal: TerminalAddress;
  #reporter: Reporter | undefined;
  /** The job is listed only because it has asked something. */
  #isListedEarly = false;

  constructor(input: HookInput, subject: Subject, estimates: EstimateStore) {
    this.#input = input;
    this.#subject = subject;
    this.#estimates = estimates;
    this.#isRerun = existsSync(input.failureFile);
    const ofShell = terminalAddressOf(input.shell, process.env);
    // A quick `sidemind run` has exited by now, so its terminal is found through our session's first process.
    this.#terminal = ofShell.tty
      ? ofShell
      : terminalAddressOf(ownSessionLeader() ?? 0, process.env);
  }

  /** Lists the job if it is time, or takes it off the list. Returns the ms until it is due, or Infinity. */
  async tellState({ steps, place, isAsking }: Following): Promise<number> {
    if (steps.at(-1)?.judgement !== 'wait') {
      await this.withdraw();
      return Infinity;
    }
    // A command that is over in a moment does not rename the job.
    const step = steps.findLast(({ elapsedMs }) => elapsedMs >= EARLIEST_MS) ?? steps.at(-1)!;
    const end = place === 'stopped' ? ({ how: 'stopped' } as const) : undefined;
    const report = { ...this.#reportOf(step, steps, end), isAsking };
    const isWorthListing = this.#isWorthListing(report);
    this.#isListedEarly = !isWorthListing && (this.#reporter ? this.#isListedEarly : isAsking);
    if (this.#reporter) this.#reporter.update(report);
    else if (isWorthListing || isAsking)
      this.#reporter = new Reporter(this.#input.dataFolder, report);
    return this.#reporter || report.end ? Infinity : report.longAfterMs - report.elapsedMs;
  }

  async tellResult({ step, label, end, all }: Result): Promise<void> {
    this.#learnFrom(all);
    const steps = all.map((each) => each.step);
    const report = this.#reportOf({ ...step, label }, steps, end);
    const isWorthListing =
      step.judgement === 'wait' && end.how !== 'lost' && this.#isWorthListing(report);
    // Whoever has just answered a quick command has seen it end.
    if (this.#isListedEarly && !this.#isWorthListing(report)) await this.withdraw();
    const reporter =
      this.#reporter ?? (isWorthListing ? new Reporter(this.#input.dataFolder, report) : undefined);
    this.#reporter = undefined;
    this.#recordFailure(reporter !== undefined && isFailure({ end }));
    await reporter?.finish(report);
  }

  async withdraw(): Promise<void> {
    await this.#reporter?.withdraw();
    this.#reporter = undefined;
  }

  #isWorthListing({ elapsedMs, longAfterMs }: Report): boolean {
    return this.#input.isWrapped || this.#isRerun || elapsedMs >= longAfterMs;
  }

  #reportOf(step: Step, steps: readonly Step[], end: JobEnd | undefined): Report {
    const { isWrapped, name, folder, text } = this.#input;
    // Several short commands add up to a wait.
    const othersMs = steps.reduce((sum, { elapsedMs }) => sum + elapsedMs, 0) - step.elapsedMs;
    const ofCommand = step.identity ? [hashOf([step.folder, step.identity])] : [];
    return {
      source: isWrapped ? 'command' : 'hook',
      label: name || step.label,
      folder: step.folder,
      // Jobs that share a hash count as reruns, which two with different names must not.
      hashes: name ? [hashOf([folder, name])] : [...ofCommand, hashOf([folder, text])],
      elapsedMs: Math.round(step.elapsedMs),
      usualMs: usualDuration(step.runs),
      longAfterMs: Math.max(0, Math.floor(longAfterOf(this.#subject, step) - othersMs)),
      terminal: this.#terminal,
      end,
    };
  }

  #learnFrom(all: Result['all']): void {
    for (const { step, end } of all) {
      if (!step.identity) continue;
      const hash = hashOf([step.folder, step.identity]);
      if (end.how === 'passed') this.#estimates.recordPass(hash, step.elapsedMs);
      else if (end.isCtrlC) this.#estimates.recordInterruption(hash);
    }
  }

  /** The hook follows a quick line only if it finds the failure file, so that a rerun can replace the failure. */
  #recordFailure(hasFailed: boolean): void {
    const { failureFile } = this.#input;
    try {
      if (failureFile && hasFailed) writeFileSync(failureFile, '');
      else if (failureFile) rmSync(failureFile, { force: true });
    } catch {
      // A rerun that lasts a second is followed anyway.
    }
  }
}
