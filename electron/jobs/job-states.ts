// The list of jobs as a state machine. It is pure: job-list.ts gives it the events and the time.
//
//   short ──time──▶ long
//     └──────┬───────┘
//       its end, or a lost connection
//            ▼
//        headline ──time──▶ result ──time, unless it failed──▶ removed
//
// A result is also removed when it is dismissed, run again, or resumed with `fg`. A job that is
// withdrawn is removed in any phase.
import type { JobReport } from '../../shared/protocol/calls.ts';
import { isFailure, type Job } from '../../shared/protocol/jobs.ts';
import type { Step, TimePassed } from './timed-machine.ts';

const RESULTS_KEPT = 200;
/** How long a result stays on the strip while another job is running. */
const HEADLINE_MS = 3000;
/** How long a result is kept, unless it is a failure. */
const EXPIRY_MS = 30_000;
/** A stopped job is kept longer, for `fg`. Not for ever: we never hear if it is killed. */
const STOPPED_EXPIRY_MS = 600_000;

/** News of a job, from the command, from a mark or from the Downloads folder. */
export type JobNews = Omit<JobReport, 'type'> & Pick<Job, 'download' | 'isMark'>;

/** What was run, and where. */
type Command = Pick<JobNews, 'label' | 'folder' | 'hash'>;

export interface Entry {
  readonly phase: 'short' | 'long' | 'headline' | 'result';
  readonly news: JobNews;
  readonly heardAt: number;
  /** A job that `fg` has resumed keeps the command that first started it. */
  readonly command: Command;
  /** For a job that `fg` has resumed: how long it had run before it was stopped. */
  readonly earlierMs: number;
}

/** The first is the one on the strip. The rest follow with the latest news first. */
export type Entries = readonly Entry[];

export type ListEvent =
  | { readonly type: 'reported'; readonly news: JobNews }
  /** The connection that brought this news has closed. */
  | { readonly type: 'disconnected'; readonly news: JobNews }
  /** Without an ID, every result is dismissed. */
  | { readonly type: 'dismissed'; readonly id?: string }
  /** The job is no wait, so it leaves without a result. */
  | { readonly type: 'withdrawn'; readonly id: string }
  | TimePassed;

export type ListEffect =
  | {
      readonly type: 'record-duration';
      readonly news: JobNews;
      readonly hash: string;
      readonly ms: number;
    }
  | { readonly type: 'tell-result'; readonly entry: Entry }
  | { readonly type: 'changed' };

type ListStep = Step<Entries, ListEffect>;

export function nextEntries(entries: Entries, event: ListEvent, now: number): ListStep {
  switch (event.type) {
    case 'reported':
      return takeNews(entries, event.news, now);
    case 'disconnected':
      return markLost(entries, event.news, now);
    case 'dismissed':
      return { state: dismiss(entries, event.id), effects: [{ type: 'changed' }] };
    case 'withdrawn':
      return { state: withdraw(entries, event.id), effects: [{ type: 'changed' }] };
    case 'time-passed':
      return passTime(entries, now);
  }
}

/** When the next job changes its phase without any news, or Infinity. */
export function nextDeadline(entries: Entries): number {
  return Math.min(...entries.map(deadlineOf));
}

export function ageOf({ news, heardAt, earlierMs }: Entry, now: number): number {
  const sinceNewsMs = news.end ? 0 : now - heardAt;
  return Math.round(earlierMs + news.elapsedMs + sinceNewsMs);
}

export function isLong(entry: Entry, now: number): boolean {
  return ageOf(entry, now) >= (entry.news.longAfterMs ?? 0);
}

const hasEnded = (entry: Entry): boolean => entry.news.end !== undefined;

// News

function takeNews(entries: Entries, news: JobNews, now: number): ListStep {
  const known = entries.find((entry) => entry.news.id === news.id);
  const previous = known ?? stoppedJobResumedBy(news, entries);
  if (!previous && !deservesNewEntry(news, entries)) return { state: entries, effects: [] };

  const entry = entryFor(news, previous, now);
  const isProgress = known && !hasEnded(known) && !hasEnded(entry);
  if (isProgress) return { state: replace(entries, known, entry), effects: [{ type: 'changed' }] };

  // A job that has just begun or ended goes to the front. A result replaces that of its last run.
  const isReplaced = (other: Entry): boolean =>
    other === previous || (hasEnded(entry) && isResultOf(entry.command, other));
  const others = entries.filter((other) => !isReplaced(other));
  return {
    state: withoutOldestResults([entry, ...others]),
    effects: [...effectsOfEnding(entry, now), { type: 'changed' }],
  };
}

/** The job that an `fg` brings back is the stopped one that has any of the same processes. */
function stoppedJobResumedBy({ shell }: JobNews, entries: Entries): Entry | undefined {
  if (!shell?.resumes) return undefined;
  return entries.find(
    ({ news }) =>
      news.end?.how === 'stopped' &&
      news.shell?.processes.some((pid) => shell.processes.includes(pid)),
  );
}

function deservesNewEntry(news: JobNews, entries: Entries): boolean {
  if (!news.shell) return true;
  // This `fg` resumes something that was never on the list, such as an editor.
  if (news.shell.resumes) return false;
  // The hook reports a quick command only so that it can replace the result of its last run.
  const endedQuickly = news.end !== undefined && news.elapsedMs < (news.longAfterMs ?? 0);
  return !endedQuickly || entries.some((entry) => isResultOf(news, entry));
}

/** `previous` is the job's entry so far, or the stopped job that it resumes. */
function entryFor(news: JobNews, previous: Entry | undefined, now: number): Entry {
  const { label, folder, hash } = news;
  let command: Command = { label, folder, hash };
  let earlierMs = 0;
  if (previous && news.shell?.resumes) {
    const isJustResumed = previous.news.id !== news.id;
    command = previous.command;
    earlierMs = isJustResumed ? ageOf(previous, now) : previous.earlierMs;
  }
  const entry: Entry = { phase: 'short', news, heardAt: now, command, earlierMs };
  if (news.end) return { ...entry, phase: 'headline' };
  return isLong(entry, now) ? { ...entry, phase: 'long' } : entry;
}

/** Whether an entry is the result of a run of this command. A quick run has no hash to compare. */
function isResultOf(command: Command, entry: Entry): boolean {
  const { label, folder, hash } = entry.command;
  const hashesAgree = !hash || !command.hash || hash === command.hash;
  return hasEnded(entry) && label === command.label && folder === command.folder && hashesAgree;
}

function withoutOldestResults(entries: Entries): Entries {
  const surplus = entries.filter(hasEnded).slice(RESULTS_KEPT);
  return entries.filter((entry) => !surplus.includes(entry));
}

function effectsOfEnding(entry: Entry, now: number): ListEffect[] {
  const { end, shell, isMark } = entry.news;
  const { hash } = entry.command;
  if (!end) return [];
  const effects: ListEffect[] = [];
  if (end.how === 'passed' && hash) {
    effects.push({ type: 'record-duration', news: entry.news, hash, ms: ageOf(entry, now) });
  }
  // The hook and marks report every run, and whoever started a quick one has just seen its result.
  const isToldIfQuick = !shell && !isMark;
  if (isToldIfQuick || isLong(entry, now)) effects.push({ type: 'tell-result', entry });
  return effects;
}

/** A job is lost if its connection closes and nothing more has been heard of it. */
function markLost(entries: Entries, lastNews: JobNews, now: number): ListStep {
  const entry = entries.find(({ news }) => news === lastNews);
  if (!entry) return { state: entries, effects: [] };
  const elapsedMs = Math.round(lastNews.elapsedMs + now - entry.heardAt);
  return takeNews(entries, { ...lastNews, elapsedMs, end: { how: 'lost' } }, now);
}

/** A running job cannot be dismissed. */
function dismiss(entries: Entries, id: string | undefined): Entries {
  const isDismissed = (entry: Entry): boolean =>
    hasEnded(entry) && (id === undefined || entry.news.id === id);
  return withRunningJobFirst(entries.filter((entry) => !isDismissed(entry)));
}

function withdraw(entries: Entries, id: string): Entries {
  const rest = entries.filter(({ news }) => news.id !== id);
  return rest[0] === entries[0] ? rest : withRunningJobFirst(rest);
}

// Time

/** When an entry leaves its phase without any news. */
function deadlineOf({ phase, news, heardAt, earlierMs }: Entry): number {
  switch (phase) {
    case 'short':
      return heardAt + (news.longAfterMs ?? 0) - news.elapsedMs - earlierMs;
    case 'long':
      return Infinity;
    case 'headline':
      return heardAt + HEADLINE_MS;
    case 'result':
      if (isFailure(news)) return Infinity;
      return heardAt + (news.end?.how === 'stopped' ? STOPPED_EXPIRY_MS : EXPIRY_MS);
  }
}

/** The list once this entry's deadline has passed. */
function afterDeadline(entries: Entries, entry: Entry): Entries {
  switch (entry.phase) {
    case 'short':
    case 'long':
      return replace(entries, entry, { ...entry, phase: 'long' });
    case 'headline': {
      const updated = replace(entries, entry, { ...entry, phase: 'result' });
      const wasOnStrip = entries[0] === entry;
      return wasOnStrip ? withRunningJobFirst(updated) : updated;
    }
    case 'result':
      return dismiss(entries, entry.news.id);
  }
}

/** Passes every deadline that is due, the earliest first. */
function passTime(entries: Entries, now: number): ListStep {
  let state = entries;
  for (let due = firstDue(state, now); due; due = firstDue(state, now)) {
    state = afterDeadline(state, due);
  }
  return { state, effects: state === entries ? [] : [{ type: 'changed' }] };
}

function firstDue(entries: Entries, now: number): Entry | undefined {
  const deadline = nextDeadline(entries);
  return deadline <= now ? entries.find((entry) => deadlineOf(entry) === deadline) : undefined;
}

// Order

function replace(entries: Entries, old: Entry, replacement: Entry): Entries {
  return entries.map((entry) => (entry === old ? replacement : entry));
}

function withRunningJobFirst(entries: Entries): Entries {
  const running = entries.find((entry) => !hasEnded(entry));
  return running ? [running, ...entries.filter((entry) => entry !== running)] : entries;
}
