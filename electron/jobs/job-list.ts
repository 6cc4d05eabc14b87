// The jobs that the app knows of. The rules are in shared/jobs/list.ts, and this adds the clock and
// the sockets.
import { EventEmitter } from 'node:events';
import type { Socket } from 'node:net';
import { dateOf } from '../../shared/base/calendar.ts';
import { printable } from '../../shared/base/text.ts';
import { type Job, type JobNews, LONGEST_LABEL } from '../../shared/jobs/job.ts';
import {
  ageOf,
  type Listings,
  type Listing,
  inOrder,
  isLong,
  isUnseen,
  type ListEvent,
  nextDeadline,
  nextListings,
  RESULTS_KEPT,
  resultsRetired,
} from '../../shared/jobs/list.ts';
import { Alarm } from '../system/alarm.ts';
import { localNow } from '../system/clock.ts';

const LONGEST_FOLDER = 4096;

function jobOf(listing: Listing): Job {
  const now = performance.now();
  const { id, source, label, folder = '', usualMs = null, download, end } = listing.news;
  return {
    id,
    source,
    label: printable(label, LONGEST_LABEL),
    folder: printable(folder, LONGEST_FOLDER),
    elapsedMs: ageOf(listing, now),
    usualMs,
    long: isLong(listing, now),
    asking: listing.news.isAsking === true && !end,
    isUnseen: isUnseen(listing, now),
    download,
    end: end ? { ...end, at: localNow(now - listing.heardAt) } : null,
  };
}

/** A label can be private, so it is held in memory and never saved. */
export class JobList extends EventEmitter<{ change: []; withdrawn: [id: string] }> {
  readonly #alarm = new Alarm(() => this.#apply({ type: 'time-passed' }));
  readonly #isUnwanted: (label: string) => boolean;
  /** The IDs of withdrawn jobs, which may still send news. */
  readonly #withdrawn = new Set<string>();
  #listings: Listings = [];
  #earlier: readonly Job[] = [];

  /** A job whose label `isUnwanted` is never listed, unless it is a download. */
  constructor(isUnwanted: (label: string) => boolean = () => false) {
    super();
    this.#isUnwanted = isUnwanted;
  }

  /** The job that the board's strip shows comes first. */
  get jobs(): Job[] {
    return inOrder(this.#listings, performance.now()).map(jobOf);
  }

  get newestFirst(): Job[] {
    const beganAt = ({ heardAt, news }: Listing): number => heardAt - news.elapsedMs;
    return this.#listings.toSorted((a, b) => beganAt(b) - beganAt(a)).map(jobOf);
  }

  /** Today's results that have left the list, newest first. */
  get earlier(): readonly Job[] {
    const today = dateOf(localNow());
    this.#earlier = this.#earlier.filter(({ end }) => end && dateOf(end.at) === today);
    return this.#earlier;
  }

  terminalOf(id: string): JobNews['terminal'] {
    return this.#find(id)?.news.terminal;
  }

  /** News from the command, which keeps its connection open for as long as the job can go on. */
  receive(news: JobNews, connection: Socket): void {
    this.put(news);
    // Only the latest news on a connection decides what its closing means.
    connection.removeAllListeners('close');
    if (news.end && news.end.how !== 'stopped') return;
    connection.once('close', () => this.#apply({ type: 'disconnected', news }));
  }

  put(news: JobNews): void {
    if (this.#withdrawn.has(news.id)) return;
    if (!this.#find(news.id) && !news.download && this.#isUnwanted(news.label)) return;
    this.#apply({ type: 'reported', news });
  }

  /** Takes a job off the list without a result, and ignores its later news. */
  withdraw(id: string): void {
    this.#withdrawn.add(id);
    this.#apply({ type: 'withdrawn', id });
    this.emit('withdrawn', id);
  }

  /** Call this when `isUnwanted` has changed. It always emits `change`. */
  withdrawUnwanted(): void {
    const unwanted = this.#listings.filter(
      ({ news }) => !news.download && this.#isUnwanted(news.label),
    );
    for (const { news } of unwanted) this.withdraw(news.id);
    if (unwanted.length === 0) this.emit('change');
  }

  /** Without an ID, it dismisses every result. A running job can be dismissed only if it is a named wait. */
  dismiss(id?: string): void {
    const news = this.#find(id)?.news;
    if (news?.source === 'begin' && !news.end) this.withdraw(news.id);
    else this.#apply({ type: 'dismissed', id });
    if (!news) this.#earlier = this.#earlier.filter((job) => id !== undefined && job.id !== id);
  }

  /** A failure that the player has looked at no longer stays in front. */
  setSeen(id?: string): void {
    this.#apply({ type: 'seen', id });
  }

  /** The terminals of these jobs have the keyboard. No `change` is emitted, as the caller reads the list next. */
  attend(ids: readonly string[]): void {
    this.#listings = nextListings(this.#listings, { type: 'attended', ids }, performance.now());
  }

  #find(id: string | undefined): Listing | undefined {
    return this.#listings.find(({ news }) => news.id === id);
  }

  #apply(event: ListEvent): void {
    const now = performance.now();
    const before = this.#listings;
    this.#listings = nextListings(before, event, now);
    this.#alarm.set(nextDeadline(this.#listings, now));
    const retired = resultsRetired(before, this.#listings, event).map(jobOf);
    const earlier = [...retired.map((job) => ({ ...job, isUnseen: false })), ...this.#earlier];
    this.#earlier = earlier.slice(0, RESULTS_KEPT);
    this.emit('change');
  }
}
