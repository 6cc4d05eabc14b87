// What a command has done before in this folder.
import { LONG_MS, usualDuration } from '../../../shared/formats/estimates.ts';
import { EstimateStore } from '../../store/estimate-store.ts';

/** The hook starts the follower once a command has lasted this long. */
export const EARLIEST_MS = 1000;
/** By this age the app has heard of a job that is known to be long. */
const HEARD_BY_MS = 1500;
/** By this long after its usual time, the app counts a job of up to `LONG_MS` or so as overdue. */
const OVERDUE_AFTER_MS = 1500;

export interface Past {
  /** Null if it has never passed. */
  readonly usualMs: number | null;
  /** It has twice been ended by Ctrl+C, and has never passed. */
  readonly seemsEndless: boolean;
}

export function readPast(home: string, hash: string): Past {
  const runs = new EstimateStore(home).runsOf(hash);
  const usualMs = usualDuration(runs);
  return { usualMs, seemsEndless: usualMs === null && (runs?.interruptions ?? 0) >= 2 };
}

export function recordPass(home: string, hash: string, ms: number): void {
  new EstimateStore(home).recordPass(hash, ms);
}

export function recordInterruption(home: string, hash: string): void {
  new EstimateStore(home).recordInterruption(hash);
}

/** The ages at which a wait is reported, and at which it is worth starting the app for. */
export function timingOf(
  usualMs: number | null,
  chosenMs?: number,
): { longMs: number; startMs: number } {
  if (chosenMs !== undefined) return { longMs: chosenMs, startMs: chosenMs };
  if (usualMs === null) return { longMs: LONG_MS, startMs: LONG_MS };
  if (usualMs - HEARD_BY_MS >= LONG_MS) return { longMs: EARLIEST_MS, startMs: EARLIEST_MS };
  return { longMs: LONG_MS, startMs: Math.max(LONG_MS, usualMs + OVERDUE_AFTER_MS) };
}
