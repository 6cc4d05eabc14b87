// How long commands usually take. A command is known here only by its hash.
import * as v from 'valibot';
import * as schema from '../base/schemas.ts';
import { type Format, formatVersioned, parseVersioned } from './formats.ts';

const RUNS_KEPT = 5;
const COMMANDS_KEPT = 500;

const stored = v.object({
  commands: v.array(v.object({ hash: schema.hash, runsMs: v.array(schema.count) })),
});

/** Most recently run first. */
export type Durations = v.InferOutput<typeof stored>;

export const durationsFormat: Format<Durations> = {
  parse: (text) => schema.check(stored, parseVersioned(text)),
  format: (durations) => formatVersioned(durations),
};

const runsOf = ({ commands }: Durations, hash: string): number[] =>
  commands.find((command) => command.hash === hash)?.runsMs ?? [];

/** The median, so that one clean build does not skew the next ten. */
export function usualDuration(durations: Durations, hash: string): number | null {
  const runs = runsOf(durations, hash).toSorted((a, b) => a - b);
  return runs[Math.floor(runs.length / 2)] ?? null;
}

export function withRun(durations: Durations, hash: string, ms: number): Durations {
  const command = { hash, runsMs: [ms, ...runsOf(durations, hash)].slice(0, RUNS_KEPT) };
  const others = durations.commands.filter((other) => other.hash !== hash);
  return { commands: [command, ...others].slice(0, COMMANDS_KEPT) };
}

export function mergeDurations(ours: Durations, theirs: Durations): Durations {
  const unknown = theirs.commands.filter(({ hash }) => runsOf(ours, hash).length === 0);
  return { commands: [...ours.commands, ...unknown].slice(0, COMMANDS_KEPT) };
}
