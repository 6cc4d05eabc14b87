// Browsers write a download under a partial name, and rename it at the end.
import { type FSWatcher, lstatSync, readdirSync, type Stats, watch } from 'node:fs';
import { join } from 'node:path';
import type { Sighting } from './job-list.ts';

const PARTIAL = /\.(crdownload|part|download)$/;
const POLL_MS = 500;
/** A browser that gives up may leave its partial file behind. */
const STALLED_MS = 15_000;
const LONG_AFTER_MS = 10_000;
/** The rate is taken over about this long. */
const RATE_MS = 4000;

interface Download {
  readonly id: string;
  readonly began: number;
  name: string;
  /** Chromium makes an empty stand-in before each rename, and moves the real file over it. */
  heldBytes: boolean;
  grewAt: number;
  sizes: { at: number; bytes: number }[];
}

/** Watches a folder, and polls only while something in it is downloading. */
export class Downloads {
  readonly #onNews: (sighting: Sighting) => void;
  /** By inode, which outlasts every rename. */
  readonly #running = new Map<number, Download>();
  #folder = '';
  #watcher: FSWatcher | undefined;
  #timer: NodeJS.Timeout | undefined;

  constructor(onNews: (sighting: Sighting) => void) {
    this.#onNews = onNews;
  }

  /** Throws if the folder cannot be watched. What is under way is followed to its end. */
  follow(folder: string | undefined): void {
    this.#watcher?.close();
    if (!folder) return;
    this.#folder = folder;
    this.#watcher = watch(
      folder,
      (_event, name) => name && PARTIAL.test(name) && this.#notice(name),
    );
    this.#watcher.on('error', () => this.#watcher?.close());
  }

  #notice(name: string): void {
    if ([...this.#running.values()].some((each) => each.heldBytes && each.name === name)) return;
    const [ino, now] = [this.#stat(name)?.ino, performance.now()];
    if (ino === undefined) return;
    const known = this.#running.get(ino) ?? {
      id: `download ${ino}`,
      began: now,
      heldBytes: false,
      grewAt: now,
      sizes: [],
    };
    this.#running.set(ino, { ...known, name });
    this.#timer ??= setInterval(() => this.#poll(), POLL_MS);
  }

  #poll(): void {
    for (const [ino, download] of this.#running) {
      const how = this.#look(ino, download);
      if (how) this.#running.delete(ino);
      if (!download.heldBytes) continue;
      const { id, name, began, sizes } = download;
      const [first, last] = [sizes[0], sizes.at(-1)];
      const perSecond =
        first && last && first !== last
          ? (1000 * (last.bytes - first.bytes)) / (last.at - first.at)
          : 0;
      this.#onNews({
        id,
        label: name.replace(PARTIAL, ''),
        folder: this.#folder,
        elapsedMs: Math.round(performance.now() - began),
        longAfterMs: LONG_AFTER_MS,
        download: { bytes: last?.bytes ?? 0, perSecond: Math.max(0, perSecond) },
        end: how && { how },
      });
    }
    if (this.#running.size > 0) return;
    clearInterval(this.#timer);
    this.#timer = undefined;
  }

  /** Brings a download up to date, and says how it ended if it has. */
  #look(ino: number, download: Download): 'finished' | 'interrupted' | undefined {
    const isIt = (name: string): boolean => this.#stat(name)?.ino === ino;
    const before = download.sizes.at(-1)?.bytes;
    // A new file can be given a deleted one's inode, but a download does not shrink as it moves.
    const isItRenamed = (name: string): boolean =>
      isIt(name) && this.#bytesIn(name) >= (before ?? 1);
    const plain = download.name.replace(PARTIAL, '');
    // Safari's partial is a folder, which gives way to the file that was in it.
    const unpacked = download.name.endsWith('.download') && this.#stat(plain) ? plain : undefined;
    const name =
      [download.name, plain].find(isIt) ?? unpacked ?? this.#namesIn('').find(isItRenamed);
    if (!name) return 'interrupted';

    const at = performance.now();
    const bytes = this.#bytesIn(name);
    if (bytes !== before) download.grewAt = at;
    download.heldBytes ||= bytes > 0;
    download.name = name;
    download.sizes = [...download.sizes.filter((size) => at - size.at < RATE_MS), { at, bytes }];
    if (!PARTIAL.test(name)) return 'finished';
    return at - download.grewAt > STALLED_MS ? 'interrupted' : undefined;
  }

  #bytesIn(name: string): number {
    const parts = this.#stat(name)?.isDirectory()
      ? this.#namesIn(name).map((part) => join(name, part))
      : [name];
    return parts.reduce((sum, part) => sum + (this.#stat(part)?.size ?? 0), 0);
  }

  // A file can go at any moment, so one that cannot be looked at counts as gone.
  #stat(name: string): Stats | undefined {
    try {
      return lstatSync(join(this.#folder, name));
    } catch {
      return undefined;
    }
  }

  #namesIn(folder: string): string[] {
    try {
      return readdirSync(join(this.#folder, folder));
    } catch {
      return [];
    }
  }
}
