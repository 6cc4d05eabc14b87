// The list of jobs, as a pure reducer. electron/jobs/job-list.ts gives it the events and the time.
import { isFailure, isOwnDoing, type JobNews } from './job.ts';

export const RESULTS_KEPT = 200;
/** How long a new result stays in front of a running job. */
const HEADLINE_MS = 5000;
/** How long a result is kept, unless it is a failure or the job is only stopped. */
const EXPIRY_MS = 30_000;

export interface Listing {
  readonly news: JobNews;
  readonly heardAt: number;
  /** The player has looked at this result, or is looking at this question. */
  readonly isSeen?: boolean;
}

/** The one that last began or ended comes first. */
export type Listings = readonly Listing[];

export type ListEvent =
  | { readonly type: 'reported'; readonly news: JobNews }
  /** The connection that brought this news has closed. */
  | { readonly type: 'disconnected'; readonly news: JobNews }
  /** Without an ID, these two are about every result. */
  | { readonly type: 'dismissed' | 'seen'; readonly id?: string }
  /** The terminals of these jobs have the keyboard. */
  | { readonly type: 'attended'; readonly ids: readonly string[] }
  /** The job has turned out to be a server or an editor, so it leaves without a result. */
  | { readonly type: 'withdrawn'; readonly id: string }
  | { readonly type: 'time-passed' };

const hasEnded = ({ news }: Listing): boolean => news.end !== undefined;
const isAsking = ({ news }: Listing): boolean => news.isAsking === true && !news.end;
const isStopped = ({ news }: Listing): boolean => news.end?.how === 'stopped';

export function ageOf(listing: Listing, now: number): number {
  const sinceNewsMs = hasEnded(listing) || isAsking(listing) ? 0 : now - listing.heardAt;
  return Math.round(listing.news.elapsedMs + sinceNewsMs);
}

export function isLong(listing: Listing, now: number): boolean {
  return ageOf(listing, now) >= listing.news.longAfterMs;
}

export function isUnseen(listing: Listing, now: number): boolean {
  const { news, isSeen, heardAt } = listing;
  if (isSeen) return false;
  if (!news.end) return isAsking(listing);
  // The hook and named waits report quick jobs too. Those are not news: the player has just seen them end.
  const isNews = isLong(listing, now) || news.source === 'command' || news.source === 'download';
  return isNews && !isOwnDoing(news.end) && (isFailure(news) || now < heardAt + HEADLINE_MS);
}

function isEarlierResultOf(news: JobNews, listing: Listing): boolean {
  const isSameCommand = listing.news.hashes?.some((hash) => news.hashes?.includes(hash)) ?? false;
  return isSameCommand && hasEnded(listing) && !isStopped(listing);
}

function takeNews(listings: Listings, news: JobNews, now: number): Listings {
  const listing = { news, heardAt: now };
  const known = listings.find((other) => other.news.id === news.id);
  const kept = listings.filter((other) => other === known || !isEarlierResultOf(news, other));
  const isProgress = known && !hasEnded(known) && !news.end;
  if (isProgress) return kept.map((other) => (other === known ? listing : other));

  // The hook reports a quick command only so that it can replace the result of its last run.
  const isQuick = news.source === 'hook' && hasEnded(listing) && !isLong(listing, now);
  if (isQuick && !known && kept.length === listings.length) return listings;

  const all = [listing, ...kept.filter((other) => other !== known)];
  const surplus = all.filter(hasEnded).slice(RESULTS_KEPT);
  return all.filter((other) => !surplus.includes(other));
}

/** A job is lost if its connection closes and nothing more has been heard of it. */
function withLostJob(listings: Listings, lastNews: JobNews, now: number): Listings {
  const listing = listings.find(({ news }) => news === lastNews);
  if (!listing) return listings;
  return takeNews(
    listings,
    { ...lastNews, elapsedMs: ageOf(listing, now), end: { how: 'lost' } },
    now,
  );
}

function expiryOf(listing: Listing): number {
  const stays = !hasEnded(listing) || isStopped(listing) || isFailure(listing.news);
  return stays ? Infinity : listing.heardAt + EXPIRY_MS;
}

export function nextListings(listings: Listings, event: ListEvent, now: number): Listings {
  const isResultMeant = (listing: Listing, id: string | undefined): boolean =>
    hasEnded(listing) && (id === undefined || listing.news.id === id);
  switch (event.type) {
    case 'reported':
      return takeNews(listings, event.news, now);
    case 'disconnected':
      return withLostJob(listings, event.news, now);
    case 'dismissed':
      return listings.filter((listing) => !isResultMeant(listing, event.id));
    case 'seen':
      return listings.map((listing) =>
        isResultMeant(listing, event.id) ? { ...listing, isSeen: true } : listing,
      );
    case 'attended':
      return listings.map((listing) => {
        const isAttended = event.ids.includes(listing.news.id);
        // A result stays seen, but a question needs the player again as soon as they leave its terminal.
        return { ...listing, isSeen: isAttended || (hasEnded(listing) && listing.isSeen) };
      });
    case 'withdrawn':
      return listings.filter(({ news }) => news.id !== event.id);
    case 'time-passed':
      return listings.filter((listing) => expiryOf(listing) > now);
  }
}

/** Lowest in front: unseen questions, unseen failures, new results, running jobs, and then older results. */
function rankOf(listing: Listing, now: number): number {
  if (isAsking(listing) && !listing.isSeen) return -1;
  if (isFailure(listing.news) && !listing.isSeen) return 0;
  if (!hasEnded(listing)) return 2;
  return now < listing.heardAt + HEADLINE_MS ? 1 : 3;
}

/** The one to show comes first. */
export function inOrder(listings: Listings, now: number): Listings {
  return listings.toSorted((a, b) => rankOf(a, now) - rankOf(b, now));
}

/** The results that an event has taken off the list, and that belong with the day's earlier ones. */
export function resultsRetired(before: Listings, after: Listings, event: ListEvent): Listings {
  if (event.type === 'withdrawn') return [];
  const listed = new Set(after.map(({ news }) => news.id));
  return before.filter((listing) => hasEnded(listing) && !listed.has(listing.news.id));
}

/** When the list next looks different without any news, or Infinity. */
export function nextDeadline(listings: Listings, now: number): number {
  const deadlinesOf = (listing: Listing): number[] => {
    const { news, heardAt } = listing;
    if (hasEnded(listing)) return [heardAt + HEADLINE_MS, expiryOf(listing)];
    return isAsking(listing) ? [] : [heardAt + news.longAfterMs - news.elapsedMs];
  };
  return Math.min(...listings.flatMap(deadlinesOf).filter((time) => time > now));
}
