// What can truly be said of a job's steps once they are over. A job has `passed` only if the status
// of the very command that was waited for is known, and nobody interrupted it.
import { endOfStatus, type JobEnd } from '../../shared/jobs/job.ts';
import { EARLIEST_MS } from '../../shared/jobs/timing.ts';
import { labelOf } from '../../shared/shell-lines/label.ts';
import {
  type Finding,
  findingAtEnd,
  findingBefore,
  findingOfLast,
  type Statuses,
} from '../../shared/shell-lines/status.ts';
import { longAfterOf, type Step, type Subject } from './step.ts';

/** What is known of how the last of some steps ended. */
interface Aftermath {
  /** The line went on to this step. */
  readonly next?: Step;
  readonly statuses?: Statuses;
  /** The statuses are those of an `fg`, and so the rest of the line has no part in them. */
  readonly wasResumed?: boolean;
}

interface EndedStep {
  readonly step: Step;
  readonly label: string;
  readonly end: JobEnd;
}

export interface Result extends EndedStep {
  /** Every step of the job, for the estimates. */
  readonly all: readonly EndedStep[];
}

function findingOf({ line }: Subject, step: Step, after: Aftermath): Finding | undefined {
  const { candidates, identity } = step;
  const { next, statuses, wasResumed } = after;
  if (next)
    return identity ? findingBefore(line, candidates[0]!, next.candidates[0] ?? 0) : undefined;
  if (!statuses) return undefined;
  if (!wasResumed) return findingAtEnd(line, candidates, statuses);
  return identity ? findingOfLast(line.pipelines[candidates[0]!]!, statuses) : undefined;
}

function endOf(subject: Subject, step: Step, after: Aftermath): EndedStep {
  const finding = findingOf(subject, step, after);
  const end: JobEnd = finding ? endOfStatus(finding.status) : { how: 'finished' };
  // A shell gives up the rest of a line after Ctrl+C, so that status is always the running command's.
  const ofLine = after.statuses && endOfStatus(after.statuses.status);
  const interruption = step.interruption ?? (ofLine?.isCtrlC ? ofLine : undefined);
  if (interruption) {
    const exitCode = finding?.of === 'command' ? finding.status : undefined;
    return { step, label: step.label, end: { how: 'interrupted', exitCode, ...interruption } };
  }
  if (finding?.of === 'chain') return { step, label: `${step.label} && …`, end };
  return { step, label: finding ? labelOf(finding.command.words) : step.label, end };
}

/** Undefined if the last step was no wait. */
export function resultOf(
  subject: Subject,
  steps: readonly Step[],
  after: Aftermath,
): Result | undefined {
  if ((steps.at(-1)?.judgement ?? 'no-wait') === 'no-wait') return undefined;
  const all = steps.map((step, index) => {
    const next = steps[index + 1];
    return endOf(subject, step, next ? { next } : after);
  });
  const last = all.at(-1)!;
  const longest = all.reduce((a, b) => (b.step.elapsedMs > a.step.elapsedMs ? b : a));

  // In `make; notify-send done`, the player has waited for make, whatever becomes of the other.
  const isAfterthought =
    last.step.elapsedMs < Math.max(EARLIEST_MS, longAfterOf(subject, last.step));
  const hasFailedChain = longest.end.how === 'passed' && last.end.how !== 'passed';
  const isWorthNaming = longest.end.how === 'passed' && last.step.elapsedMs >= EARLIEST_MS;
  const speaksForJob = !isAfterthought || hasFailedChain || isWorthNaming || last.end.isCtrlC;
  return { ...(speaksForJob ? last : longest), all };
}
