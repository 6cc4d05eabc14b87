// The jobs that the player is waiting for. The app only ever displays them.
// `sidemind run` loads this file and must start quickly, so the sentences are in job-words.ts.
import type { LocalTime } from '../base/calendar.ts';

export const LONGEST_LABEL = 120;

/**
 * `stopped` is Ctrl+Z. `finished` is an end that has no exit status, such as a download's.
 * `lost` means that the process which was reporting on the job has vanished.
 */
export const ENDINGS = ['passed', 'failed', 'interrupted', 'stopped', 'finished', 'lost'] as const;

export interface JobEnd {
  readonly how: (typeof ENDINGS)[number];
  readonly exitCode?: number;
}

export interface Job {
  readonly id: string;
  readonly label: string;
  readonly folder: string;
  /** Its age when the view was made. Changing the computer's clock does not affect it. */
  readonly elapsedMs: number;
  /** How long it usually takes, if it has passed before. */
  readonly usualMs: number | null;
  /** Whether it has lasted long enough to bring up the window. */
  readonly long: boolean;
  /** The player chose the age at which it is long, so no estimate overrules that. */
  readonly isAfterChosen?: boolean;
  /** It comes from `sidemind begin`. Its end may never come, so it can be dismissed as it runs. */
  readonly isMark?: boolean;
  readonly download?: { readonly bytes: number; readonly perSecond: number };
  readonly end: (JobEnd & { readonly at: LocalTime }) | null;
}

/** The exit status after Ctrl+C: 128 plus SIGINT's number, which is the same on every system. */
export const CTRL_C = 130;

/** Runs vary a little, so a job is overdue only after a twentieth more, and at least a second. */
export function overdueAfter(usualMs: number): number {
  return usualMs + Math.max(1000, usualMs / 20);
}

export function wentWell({ how }: JobEnd): boolean {
  return how === 'passed' || how === 'finished';
}

/** Whether the player ended the job with Ctrl+C or Ctrl+Z, and so need not be told. */
export function isOwnDoing({ how, exitCode }: JobEnd): boolean {
  return how === 'stopped' || (how === 'interrupted' && exitCode === CTRL_C);
}

export function isFailure({ end }: { readonly end?: JobEnd | null }): boolean {
  return end ? !wentWell(end) && !isOwnDoing(end) : false;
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

/** The jobs that have ended since the last view. */
export function newlyEnded(before: readonly Job[], after: readonly Job[]): Job[] {
  const endedBefore = new Set(before.filter((job) => job.end).map((job) => job.id));
  return after.filter((job) => job.end && !endedBefore.has(job.id));
}
