// When one job calls the window, and how long it keeps one that the player does not touch.
import { isFailure, isOwnDoing, type Job } from '../../shared/jobs/job.ts';

/** How long the window stays for a job that has no estimate, and for a failure. */
const PATIENCE_MS = 120_000;
/** How long it stays for any other result, so that the result can be read. */
const LINGER_MS = 5000;

/** Whether a job is a reason for the window to come. */
export function callsWindow({ long, end }: Job): boolean {
  return long && !(end && isOwnDoing(end));
}

/** How long the window stays, from the moment at which a job calls it or ends. */
export function stayFor(job: Job): number {
  if (job.end) return isFailure(job) ? PATIENCE_MS : LINGER_MS;
  const untilTwiceOverdueMs = 2 * (job.usualMs ?? 0) - job.elapsedMs;
  // An estimate that is used up already, as in a full rebuild, says nothing about this run.
  if (untilTwiceOverdueMs <= 0) return PATIENCE_MS;
  return Math.max(untilTwiceOverdueMs, LINGER_MS);
}
