// The files that hold named waits. `sidemind begin` writes a wait's beginning, and `ask` and `end` each
// write a sign: a file that says what has become of it. They are files because no process lasts from
// `begin` to `end`, and the app may not be running. None is ever changed, so commands cannot clash.
import { mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { writeFileSync } from 'atomically';
import * as v from 'valibot';
import { privatePath } from './address.ts';
import {
  type Beginning,
  beginningSchema,
  LONGEST_NAMED_WAIT_MS,
  type NamedWait,
  namedWaitOf,
  type Sign,
  signSchema,
} from './named-wait.ts';

const BEGINNING = '.begin';
const SIGN = '.sign';
/** Commands run side by side, so a sign may come before its beginning. It waits this long for one. */
const EARLY_SIGN_MS = 60_000;
/** A running app ends a wait at its longest age, so one that is far older was seen by no app. */
const UNCLAIMED_MS = 2 * LONGEST_NAMED_WAIT_MS;

function namedWaitsFolder(dataFolder: string): string {
  return privatePath(dataFolder, '-waits');
}

/** Returns the folder's path. */
export function makeNamedWaitsFolder(dataFolder: string): string {
  mkdirSync(namedWaitsFolder(dataFolder), { recursive: true });
  return namedWaitsFolder(dataFolder);
}

/** Another process may remove a file at any moment, so one that cannot be read gives an empty list. */
function readOne<T>(path: string, schema: v.GenericSchema<unknown, T>): T[] {
  try {
    return [v.parse(schema, JSON.parse(readFileSync(path, 'utf8')))];
  } catch {
    return [];
  }
}

/** There are none if the folder cannot be read. */
function readAll<T>(dataFolder: string, ending: string, schema: v.GenericSchema<unknown, T>): T[] {
  try {
    const folder = namedWaitsFolder(dataFolder);
    const files = readdirSync(folder).filter((file) => file.endsWith(ending));
    return files.flatMap((file) => readOne(join(folder, file), schema));
  } catch {
    return [];
  }
}

function write(dataFolder: string, ending: string, content: Beginning | Sign): void {
  const path = join(makeNamedWaitsFolder(dataFolder), content.id + ending);
  // The app must never read half a file. No wait outlives a reboot, so it need not reach the disk.
  writeFileSync(path, JSON.stringify(content), { mode: 0o600, fsync: false });
}

function remove(dataFolder: string, file: string): void {
  try {
    rmSync(join(namedWaitsFolder(dataFolder), file), { force: true });
  } catch {
    // It is left for the system to clean up, with the other temporary files.
  }
}

/** The oldest comes first. */
export function readNamedWaits(dataFolder: string): NamedWait[] {
  // `removeNamedWait` removes the beginning first. We read it last, so we never find it without its signs.
  const signs = readAll(dataFolder, SIGN, signSchema);
  const namedWaits = readAll(dataFolder, BEGINNING, beginningSchema).map((each) =>
    namedWaitOf(each, signs),
  );
  return namedWaits.sort((a, b) => a.order - b.order);
}

export function readNamedWait(dataFolder: string, id: string): NamedWait | undefined {
  return readNamedWaits(dataFolder).find((wait) => wait.id === id);
}

export function writeBeginning(dataFolder: string, beginning: Beginning): void {
  write(dataFolder, BEGINNING, beginning);
}

export function writeSign(dataFolder: string, sign: Sign): void {
  write(dataFolder, SIGN, sign);
}

/** An assistant's signs are kept: all its waits share a key, so the latest sign may be for its next wait. */
export function removeNamedWait(dataFolder: string, { id, signs, assistant }: NamedWait): void {
  remove(dataFolder, id + BEGINNING);
  if (assistant !== undefined) return;
  for (const sign of signs) remove(dataFolder, sign.id + SIGN);
}

/** Removes the named waits that no app came for, and the signs that are for no named wait. */
export function removeStale(dataFolder: string, now: number): void {
  const used = new Set<string>();
  for (const wait of readNamedWaits(dataFolder)) {
    if (now - wait.beganAt > UNCLAIMED_MS) removeNamedWait(dataFolder, wait);
    else for (const { id } of wait.signs) used.add(id);
  }
  for (const { id, at } of readAll(dataFolder, SIGN, signSchema)) {
    if (!used.has(id) && now - at > EARLY_SIGN_MS) remove(dataFolder, id + SIGN);
  }
}
