// estimates.json: how long commands usually take. A command is known here only by a hash.
import * as v from 'valibot';
import * as schema from '../base/schemas.ts';
import { type Format, formatVersioned, parseVersioned } from './versioned.ts';

const VERSION = 1;
const RUNS_KEPT = 5;
const COMMANDS_KEPT = 500;
/** A command that lasts this long is worth a game. */
export const LONG_MS = 10_000;

const storedCommand = v.object({
  hash: schema.hash,
  /** Its latest passes, the latest first. */
  runsMs: v.array(schema.count),
  /** How often Ctrl+C has ended it, if it has never passed. */
  interruptions: v.optional(schema.count),
});
const storedFile = v.object({ commands: v.array(storedCommand) });

export type CommandRuns = v.InferOutput<typeof storedCommand>;

/** Most recently run first. */
export type Estimates = readonly CommandRuns[];

export const estimatesFormat: Format<Estimates> = {
  parse: (text) => schema.check(storedFile, parseVersioned(text, VERSION)).commands,
  format: (commands) => formatVersioned(VERSION, { commands }),
};

/** The median, so that one clean build does not skew the next ten. */
export function usualDuration(command: CommandRuns | undefined): number | null {
  const sorted = command?.runsMs.toSorted((a, b) => a - b) ?? [];
  return sorted[Math.floor(sorted.length / 2)] ?? null;
}

export function findRuns(estimates: Estimates, hash: string): CommandRuns | undefined {
  return estimates.find((command) => command.hash === hash);
}

/** Drops the oldest. Short commands are many and matter little, so they go before any other. */
function withinLimit(estimates: Estimates): Estimates {
  const isShort = ({ runsMs }: CommandRuns): boolean =>
    runsMs.length > 0 && Math.max(...runsMs) < LONG_MS;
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
