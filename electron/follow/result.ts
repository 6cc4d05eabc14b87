// Works out a job's result. A command line such as `make && make test` has a step for each command that
// was seen running. A job has `passed` only if the status of the very command that was waited for is
// known, and nobody interrupted it.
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
import { longAfterOf, pipelineIndexOf, type Step, type Subject } from './step.ts';

/** What came after a step, from which its status may follow. */
interface Aftermath {
  /** The command line went on to this step. */
  readonly next?: Step;
  /** The command line ended with these. */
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

/** What is known of a step's exit status, if anything. */
function findingOf({ line }: Subject, step: Step, after: Aftermath): Finding | undefined {
  const { next, statuses, wasResumed } = after;
  if (statuses && !wasResumed) return findingAtEnd(line, step.candidates, statuses);

  const index = pipelineIndexOf(step);
  if (index === undefined) return undefined;
  if (statuses) return findingOfLast(line.pipelines[index]!, statuses);
  const nextIndex = next?.candidates[0];
  return nextIndex === undefined ? undefined : findingBefore(line, index, nextIndex);
}

/** A shell gives up the rest of a line after Ctrl+C, so that status is always the running command's. */
function ctrlCIn(statuses: Statuses | undefined): JobEnd | undefined {
  const endOfLine = statuses && endOfStatus(statuses.status);
  return endOfLine?.isCtrlC ? endOfLine : undefined;
}

function endOf(subject: Subject, step: Step, after: Aftermath): EndedStep {
  const finding = findingOf(subject, step, after);
  const { label, interruption } = step;
  if (interruption) {
    const exitCode = finding?.of === 'command' ? finding.status : undefined;
    return { step, label, end: { how: 'interrupted', exitCode, isCtrlC: interruption.isCtrlC } };
  }
  const ctrlC = ctrlCIn(after.statuses);
  if (ctrlC) return { step, label, end: ctrlC };
  if (!finding) return { step, label, end: { how: 'finished' } };

  const end = endOfStatus(finding.status);
  if (finding.of === 'chain') return { step, label: `${label} && …`, end };
  return { step, label: labelOf(finding.command.words), end };
}

/** The step whose name and ending the job gets. */
function chooseStep(subject: Subject, all: readonly EndedStep[]): EndedStep {
  const last = all.at(-1)!;
  const longest = all.reduce((a, b) => (b.step.elapsedMs > a.step.elapsedMs ? b : a));
  const wasOverInAMoment = last.step.elapsedMs < EARLIEST_MS;

  const wasLong = !wasOverInAMoment && last.step.elapsedMs >= longAfterOf(subject, last.step);
  if (wasLong || last.end.isCtrlC) return last;
  // In `make; notify-send done`, the player has waited for make, whatever becomes of the other.
  if (longest.end.how !== 'passed') return longest;
  // In `make && ./check`, make's pass must not hide how the check went.
  return wasOverInAMoment && last.end.how === 'passed' ? longest : last;
}

/** Undefined if there is nothing to tell: no step was seen, or the last was an editor or the like. */
export function resultOf(
  subject: Subject,
  steps: readonly Step[],
  after: Aftermath,
): Result | undefined {
  const last = steps.at(-1);
  if (!last || last.judgement === 'no-wait') return undefined;
  const all = steps.map((step, index) => {
    const next = steps[index + 1];
    return endOf(subject, step, next ? { next } : after);
  });
  return { ...chooseStep(subject, all), all };
}
