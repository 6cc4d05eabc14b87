// A named wait lasts from `sidemind begin` to `sidemind end`. `ask` and `end` each add a sign to it.
// A coding assistant's hooks run these commands side by side, so the signs can arrive in any order.
import * as v from 'valibot';
import * as schema from '../../shared/base/schemas.ts';
import { type JobEnd, jobEndSchema } from '../../shared/jobs/job.ts';
import { terminalSchema } from '../../shared/jobs/terminal.ts';

const MINUTE_MS = 60_000;
/** A named wait that is never ended is lost at this age. */
export const LONGEST_NAMED_WAIT_MS = 24 * 60 * MINUTE_MS;
/** An assistant does not report a cancelled turn, so a turn counts as over after this long without a sign. */
const LONGEST_SILENCE_MS = { working: 15 * MINUTE_MS, asking: 120 * MINUTE_MS };

const commonEntries = {
  id: v.pipe(v.string(), v.uuid()),
  /** A sign is for the named wait that has the same key. */
  key: v.string(),
  /** Higher if the command that wrote it was started later. */
  order: v.number(),
};

export const beginningSchema = v.object({
  ...commonEntries,
  label: v.string(),
  folder: v.string(),
  /** The label may have been shortened, so `end` finds the named wait by this. */
  nameHash: schema.hash,
  /** Of the folder and the name. The estimate is kept under it. */
  hash: schema.hash,
  /** Like a sign's `at`, this is by the computer's clock, which all processes share. */
  beganAt: v.number(),
  longAfterMs: schema.count,
  usualMs: v.nullable(schema.count),
  /** The IDs of the process that ran `begin`, of its parent and so on. */
  callers: v.array(schema.count),
  terminal: terminalSchema,
  /** The process ID of the assistant whose turn this is. */
  assistant: v.optional(schema.count),
});
export type Beginning = v.InferOutput<typeof beginningSchema>;

export const signSchema = v.object({
  ...commonEntries,
  at: v.number(),
  says: v.union([v.picklist(['asking', 'answered']), jobEndSchema]),
});
export type Sign = v.InferOutput<typeof signSchema>;

export interface NamedWait extends Beginning {
  /** Up to its end, in order. */
  readonly signs: readonly Sign[];
  readonly end?: JobEnd & { readonly at: number };
}

export function namedWaitOf(beginning: Beginning, allSigns: readonly Sign[]): NamedWait {
  const signs: Sign[] = [];
  const own = allSigns.filter(({ key, order }) => key === beginning.key && order > beginning.order);
  for (const sign of own.sort((a, b) => a.order - b.order)) {
    signs.push(sign);
    const { says, at } = sign;
    if (typeof says === 'object') return { ...beginning, signs, end: { ...says, at } };
  }
  return { ...beginning, signs };
}

export const isAsking = ({ signs }: NamedWait): boolean => signs.at(-1)?.says === 'asking';

/** How long the wait has spent asking for the player. */
export function askingMs({ signs }: NamedWait, now: number): number {
  let total = 0;
  for (const [index, { says, at }] of signs.entries()) {
    if (says === 'asking') total += Math.max(0, (signs[index + 1]?.at ?? now) - at);
  }
  return total;
}

/** The wait's time so far, less the time spent asking. Negative if the clock has been set back. */
export function workingMs(wait: NamedWait, now: number): number {
  return (wait.end?.at ?? now) - wait.beganAt - askingMs(wait, now);
}

export function hasFallenSilent(wait: NamedWait, now: number): boolean {
  if (wait.assistant === undefined || wait.end) return false;
  const heardAt = wait.signs.at(-1)?.at ?? wait.beganAt;
  return now - heardAt >= LONGEST_SILENCE_MS[isAsking(wait) ? 'asking' : 'working'];
}
