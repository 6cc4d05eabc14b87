// A step is one pipeline of a line, for as long as it has the terminal. This file names a step, and judges
// by its words, the terminal and its earlier runs whether it is a wait: something that ends by itself,
// unlike an editor or a server.
import { type CommandRuns, seemsEndless, usualDuration } from '../../shared/jobs/estimates.ts';
import type { JobEnd } from '../../shared/jobs/job.ts';
import { isKnownToBeLong, longAfter, RUN_AFTER_MS } from '../../shared/jobs/timing.ts';
import { labelOf, labelOfProcess } from '../../shared/shell-lines/label.ts';
import type { Line } from '../../shared/shell-lines/line.ts';
import { isQuestion, judgePipeline, type Verdict } from '../../shared/shell-lines/waits.ts';
import { identityOf, workersOf } from '../../shared/shell-lines/work.ts';

/** The command line that is being followed, and all else that stays the same meanwhile. */
export interface Subject {
  readonly line: Line;
  /** `sidemind run` has asked for this command, so it is a wait whatever it does. */
  readonly isWrapped: boolean;
  /** The age at which the player wants a job to count as long, if they have chosen one. */
  readonly chosenAfterMs?: number;
  runsOf(folder: string, identity: string): CommandRuns | undefined;
}

/** One look at the line's processes. Times count from the start of the line. */
export interface Sight {
  readonly atMs: number;
  /** The processes that the shell has started, and that have the terminal. */
  readonly leaders: readonly number[];
  readonly group?: number;
  /** Their arguments. */
  readonly commands: readonly (readonly string[])[];
  readonly folder: string;
  readonly verdict: Verdict;
  /** They have set the terminal to pass on each key at once, as an editor does. */
  readonly isRaw: boolean;
  /** One of them is waiting for what is typed. */
  readonly isAsking: boolean;
  /** One of them has called `sidemind begin`, and so reports the wait itself. */
  readonly isNamed: boolean;
  /** What has become of the leaders of the last step. */
  readonly known: 'foreground' | 'background' | 'stopped' | 'gone';
}

export interface Step {
  /** The pipelines of the line that it may be. It is certain when there is just one. */
  readonly candidates: readonly number[];
  readonly leaders: readonly number[];
  readonly group?: number;
  readonly label: string;
  readonly folder: string;
  /** What its estimate is kept under. A step that is not certain has none. */
  readonly identity?: string;
  readonly runs?: CommandRuns;
  /** `doubted` is a server by its name or its earlier runs. It is not shown, but a pass would make it a wait. */
  readonly judgement: 'wait' | 'doubted' | 'no-wait';
  readonly elapsedMs: number;
  /** How someone has asked it to stop, if they have. */
  readonly interruption?: Pick<JobEnd, 'isCtrlC'>;
}

/** Which of the line's pipelines the step is, if that is certain. */
export function pipelineIndexOf({ candidates }: Pick<Step, 'candidates'>): number | undefined {
  return candidates.length === 1 ? candidates[0] : undefined;
}

/** The age from which a step counts as long, and brings the ticker. */
export function longAfterOf({ chosenAfterMs, isWrapped }: Subject, { runs }: Step): number {
  return chosenAfterMs ?? longAfter(usualDuration(runs), isWrapped ? RUN_AFTER_MS : undefined);
}

export function judge({ line, isWrapped }: Subject, step: Step, sight: Sight): Step['judgement'] {
  if (isWrapped) return 'wait';
  const index = pipelineIndexOf(step);
  const pipeline = index === undefined ? undefined : line.pipelines[index];
  if (pipeline && isQuestion(pipeline) && sight.isAsking) return 'wait';
  const typed = pipeline ? judgePipeline(pipeline) : 'unknown';
  const verdicts = [sight.verdict, typed];
  const usualMs = usualDuration(step.runs);
  if (verdicts.includes('never')) return 'no-wait';
  if (sight.isRaw && !verdicts.includes('wait') && !isKnownToBeLong(usualMs)) return 'no-wait';
  const isDoubted = verdicts.includes('server') || seemsEndless(step.runs);
  return isDoubted && usualMs === null ? 'doubted' : 'wait';
}

export function newStep(subject: Subject, candidates: readonly number[], sight: Sight): Step {
  const { folder, commands } = sight;
  const index = pipelineIndexOf({ candidates });
  const pipeline = index === undefined ? undefined : subject.line.pipelines[index];
  const base = { candidates, leaders: [], folder, judgement: 'wait', elapsedMs: 0 } as const;
  if (!pipeline) {
    const first = subject.line.pipelines[candidates[0] ?? 0]?.commands[0]?.words ?? [];
    return { ...base, label: commands[0] ? labelOfProcess(commands[0]) : labelOf(first) };
  }
  const identity = identityOf(pipeline);
  const label = labelOf(workersOf(pipeline)[0]!.words);
  return { ...base, label, identity, runs: subject.runsOf(folder, identity) };
}
