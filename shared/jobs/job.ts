// The jobs that the player is waiting for. The app only ever displays them.
import * as v from 'valibot';
import type { LocalTime } from '../base/calendar.ts';
import * as schema from '../base/schemas.ts';
import { terminalSchema } from './terminal.ts';

export const LONGEST_LABEL = 120;

/**
 * `stopped` is Ctrl+Z, and the job may go on. `finished` is an end whose exit status is not known.
 * `lost` means that the process which was reporting on the job has vanished.
 */
const ENDINGS = ['passed', 'failed', 'interrupted', 'stopped', 'finished', 'lost'] as const;

export const jobEndSchema = v.object({
  how: v.picklist(ENDINGS),
  exitCode: v.optional(schema.count),
  /** The player interrupted it with Ctrl+C, whatever its status. */
  isCtrlC: v.optional(v.boolean()),
});
export type JobEnd = v.InferOutput<typeof jobEndSchema>;

/** What the app is told of a job, when it begins and whenever that changes. */
export const jobNewsSchema = v.object({
  id: schema.text,
  /** `command` is `sidemind run` or `sidemind watch`, and `begin` is a named wait. */
  source: v.picklist(['hook', 'command', 'begin', 'download']),
  label: v.string(),
  folder: v.optional(v.string()),
  /** A job is a rerun of another if they have one of these in common. */
  hashes: v.optional(v.pipe(v.array(schema.hash), v.maxLength(4))),
  elapsedMs: schema.count,
  /** How long it usually takes, if it has passed before. */
  usualMs: v.optional(v.nullable(schema.count)),
  /** The age at which it counts as long. */
  longAfterMs: schema.count,
  download: v.optional(v.object({ bytes: schema.count, perSecond: v.number() })),
  /** It is waiting for an answer from the player, and its clock stands still. */
  isAsking: v.optional(v.boolean()),
  terminal: v.optional(terminalSchema),
  end: v.optional(jobEndSchema),
});
export type JobNews = v.InferOutput<typeof jobNewsSchema>;

/** A job as the player sees it. */
export interface Job extends Pick<JobNews, 'id' | 'source' | 'label' | 'download'> {
  readonly folder: string;
  /** Its age when the view was made. Changing the computer's clock does not affect it. */
  readonly elapsedMs: number;
  readonly usualMs: number | null;
  /** Whether it has lasted long enough to bring the ticker. */
  readonly long: boolean;
  readonly asking: boolean;
  /** It has a result or a question that the player has yet to see. */
  readonly isUnseen: boolean;
  /** Its terminal is known, and the desktop lets us give that the keyboard. */
  readonly canGoTo?: boolean;
  readonly end: (JobEnd & { readonly at: LocalTime }) | null;
}

/** If a signal ends a command, its status is 128 plus the signal's number. These numbers are the same everywhere. */
const CTRL_C = 130;
const HANG_UP_QUIT_KILL_TERMINATE = [129, 131, 137, 143];

export function endOfStatus(exitCode: number): JobEnd {
  if (exitCode === CTRL_C) return { how: 'interrupted', exitCode, isCtrlC: true };
  if (HANG_UP_QUIT_KILL_TERMINATE.includes(exitCode)) return { how: 'interrupted', exitCode };
  return { how: exitCode === 0 ? 'passed' : 'failed', exitCode };
}

/** Whether the player ended the job with Ctrl+C or Ctrl+Z, and so need not be told. */
export function isOwnDoing({ how, isCtrlC = false }: JobEnd): boolean {
  return how === 'stopped' || isCtrlC;
}

export function isFailure({ end }: { readonly end?: JobEnd | null }): boolean {
  return end ? end.how !== 'passed' && end.how !== 'finished' && !isOwnDoing(end) : false;
}

function lastParts(path: string, count: number): string {
  return path.split(/[/\\]/).slice(-count).join('/');
}

/** The last part of a job's folder, or the last two if another job's folder has the same name. */
export function shortFolder({ folder }: Job, all: readonly Job[]): string {
  const name = lastParts(folder, 1);
  const isAmbiguous = all.some(
    (other) => other.folder !== folder && lastParts(other.folder, 1) === name,
  );
  return isAmbiguous ? lastParts(folder, 2) : name;
}

export function needsPlayer(job: Job): boolean {
  return job.isUnseen && (job.asking || isFailure(job));
}

/** The jobs that have a result or a question for the player since the last view. */
export function newlyUnseen(before: readonly Job[], after: readonly Job[]): Job[] {
  const wasUnseen = ({ id, asking }: Job): boolean =>
    before.some((job) => job.id === id && job.isUnseen && job.asking === asking);
  return after.filter((job) => job.isUnseen && !wasUnseen(job));
}
