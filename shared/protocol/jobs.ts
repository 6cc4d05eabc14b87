// The jobs that the player is waiting for. The app only ever displays them.
import type { LocalTime } from '../base/calendar.ts';
import { formatBytes, formatDuration } from '../base/text.ts';

export const LONGEST_LABEL = 120;

/** `finished` is an end with no exit status to know; `lost`, a reporter that vanished. */
export const ENDINGS = ['passed', 'failed', 'interrupted', 'stopped', 'finished', 'lost'] as const;

export interface JobEnd {
  readonly how: (typeof ENDINGS)[number];
  readonly exitCode?: number;
}

export interface Job {
  readonly id: string;
  readonly label: string;
  readonly folder: string;
  /** As of the view that carries it, by a clock that is never set. */
  readonly elapsedMs: number;
  /** How long it usually takes, if it has passed before. */
  readonly usualMs: number | null;
  /** It has lasted long enough to be worth the window. */
  readonly long: boolean;
  readonly download?: { readonly bytes: number; readonly perSecond: number };
  readonly end: (JobEnd & { readonly at: LocalTime }) | null;
}

/** 128 and SIGINT's number, which is the same everywhere. */
const CTRL_C = 130;

export const wentWell = ({ how }: JobEnd): boolean => how === 'passed' || how === 'finished';

/** Ctrl+C and Ctrl+Z are no news to whoever pressed them. */
export const isOwnDoing = ({ how, exitCode }: JobEnd): boolean =>
  how === 'stopped' || (how === 'interrupted' && exitCode === CTRL_C);

export const isFailure = ({ end }: Job): boolean =>
  end !== null && !wentWell(end) && !isOwnDoing(end);

const nearestSecond = (ms: number): string => formatDuration(ms + 500);

/** Runs vary a little; only past this margin is one called overdue. */
const isOverdue = (elapsed: number, usual: number): boolean =>
  elapsed > usual + Math.max(1000, usual / 20);

/** "2:36 of about 4:10", or "passed in 4:12". */
export function describeJob({ elapsedMs, usualMs, download, end }: Job): string {
  if (end) {
    const duration = nearestSecond(elapsedMs);
    if (end.how === 'failed') return `failed (exit ${end.exitCode}) in ${duration}`;
    return `${end.how} ${wentWell(end) ? 'in' : 'after'} ${duration}`;
  }
  const elapsed = formatDuration(elapsedMs);
  if (download)
    return `${formatBytes(download.bytes)}, ${formatBytes(download.perSecond)}/s, ${elapsed}`;
  if (usualMs === null) return elapsed;
  const usual = nearestSecond(usualMs);
  return isOverdue(elapsedMs, usualMs)
    ? `${elapsed}, overdue (${usual})`
    : `${elapsed} of about ${usual}`;
}

/** The last part of a job's folder, or the last two where one would not tell it from another's. */
export function shortFolder({ folder }: Job, all: readonly Job[]): string {
  const tail = (path: string, parts: number): string => path.split(/[/\\]/).slice(-parts).join('/');
  const clash = all.some(
    (other) => other.folder !== folder && tail(other.folder, 1) === tail(folder, 1),
  );
  return tail(folder, clash ? 2 : 1);
}

/** The jobs that have ended since the last view. */
export function newlyEnded(before: readonly Job[], after: readonly Job[]): Job[] {
  return after.filter(({ id, end }) => end && !before.find((job) => job.id === id)?.end);
}
