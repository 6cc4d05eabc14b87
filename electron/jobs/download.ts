// One download. A browser writes it under a partial name, such as film.mp4.part, and renames it at the end.
// yt-dlp may fetch a film as several streams (picture, sound), each in fragments, and then join them.
import { randomUUID } from 'node:crypto';
import { lstatSync, readdirSync, type Stats } from 'node:fs';
import { join } from 'node:path';
import {
  couldBeOutcome,
  finalNameOf,
  isConversion,
  isPartial,
  isSafariFolder,
  isStream,
  stemOf,
} from './download-names.ts';
import type { JobNews } from '../../shared/jobs/job.ts';
import { LONG_MS } from '../../shared/jobs/timing.ts';

/** A program that gives up may leave its partial file behind, and that looks like a stall. */
const GIVEN_UP_MS = 120_000;
/** How long after one stream of a film the next may begin. */
const NEXT_STREAM_MS = 5000;
/** The rate is the average over about this long. */
const RATE_MS = 4000;

interface Measurement {
  readonly at: number;
  readonly bytes: number;
}

export type Status = 'running' | 'stalled' | 'finished' | 'vanished';

const ENDS = {
  running: undefined,
  stalled: { how: 'interrupted' },
  finished: { how: 'finished' },
  vanished: { how: 'interrupted' },
} as const;

function bytesPerSecond(measurements: readonly Measurement[]): number {
  const first = measurements[0];
  const last = measurements.at(-1);
  if (!first || !last || first === last) return 0;
  return Math.max(0, (1000 * (last.bytes - first.bytes)) / (last.at - first.at));
}

/** A file can be removed at any moment, so one that cannot be read counts as gone. */
export function statOf(path: string): Stats | undefined {
  try {
    return lstatSync(path);
  } catch {
    return undefined;
  }
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}

/** The size of a file, or of all the files in a folder. */
function bytesIn(path: string): number {
  const stats = statOf(path);
  if (!stats?.isDirectory()) return stats?.size ?? 0;
  const sizes = namesIn(path).map((part) => statOf(join(path, part))?.size ?? 0);
  return sizes.reduce((sum, size) => sum + size, 0);
}

export class Download {
  name: string;
  /** The inode identifies the file, because it stays the same through every rename. */
  inode: number;
  /**
   * Chromium makes an empty file before each rename, and moves the real one over it. So a file is
   * a job only once it has had something in it.
   */
  hasHadBytes = false;
  /** The names of the pieces that are being fetched beside it. */
  readonly fragments = new Set<string>();
  readonly #id = `download ${randomUUID()}`;
  readonly #folder: string;
  readonly #beganAt = performance.now();
  #activeAt = performance.now();
  /** The recent ones, oldest first. */
  #measurements: Measurement[] = [];
  /** The size of its file when last measured, and that of the streams before this one. */
  #fileBytes = 0;
  #earlierBytes = 0;
  /** What else was in the folder, to tell what has appeared since. */
  #neighbours: ReadonlySet<string>;

  constructor(folder: string, name: string, inode: number) {
    this.#folder = folder;
    this.name = name;
    this.inode = inode;
    this.#neighbours = new Set(namesIn(folder));
  }

  get idleMs(): number {
    return performance.now() - this.#activeAt;
  }

  /** Whether a new partial file is the next stream of the same film. */
  isContinuedBy(name: string): boolean {
    if (!isStream(name) || !isStream(this.name) || stemOf(name) !== stemOf(this.name)) return false;
    return this.#isOwnFile(finalNameOf(this.name));
  }

  continueWith(name: string, inode: number): void {
    this.#earlierBytes += this.#bytesIn(finalNameOf(this.name));
    this.#fileBytes = 0;
    this.name = name;
    this.inode = inode;
  }

  /** Whether a file is this one, going on after a stall. */
  isResumedBy(name: string, inode: number): boolean {
    return inode === this.inode && name === this.name && this.#bytesIn(name) >= this.#fileBytes;
  }

  /** Brings its name and size up to date. */
  measure(): Status {
    const ownName = this.#currentName();
    const name = ownName ?? this.#successor();
    if (!name) return 'vanished';
    this.name = name;
    this.inode = statOf(join(this.#folder, name))?.ino ?? this.inode;
    // A joined film holds all of its streams.
    if (!ownName && !isStream(name)) this.#earlierBytes = 0;
    this.#measureSize();

    if (isPartial(name)) return this.idleMs > GIVEN_UP_MS ? 'stalled' : 'running';
    if (!isStream(name)) return 'finished';
    const patienceMs = this.#isBeingJoined() ? GIVEN_UP_MS : NEXT_STREAM_MS;
    return this.idleMs > patienceMs ? 'finished' : 'running';
  }

  news(status: Status): JobNews {
    const bytes = this.#measurements.at(-1)?.bytes ?? 0;
    // The time spent expecting a further stream, which never came, does not count.
    const hasWaited = status === 'finished' && isStream(this.name);
    const endedAt = hasWaited ? this.#activeAt : performance.now();
    return {
      id: this.#id,
      source: 'download',
      label: finalNameOf(this.name),
      folder: this.#folder,
      elapsedMs: Math.round(endedAt - this.#beganAt),
      longAfterMs: LONG_MS,
      download: { bytes, perSecond: bytesPerSecond(this.#measurements) },
      end: ENDS[status],
    };
  }

  #measureSize(): void {
    const now = performance.now();
    this.#fileBytes = this.#bytesIn(this.name);
    const bytes = this.#earlierBytes + this.#fileBytes + this.#bytesInFragments();
    if (bytes !== this.#measurements.at(-1)?.bytes) {
      this.#activeAt = now;
      // Safari's outcome can have any name, so only what appears at the very end may count.
      if (isSafariFolder(this.name)) this.#neighbours = new Set(namesIn(this.#folder));
    }
    if (bytes > 0) this.hasHadBytes = true;
    this.#measurements = this.#measurements.filter(({ at }) => now - at < RATE_MS);
    this.#measurements.push({ at: now, bytes });
  }

  #bytesInFragments(): number {
    let bytes = 0;
    for (const fragment of this.fragments) {
      const stats = statOf(join(this.#folder, fragment));
      if (stats) bytes += stats.size;
      else this.fragments.delete(fragment);
    }
    return bytes;
  }

  /** Finds the download's file, which may have been renamed. Undefined if the file was deleted. */
  #currentName(): string | undefined {
    const finalName = finalNameOf(this.name);
    if (this.#isOwnFile(this.name)) return this.name;
    if (this.#isOwnFile(finalName)) return finalName;
    if (isSafariFolder(this.name) && statOf(join(this.#folder, finalName))) return finalName;
    // A new file can be given a deleted one's inode. If it is smaller, it is not this download.
    const leastBytes = Math.max(1, this.#fileBytes);
    return namesIn(this.#folder).find(
      (name) => this.#isOwnFile(name) && this.#bytesIn(name) >= leastBytes,
    );
  }

  /** What has appeared in its place. Safari unpacks an archive, and yt-dlp converts a film. */
  #successor(): string | undefined {
    if (!this.hasHadBytes) return undefined;
    const appeared = this.#newNames().filter((name) => couldBeOutcome(name) && !isConversion(name));
    const related = appeared.filter((name) => this.#isRelated(name) && this.#bytesIn(name) > 0);
    const outcome = related.find((name) => !isStream(name)) ?? related[0];
    return outcome ?? (isSafariFolder(this.name) ? appeared[0] : undefined);
  }

  #isBeingJoined(): boolean {
    return this.#newNames().some((name) => isConversion(name) && this.#isRelated(name));
  }

  #newNames(): string[] {
    return namesIn(this.#folder).filter((name) => !this.#neighbours.has(name));
  }

  #isRelated(name: string): boolean {
    return name.startsWith(`${stemOf(this.name)}.`);
  }

  #isOwnFile(name: string): boolean {
    return statOf(join(this.#folder, name))?.ino === this.inode;
  }

  #bytesIn(name: string): number {
    return bytesIn(join(this.#folder, name));
  }
}
