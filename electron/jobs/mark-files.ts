// A mark is a wait between `sidemind begin` and `sidemind end`. No process lasts from one to the
// other, and the app may not be running, so each mark is a file in the user's private folder.
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import * as schema from '../../shared/base/schemas.ts';
import { ENDINGS } from '../../shared/protocol/jobs.ts';
import { privatePath } from '../link/address.ts';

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
  isAfterChosen: v.boolean(),
  end: v.optional(v.object({ how: v.picklist(ENDINGS), exitCode: schema.count, at: v.number() })),
});

export type Mark = v.InferOutput<typeof markSchema>;

function marksFolder(home: string): string {
  return privatePath(home, '-marks');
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
  const path = markPath(home, mark.id);
  const draft = `${path}.${process.pid}`;
  mkdirSync(marksFolder(home), { recursive: true });
  // The app must never read half a file.
  writeFileSync(draft, JSON.stringify(mark), { mode: 0o600 });
  renameSync(draft, path);
}

export function removeMark(home: string, id: string): void {
  try {
    rmSync(markPath(home, id), { force: true });
  } catch {
    // It is left for the system to clean up, with the other temporary files.
  }
}
