// Follows the downloads in a folder. It finds them, and download.ts measures each.
import { type FSWatcher, watch } from 'node:fs';
import { join } from 'node:path';
import { isPartial, wholeOf } from './download-names.ts';
import { Download, statOf } from './download.ts';
import type { JobNews } from '../../shared/jobs/job.ts';

const MEASURE_EVERY_MS = 500;
/** A download that goes on after a longer pause than this is a new job. */
const LONGEST_PAUSE_MS = 3_600_000;

/** Watches a folder, and keeps a timer only while something in it is downloading. */
export class Downloads {
  readonly #onNews: (news: JobNews) => void;
  readonly #running = new Set<Download>();
  /** Those that seemed to have been given up. One that goes on after all is the same job. */
  readonly #stalled = new Set<Download>();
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
      if (!name) return;
      const whole = wholeOf(name);
      if (whole) this.#notice(whole)?.fragments.add(name);
      else if (isPartial(name)) this.#notice(name);
    });
    this.#watcher.on('error', () => this.#watcher?.close());
  }

  /** Returns the download that a partial file belongs to, unless the file has gone. */
  #notice(name: string): Download | undefined {
    // Every write is an event, and the timer is already measuring this file.
    const running = [...this.#running];
    const measured = running.find((download) => download.hasHadBytes && download.name === name);
    if (measured) return measured;

    const inode = statOf(join(this.#folder, name))?.ino;
    if (inode === undefined) return undefined;
    const renamed = running.find((download) => download.inode === inode);
    if (renamed) {
      renamed.name = name;
      return renamed;
    }
    const continued = running.find((download) => download.isContinuedBy(name));
    if (continued) {
      continued.continueWith(name, inode);
      return continued;
    }

    const download = this.#takeStalled(name, inode) ?? new Download(this.#folder, name, inode);
    this.#running.add(download);
    this.#timer ??= setInterval(() => this.#measureAll(), MEASURE_EVERY_MS);
    return download;
  }

  #takeStalled(name: string, inode: number): Download | undefined {
    for (const download of this.#stalled) {
      if (download.idleMs > LONGEST_PAUSE_MS) this.#stalled.delete(download);
    }
    const resumed = [...this.#stalled].find((download) => download.isResumedBy(name, inode));
    if (resumed) this.#stalled.delete(resumed);
    return resumed;
  }

  #measureAll(): void {
    for (const download of this.#running) {
      const status = download.measure();
      if (status !== 'running') this.#running.delete(download);
      if (!download.hasHadBytes) continue;
      if (status === 'stalled') this.#stalled.add(download);
      this.#onNews(download.news(status));
    }
    if (this.#running.size === 0) {
      clearInterval(this.#timer);
      this.#timer = undefined;
    }
  }
}
