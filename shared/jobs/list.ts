// The list of jobs, as a pure reducer. electron/jobs/job-list.ts gives it the events and the time.
import { isFailure, isOwnDoing, type JobNews } from './job.ts';

export const RESULTS_KEPT = 200;
/** How long a new result stays in front of a running job. */
const HEADLINE_MS = 5000;
/** How long a result is kept, unless it is a failure or the job is only stopped. */
const EXPIRY_MS = 30_000;

export interface Entry {
  readonly news: JobNews;
  readonly heardAt: number;
  /** The player has looked at this result, or is looking at this question. */
  readonly isSeen?: boolean;
}

/** The one that last began or ended comes first. */
export type Entries = readonly Entry[];

export type ListEvent =
  | { readonly type: 'reported'; readonly news: JobNews }
  /** The connection that brought this news has closed. */
  | { readonly type: 'disconnected'; readonly news: JobNews }
  /** Without an ID, these two are about every result. */
  | { readonly type: 'dismissed' | 'seen'; readonly id?: string }
  /** The terminals of these jobs have the keyboard. */
  | { readonly type: 'attended'; readonly ids: readonly string[] }
  /** The job is no wait, so it leaves without a result. */
  | { readonly type: 'withdrawn'; readonly id: string }
  | { readonly type: 'time-passed' };

const hasEnded = ({ news }: Entry): boolean => news.end !== undefined;
const isAsking = ({ news }: Entry): boolean => news.isAsking === true && !news.end;
const isStopped = ({ news }: Entry): boolean => news.end?.how === 'stopped';

export function ageOf(entry: Entry, now: number): number {
  const sinceNewsMs = hasEnded(entry) || isAsking(entry) ? 0 : now - entry.heardAt;
  return Math.round(entry.news.elapsedMs + sinceNewsMs);
}

export function isLong(entry: Entry, now: number): boolean {
  return ageOf(entry, now) >= entry.news.longAfterMs;
}

export function isUnseen(entry: Entry, now: number): boolean {
  const { news, isSeen, heardAt } = entry;
  if (isSeen) return false;
  if (!news.end) return isAsking(entry);
  // The hook and `begin` report every run, and whoever started a quick one has just seen it end.
  const isNews = isLong(entry, now) || news.source === 'command' || news.source === 'download';
  return isNews && !isOwnDoing(news.end) && (isFailure(news) || now < heardAt + HEADLINE_MS);
}

function isEarlierResultOf(news: JobNews, entry: Entry): boolean {
  const isSameCommand = entry.news.hashes?.some((hash) => news.hashes?.includes(hash)) ?? false;
  return isSameCommand && hasEnded(entry) && !isStopped(entry);
}

function takeNews(entries: Entries, news: JobNews, now: number): Entries {
  const entry = { news, heardAt: now };
  const known = entries.find((other) => other.news.id === news.id);
  const kept = entries.filter((other) => other === known || !isEarlierResultOf(news, other));
  const isProgress = known && !hasEnded(known) && !news.end;
  if (isProgress) return kept.map((other) => (other === known ? entry : other));

  // The hook reports a quick command only so that it can replace the result of its last run.
  const isQuick = news.source === 'hook' && hasEnded(entry) && !isLong(entry, now);
  if (isQuick && !known && kept.length === entries.length) return entries;

  const all = [entry, ...kept.filter((other) => other !== known)];
  const surplus = all.filter(hasEnded).slice(RESULTS_KEPT);
  return all.filter((other) => !surplus.includes(other));
}

/** A job is lost if its connection closes and nothing more has been heard of it. */
function markLost(entries: Entries, lastNews: JobNews, now: number): Entries {
  const entry = entries.find(({ news }) => news === lastNews);
  if (!entry) return entries;
  return takeNews(
    entries,
    { ...lastNews, elapsedMs: ageOf(entry, now), end: { how: 'lost' } },
    now,
  );
}

function expiryOf(entry: Entry): number {
  const stays = !hasEnded(entry) || isStopped(entry) || isFailure(entry.news);
  return stays ? Infinity : entry.heardAt + EXPIRY_MS;
}

export function nextEntries(entries: Entries, event: ListEvent, now: number): Entries {
  const isResultMeant = (entry: Entry, id: string | undefined): boolean =>
    hasEnded(entry) && (id === undefined || entry.news.id === id);
  switch (event.type) {
    case 'reported':
      return takeNews(entries, event.news, now);
    case 'disconnected':
      return markLost(entries, event.news, now);
    case 'dismissed':
      return entries.filter((entry) => !isResultMeant(entry, event.id));
    case 'seen':
      return entries.map((entry) =>
        isResultMeant(entry, event.id) ? { ...entry, isSeen: true } : entry,
      );
    case 'attended':
      return entries.map((entry) => {
        const isAttended = event.ids.includes(entry.news.id);
        // A question needs the player again as soon as they leave it.
        return { ...entry, isSeen: isAttended || (hasEnded(entry) && entry.isSeen) };
      });
    case 'withdrawn':
      return entries.filter(({ news }) => news.id !== event.id);
    case 'time-passed':
      return entries.filter((entry) => expiryOf(entry) > now);
  }
}

/** The lower it is, the further to the front. */
function rankOf(entry: Entry, now: number): number {
  if (isAsking(entry) && !entry.isSeen) return -1;
  if (isFailure(entry.news) && !entry.isSeen) return 0;
  if (!hasEnded(entry)) return 2;
  return now < entry.heardAt + HEADLINE_MS ? 1 : 3;
}

/** The one to show comes first. */
export function inOrder(entries: Entries, now: number): Entries {
  return entries.toSorted((a, b) => rankOf(a, now) - rankOf(b, now));
}

/** The results that an event has taken off the list, and that belong with the day's earlier ones. */
export function resultsRetired(before: Entries, after: Entries, event: ListEvent): Entries {
  if (event.type === 'withdrawn') return [];
  const listed = new Set(after.map(({ news }) => news.id));
  return before.filter((entry) => hasEnded(entry) && !listed.has(entry.news.id));
}

/** When the list next looks different without any news, or Infinity. */
export function nextDeadline(entries: Entries, now: number): number {
  const deadlinesOf = (entry: Entry): number[] => {
    const { news, heardAt } = entry;
    if (hasEnded(entry)) return [heardAt + HEADLINE_MS, expiryOf(entry)];
    return isAsking(entry) ? [] : [heardAt + news.longAfterMs - news.elapsedMs];
  };
  return Math.min(...entries.flatMap(deadlinesOf).filter((time) => time > now));
}
