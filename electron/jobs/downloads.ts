// Follows the downloads in a folder. A browser writes each under a partial name, such as
// film.mp4.part, and renames it at the end.
import { type FSWatcher, lstatSync, readdirSync, type Stats, watch } from 'node:fs';
import { join } from 'node:path';
import type { JobNews } from './job-states.ts';

const PARTIAL = /\.(crdownload|part|download)$/;
const MEASURE_EVERY_MS = 500;
/** A browser that gives up may leave its partial file behind. */
const STALLED_MS = 15_000;
const LONG_AFTER_MS = 10_000;
/** The rate is the average over about this long. */
const RATE_MS = 4000;

interface Measurement {
  readonly at: number;
  readonly bytes: number;
}

interface Download {
  /** It identifies the file, because it stays the same through every rename. */
  readonly inode: number;
  readonly beganAt: number;
  name: string;
  /**
   * Chromium makes an empty file before each rename, and moves the real one over it. So a file is
   * a job only once it has had something in it.
   */
  hasHadBytes: boolean;
  grewAt: number;
  /** The recent ones, oldest first. */
  measurements: Measurement[];
}

type Status = 'running' | 'finished' | 'interrupted';

function bytesPerSecond(measurements: readonly Measurement[]): number {
  const first = measurements[0];
  const last = measurements.at(-1);
  if (!first || !last || first === last) return 0;
  return Math.max(0, (1000 * (last.bytes - first.bytes)) / (last.at - first.at));
}

/** Watches a folder, and keeps a timer only while something in it is downloading. */
export class Downloads {
  readonly #onNews: (news: JobNews) => void;
  /** By inode. */
  readonly #running = new Map<number, Download>();
  #folder = '';
  #watcher: FSWatcher | undefined;
  #timer: NodeJS.Timeout | undefined;

  constructor(onNews: (news: JobNews) => void) {
    this.#onNews = onNews;
  }

  /**
   * Throws if the folder cannot be watched. Without a folder it stops watching, but follows the
   * downloads that have begun to their end.
   */
  follow(folder: string | undefined): void {
    this.#watcher?.close();
    if (!folder) return;
    this.#folder = folder;
    this.#watcher = watch(folder, (_event, name) => {
      if (name && PARTIAL.test(name)) this.#notice(name);
    });
    this.#watcher.on('error', () => this.#watcher?.close());
  }

  #notice(name: string): void {
    // Every write is an event, and the timer is already measuring this file.
    const downloads = [...this.#running.values()];
    if (downloads.some((download) => download.hasHadBytes && download.name === name)) return;

    const inode = this.#stat(name)?.ino;
    if (inode === undefined) return;
    const known = this.#running.get(inode);
    if (known) {
      known.name = name;
      return;
    }
    const now = performance.now();
    this.#running.set(inode, {
      inode,
      beganAt: now,
      name,
      hasHadBytes: false,
      grewAt: now,
      measurements: [],
    });
    this.#timer ??= setInterval(() => this.#measureAll(), MEASURE_EVERY_MS);
  }

  #measureAll(): void {
    for (const download of this.#running.values()) {
      const status = this.#measure(download);
      if (status !== 'running') this.#running.delete(download.inode);
      if (download.hasHadBytes) this.#onNews(this.#newsOf(download, status));
    }
    if (this.#running.size === 0) {
      clearInterval(this.#timer);
      this.#timer = undefined;
    }
  }

  /** Brings a download's name and size up to date. */
  #measure(download: Download): Status {
    const name = this.#currentNameOf(download);
    if (!name) return 'interrupted';

    const now = performance.now();
    const bytes = this.#bytesIn(name);
    if (bytes !== download.measurements.at(-1)?.bytes) download.grewAt = now;
    if (bytes > 0) download.hasHadBytes = true;
    download.name = name;
    download.measurements = download.measurements.filter(({ at }) => now - at < RATE_MS);
    download.measurements.push({ at: now, bytes });

    if (!PARTIAL.test(name)) return 'finished';
    return now - download.grewAt > STALLED_MS ? 'interrupted' : 'running';
  }

  /** Finds a download that may have been renamed. It has no name if it was deleted. */
  #currentNameOf({ inode, name, measurements }: Download): string | undefined {
    const isSameFile = (candidate: string): boolean => this.#stat(candidate)?.ino === inode;
    const finalName = name.replace(PARTIAL, '');
    if (isSameFile(name)) return name;
    if (isSameFile(finalName)) return finalName;
    // Safari downloads into a folder, and at the end replaces the folder with the file inside it.
    if (name.endsWith('.download') && this.#stat(finalName)) return finalName;
    // A new file can be given a deleted one's inode. If it is smaller, it is not this download.
    const leastBytes = measurements.at(-1)?.bytes ?? 1;
    return this.#namesIn('').find(
      (candidate) => isSameFile(candidate) && this.#bytesIn(candidate) >= leastBytes,
    );
  }

  #newsOf({ inode, name, beganAt, measurements }: Download, status: Status): JobNews {
    return {
      id: `download ${inode}`,
      label: name.replace(PARTIAL, ''),
      folder: this.#folder,
      elapsedMs: Math.round(performance.now() - beganAt),
      longAfterMs: LONG_AFTER_MS,
      download: { bytes: measurements.at(-1)?.bytes ?? 0, perSecond: bytesPerSecond(measurements) },
      end: status === 'running' ? undefined : { how: status },
    };
  }

  /** The size of a file, or of all the files in a folder. */
  #bytesIn(name: string): number {
    const stats = this.#stat(name);
    if (!stats?.isDirectory()) return stats?.size ?? 0;
    const sizes = this.#namesIn(name).map((part) => this.#stat(join(name, part))?.size ?? 0);
    return sizes.reduce((sum, size) => sum + size, 0);
  }

  /** A file can be removed at any moment, so one that cannot be read counts as gone. */
  #stat(name: string): Stats | undefined {
    try {
      return lstatSync(join(this.#folder, name));
    } catch {
      return undefined;
    }
  }

  #namesIn(subfolder: string): string[] {
    try {
      return readdirSync(join(this.#folder, subfolder));
    } catch {
      return [];
    }
  }
}
