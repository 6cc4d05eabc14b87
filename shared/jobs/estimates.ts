// How long commands usually take. A command is known here only by a hash.
import { isKnownToBeLong } from './timing.ts';

const RUNS_KEPT = 5;
const COMMANDS_KEPT = 500;

export interface CommandRuns {
  readonly hash: string;
  /** Its latest passes, the latest first. */
  readonly runsMs: readonly number[];
  /** How often Ctrl+C has ended it, if it has never passed. */
  readonly interruptions?: number;
}

/** Most recently run first. */
export type Estimates = readonly CommandRuns[];

/** The median, so that one clean build does not skew the next ten. */
export function usualDuration(command: CommandRuns | undefined): number | null {
  const sorted = command?.runsMs.toSorted((a, b) => a - b) ?? [];
  return sorted[Math.floor(sorted.length / 2)] ?? null;
}

/** Ctrl+C has ended it twice, and it has never passed. */
export function seemsEndless(command: CommandRuns | undefined): boolean {
  return (command?.interruptions ?? 0) >= 2;
}

export function findRuns(estimates: Estimates, hash: string): CommandRuns | undefined {
  return estimates.find((command) => command.hash === hash);
}

/** Drops the oldest. Short commands are many and matter little, so they go before any other. */
function withinLimit(estimates: Estimates): Estimates {
  const isShort = ({ runsMs }: CommandRuns): boolean =>
    runsMs.length > 0 && !runsMs.some(isKnownToBeLong);
  const byWorth = [...estimates.filter((each) => !isShort(each)), ...estimates.filter(isShort)];
  const kept = new Set(byWorth.slice(0, COMMANDS_KEPT));
  return estimates.filter((command) => kept.has(command));
}

/** Ours, and after them the commands that only they have. */
export function mergeEstimates(ours: Estimates, theirs: Estimates): Estimates {
  const known = new Set(ours.map(({ hash }) => hash));
  return withinLimit([...ours, ...theirs.filter(({ hash }) => !known.has(hash))]);
}

export function withRun(estimates: Estimates, hash: string, ms: number): Estimates {
  const runsMs = [ms, ...(findRuns(estimates, hash)?.runsMs ?? [])].slice(0, RUNS_KEPT);
  return mergeEstimates([{ hash, runsMs }], estimates);
}

/** Once a command has passed, Ctrl+C says nothing about it. */
export function withInterruption(estimates: Estimates, hash: string): Estimates {
  const { runsMs = [], interruptions = 0 } = findRuns(estimates, hash) ?? {};
  if (runsMs.length > 0) return estimates;
  return mergeEstimates([{ hash, runsMs, interruptions: interruptions + 1 }], estimates);
}
