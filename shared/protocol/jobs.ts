// The jobs that the player is waiting for. The app only ever displays them.
import { formatDuration } from '../base/text.ts';

export const LONGEST_LABEL = 120;

/** `finished` is a watched process, whose exit code cannot be known; `lost`, a vanished wrapper. */
export const ENDINGS = ['passed', 'failed', 'interrupted', 'finished', 'lost'] as const;

export interface JobEnd {
  readonly how: (typeof ENDINGS)[number];
  readonly exitCode?: number;
}

export interface Job {
  readonly id: string;
  readonly label: string;
  /** Milliseconds since 1970. */
  readonly startedAt: number;
  /** How long it usually takes, if it has passed before. */
  readonly usualMs: number | null;
  readonly end: (JobEnd & { readonly durationMs: number }) | null;
}

export const wentWell = ({ how }: JobEnd): boolean => how === 'passed' || how === 'finished';

const nearestSecond = (ms: number): string => formatDuration(ms + 500);

/** Runs vary a little; only past this margin is one called overdue. */
const isOverdue = (elapsed: number, usual: number): boolean =>
  elapsed > usual + Math.max(1000, usual / 20);

/** "2:36 of about 4:10", or "passed in 4:12". */
export function describeJob({ startedAt, usualMs, end }: Job, now: number): string {
  if (end) {
    const duration = nearestSecond(end.durationMs);
    if (end.how === 'failed') return `failed (exit ${end.exitCode}) in ${duration}`;
    return `${end.how} ${end.how === 'lost' || end.how === 'interrupted' ? 'after' : 'in'} ${duration}`;
  }
  const elapsed = formatDuration(now - startedAt);
  if (usualMs === null) return elapsed;
  const usual = nearestSecond(usualMs);
  return isOverdue(now - startedAt, usualMs)
    ? `${elapsed}, overdue (${usual})`
    : `${elapsed} of about ${usual}`;
}

/** The jobs that have ended since the last view. */
export function newlyEnded(before: readonly Job[], after: readonly Job[]): Job[] {
  return after.filter(({ id, end }) => end && !before.find((job) => job.id === id)?.end);
}
