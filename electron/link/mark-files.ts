// No process lasts from `begin` to `end`, and the app may not be running, so marks are kept in the
// user's private folder. Each command adds a file and changes none, so none can undo another's work.
import { mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { writeFileSync } from 'atomically';
import * as v from 'valibot';
import { privatePath } from './address.ts';
import {
  type Beginning,
  beginningSchema,
  LONGEST_MARK_MS,
  type Mark,
  markOf,
  type Sign,
  signSchema,
} from './mark.ts';

const BEGINNING = '.begin';
const SIGN = '.sign';
/** How long a sign is kept for a `begin` that it may have overtaken. */
const EARLY_SIGN_MS = 60_000;

function marksFolder(home: string): string {
  return privatePath(home, '-marks');
}

/** Returns its path. */
export function makeMarksFolder(home: string): string {
  mkdirSync(marksFolder(home), { recursive: true });
  return marksFolder(home);
}

/** Another process may remove a file at any moment, so one that cannot be read counts as gone. */
function readOne<T>(path: string, schema: v.GenericSchema<unknown, T>): T[] {
  try {
    return [v.parse(schema, JSON.parse(readFileSync(path, 'utf8')))];
  } catch {
    return [];
  }
}

/** There are none if the folder cannot be read. */
function readAll<T>(home: string, ending: string, schema: v.GenericSchema<unknown, T>): T[] {
  try {
    const folder = marksFolder(home);
    const files = readdirSync(folder).filter((file) => file.endsWith(ending));
    return files.flatMap((file) => readOne(join(folder, file), schema));
  } catch {
    return [];
  }
}

function write(home: string, ending: string, content: Beginning | Sign): void {
  const path = join(makeMarksFolder(home), content.id + ending);
  // The app must never read half a file. No restart outlives a wait, so it need not reach the disk.
  writeFileSync(path, JSON.stringify(content), { mode: 0o600, fsync: false });
}

function remove(home: string, file: string): void {
  try {
    rmSync(join(marksFolder(home), file), { force: true });
  } catch {
    // It is left for the system to clean up, with the other temporary files.
  }
}

/** The oldest comes first. */
export function readMarks(home: string): Mark[] {
  // A mark's signs are removed after its beginning, so in this order it is never seen without them.
  const signs = readAll(home, SIGN, signSchema);
  const marks = readAll(home, BEGINNING, beginningSchema).map((each) => markOf(each, signs));
  return marks.sort((a, b) => a.order - b.order);
}

export function readMark(home: string, id: string): Mark | undefined {
  return readMarks(home).find((mark) => mark.id === id);
}

export function writeBeginning(home: string, beginning: Beginning): void {
  write(home, BEGINNING, beginning);
}

export function writeSign(home: string, sign: Sign): void {
  write(home, SIGN, sign);
}

/** An assistant's signs stay until they are stale, as the latest may be for its next turn. */
export function removeMark(home: string, { id, signs, assistant }: Mark): void {
  remove(home, id + BEGINNING);
  if (assistant !== undefined) return;
  for (const sign of signs) remove(home, sign.id + SIGN);
}

/** Removes the marks that no app came for, and the signs that are for no mark. */
export function removeStale(home: string, now: number): void {
  const used = new Set<string>();
  for (const mark of readMarks(home)) {
    if (now - mark.beganAt > 2 * LONGEST_MARK_MS) removeMark(home, mark);
    else for (const { id } of mark.signs) used.add(id);
  }
  for (const { id, at } of readAll(home, SIGN, signSchema)) {
    if (!used.has(id) && now - at > EARLY_SIGN_MS) remove(home, id + SIGN);
  }
}
