// When one job calls the window, and how long it keeps one that the player does not touch.
import { isFailure, isOwnDoing, type Job, overdueAfter } from '../../shared/protocol/jobs.ts';

/** A wait shorter than this is not worth a game. */
export const SHORTEST_WAIT_MS = 10_000;
/** How long the window stays for a job that has no estimate, and for a failure. */
const PATIENCE_MS = 120_000;
/** How long it stays for any other result, so that the result can be read. */
const LINGER_MS = 5000;

/** Whether a job is a reason for the window to come. */
export function callsWindow({ long, end, usualMs, elapsedMs, isAfterChosen }: Job): boolean {
  if (!long || (end && isOwnDoing(end))) return false;
  if (usualMs === null || isAfterChosen) return true;
  return usualMs - elapsedMs >= SHORTEST_WAIT_MS || elapsedMs > overdueAfter(usualMs);
}

/** How long until a job that was too near its end to call the window is overdue, or Infinity. */
export function untilOverdue({ long, end, usualMs, elapsedMs }: Job): number {
  if (!long || end || usualMs === null) return Infinity;
  return overdueAfter(usualMs) + 1 - elapsedMs;
}

/** How long the window stays, from the moment at which a job calls it or ends. */
export function stayFor(job: Job): number {
  if (job.end) return isFailure(job) ? PATIENCE_MS : LINGER_MS;
  const untilTwiceOverdueMs = 2 * (job.usualMs ?? 0) - job.elapsedMs;
  // An estimate that is used up already, as in a full rebuild, says nothing about this run.
  if (untilTwiceOverdueMs <= 0) return PATIENCE_MS;
  return Math.max(untilTwiceOverdueMs, LINGER_MS);
}
