// A mark is a wait between `sidemind begin` and `sidemind end`. No process lasts from one to the
// other, and the app may not be running, so each mark is a file in the user's private folder.
import { mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { writeFileSync } from 'atomically';
import * as v from 'valibot';
import * as schema from '../../shared/base/schemas.ts';
import { jobEndSchema } from '../../shared/jobs/job.ts';
import { privatePath } from './address.ts';

/** A mark that is never ended is lost at this age. */
export const LONGEST_MARK_MS = 24 * 60 * 60 * 1000;

const markSchema = v.object({
  id: v.pipe(v.string(), v.uuid()),
  label: v.string(),
  folder: v.string(),
  /** The label may have been shortened, so `end` finds the mark by this. */
  nameHash: schema.hash,
  /** Of the folder and the name. The estimate is kept under it. */
  hash: schema.hash,
  /** Like `end.at`, this is by the computer's clock, which all processes share. */
  beganAt: v.number(),
  longAfterMs: schema.count,
  usualMs: v.nullable(schema.count),
  /** The IDs of the process that ran `begin`, of its parent and so on. */
  callers: v.array(schema.count),
  end: v.optional(v.object({ ...jobEndSchema.entries, at: v.number() })),
});

export type Mark = v.InferOutput<typeof markSchema>;

function marksFolder(home: string): string {
  return privatePath(home, '-marks');
}

/** Returns its path. */
export function makeMarksFolder(home: string): string {
  mkdirSync(marksFolder(home), { recursive: true });
  return marksFolder(home);
}

function markPath(home: string, id: string): string {
  return join(marksFolder(home), `${id}.json`);
}

/** Another process may remove the file at any moment, so one that cannot be read counts as gone. */
export function readMark(home: string, id: string): Mark | undefined {
  try {
    return v.parse(markSchema, JSON.parse(readFileSync(markPath(home, id), 'utf8')));
  } catch {
    return undefined;
  }
}

/** The oldest comes first. There are none if the folder cannot be read. */
export function readMarks(home: string): Mark[] {
  try {
    const files = readdirSync(marksFolder(home)).filter((file) => file.endsWith('.json'));
    const marks = files.flatMap((file) => readMark(home, file.slice(0, -'.json'.length)) ?? []);
    return marks.sort((a, b) => a.beganAt - b.beganAt);
  } catch {
    return [];
  }
}

export function writeMark(home: string, mark: Mark): void {
  makeMarksFolder(home);
  // The app must never read half a file. No restart outlives a wait, so it need not reach the disk.
  writeFileSync(markPath(home, mark.id), JSON.stringify(mark), { mode: 0o600, fsync: false });
}

export function removeMark(home: string, id: string): void {
  try {
    rmSync(markPath(home, id), { force: true });
  } catch {
    // It is left for the system to clean up, with the other temporary files.
  }
}
