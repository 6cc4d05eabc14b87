// The follower's use of durations.json: what a command has done before in this folder.
// A file that cannot be read is left for the app, which sets it aside and says so.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { writeFileSync } from 'atomically';
import { isFields } from '../../../shared/base/unknown-data.ts';
import {
  type Durations,
  durationsIn,
  interruptionsOf,
  LONG_MS,
  usualDuration,
  withInterruption,
  withRun,
} from '../../../shared/formats/command-runs.ts';
import { readText } from '../../store/text-file.ts';
import { FILES } from '../../system/home.ts';

/** The version of the file that we know. */
const VERSION = 1;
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

function load(home: string): Durations {
  const path = join(home, FILES.durations);
  if (!existsSync(path)) return { commands: [] };
  const file: unknown = JSON.parse(readText(path));
  if (!isFields(file) || file.version !== VERSION) throw new Error('It is of another version.');
  return durationsIn(file);
}

export function readPast(home: string, hash: string): Past {
  try {
    const durations = load(home);
    return {
      usualMs: usualDuration(durations, hash),
      seemsEndless: interruptionsOf(durations, hash) >= 2,
    };
  } catch {
    return { usualMs: null, seemsEndless: false };
  }
}

function update(home: string, change: (durations: Durations) => Durations): void {
  try {
    const file = { version: VERSION, ...change(load(home)) };
    // Several followers may write at once, so each needs a temporary file of its own.
    writeFileSync(join(home, FILES.durations), `${JSON.stringify(file)}\n`);
  } catch {
    // We have no terminal to complain to, and only an estimate is lost.
  }
}

export function recordPass(home: string, hash: string, ms: number): void {
  update(home, (durations) => withRun(durations, hash, Math.round(ms)));
}

export function recordInterruption(home: string, hash: string): void {
  update(home, (durations) => withInterruption(durations, hash));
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
