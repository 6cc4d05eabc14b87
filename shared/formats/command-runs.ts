// How long commands usually take. A command is known here only by its hash.
// The hook's follower loads this, so it is apart from durations.ts, whose errors need the catalogue.
import * as v from 'valibot';
import * as schema from '../base/schemas.ts';
import { canonicalJson, type Fields, isFields, without } from '../base/unknown-data.ts';

const RUNS_KEPT = 5;
const COMMANDS_KEPT = 500;
/** A command that lasts this long is worth a game. */
export const LONG_MS = 10_000;

// A loose object keeps the fields that a later release added.
const storedCommand = v.looseObject({ hash: schema.hash, runsMs: v.array(schema.count) });
const storedFile = v.looseObject({
  commands: v.array(v.unknown()),
  laterCommands: v.optional(v.array(v.unknown())),
});
type Command = v.InferOutput<typeof storedCommand>;

export interface Durations {
  /** Most recently run first. */
  readonly commands: readonly Command[];
  /** Entries of a kind that we do not know. An old release would refuse them in `commands`. */
  readonly laterCommands?: readonly unknown[];
}

function isOfLaterKind(entry: unknown): boolean {
  return isFields(entry) && typeof entry.kind === 'string' && !v.is(storedCommand, entry);
}

/** Each entry once, or undefined if there are none. */
function distinct(entries: readonly unknown[]): unknown[] | undefined {
  const byText = new Map(entries.map((entry) => [canonicalJson(entry), entry]));
  return byText.size > 0 ? [...byText.values()] : undefined;
}

/** From the fields of durations.json, once its version has been checked. */
export function durationsIn(fields: Fields): Durations {
  const file = schema.check(storedFile, without(fields, ['version']));
  const known = file.commands.filter((entry) => !isOfLaterKind(entry));
  const later = [...(file.laterCommands ?? []), ...file.commands.filter(isOfLaterKind)];
  const commands = schema.check(v.array(storedCommand), known);
  return { ...file, commands, laterCommands: distinct(later) };
}

function findCommand({ commands }: Durations, hash: string): Command | undefined {
  return commands.find((command) => command.hash === hash);
}

/** The median, so that one clean build does not skew the next ten. */
export function usualDuration(durations: Durations, hash: string): number | null {
  const runs = findCommand(durations, hash)?.runsMs ?? [];
  const sorted = runs.toSorted((a, b) => a - b);
  return sorted[Math.floor(sorted.length / 2)] ?? null;
}

/** How often Ctrl+C has ended a command that has never passed. */
export function interruptionsOf(durations: Durations, hash: string): number {
  const command = findCommand(durations, hash);
  if (!command || command.runsMs.length > 0) return 0;
  return typeof command.interruptions === 'number' ? command.interruptions : 0;
}

/** Drops the oldest. Short commands are many and matter little, so they go before any other. */
function withinLimit(commands: readonly Command[]): Command[] {
  const isShort = ({ runsMs }: Command): boolean =>
    runsMs.length > 0 && Math.max(...runsMs) < LONG_MS;
  const byWorth = [...commands.filter((each) => !isShort(each)), ...commands.filter(isShort)];
  const kept = new Set(byWorth.slice(0, COMMANDS_KEPT));
  return commands.filter((command) => kept.has(command));
}

function withLatest(durations: Durations, command: Command): Durations {
  const others = durations.commands.filter((other) => other.hash !== command.hash);
  return { ...durations, commands: withinLimit([command, ...others]) };
}

export function withRun(durations: Durations, hash: string, ms: number): Durations {
  const before = findCommand(durations, hash);
  const runsMs = [ms, ...(before?.runsMs ?? [])].slice(0, RUNS_KEPT);
  return withLatest(durations, { ...before, hash, runsMs });
}

/** Once a command has passed, Ctrl+C says nothing about it. */
export function withInterruption(durations: Durations, hash: string): Durations {
  const before = findCommand(durations, hash);
  if (before?.runsMs.length) return durations;
  const interruptions = interruptionsOf(durations, hash) + 1;
  return withLatest(durations, { ...before, hash, runsMs: [], interruptions });
}

/**
 * Their file, with the runs that we have changed since it was as `seen`. We never change another
 * field, so theirs is the newer.
 */
export function mergeDurations(ours: Durations, theirs: Durations, seen?: Durations): Durations {
  const updated = ours.commands.map((command) => {
    const merged = { ...command, ...findCommand(theirs, command.hash) };
    const seenRuns = (seen && findCommand(seen, command.hash)?.runsMs) ?? [];
    const areRunsNew = command.runsMs.length > 0 && command.runsMs.join() !== seenRuns.join();
    return areRunsNew || merged.runsMs.length === 0
      ? { ...merged, runsMs: command.runsMs }
      : merged;
  });
  const added = theirs.commands.filter(({ hash }) => !findCommand(ours, hash));
  // What they have added since we last read the file is the more recent.
  const commands = seen ? [...added, ...updated] : [...updated, ...added];
  return {
    ...ours,
    ...theirs,
    commands: withinLimit(commands),
    laterCommands: distinct([...(ours.laterCommands ?? []), ...(theirs.laterCommands ?? [])]),
  };
}
