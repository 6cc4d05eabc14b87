// When jobs bring the window and take it away, as a state machine. It is pure: app/job-watch.ts
// gives it the events, the facts and the time. What one job asks for is in invitation.ts.
//
//   unopened, away or claimed ──a job calls──▶ visiting ──every job's time is up──▶ away
//
// In any phase, using the window makes it `claimed`, and hiding it makes it `banished`.
import type { Settings } from '../../shared/play/settings.ts';
import { isFailure, isOwnDoing, type Job } from '../../shared/jobs/job.ts';
import { callsWindow, stayFor } from './invitation.ts';
import type { Step, TimePassed } from './timed-machine.ts';

type Phase =
  /** A job started the app, and the window has not been on screen yet. */
  | 'unopened'
  /** The player has opened or used the window, so no job hides it. */
  | 'claimed'
  /** A job brought the window, and the player has not used it. */
  | 'visiting'
  /** It left when its jobs' time was up. */
  | 'away'
  /** The player hid it, so no job shows it. */
  | 'banished';

/** A job that has called the window or has failed, and until when it keeps a visiting window. */
interface Hold {
  readonly id: string;
  readonly hasEnded: boolean;
  readonly until: number;
}

export interface Presence {
  readonly phase: Phase;
  /** A hold stays after its time, because a job brings the window only once. */
  readonly holds: readonly Hold[];
  /** The failures that were listed when the player last used the window. */
  readonly seenFailures: readonly string[];
  /** When the rules must be applied again even if nothing happens, or Infinity. */
  readonly reviewAt: number;
}

/** Everything outside the machine that its rules depend on. */
export interface Facts {
  readonly now: number;
  readonly jobs: readonly Job[];
  readonly settings: Pick<Settings, 'comeAndGo'>;
  /** Whether the window is neither hidden nor minimised. */
  readonly isShowing: boolean;
}

export type PresenceEvent = { readonly type: 'jobs-changed' | 'touched' | 'banished' } | TimePassed;

export type PresenceEffect =
  /** `show` leaves the keyboard where it is. */
  | { readonly type: 'show' | 'hide' }
  /** The window has left with a failure that the player may not have seen. */
  | { readonly type: 'leave-notice'; readonly job: Job };

type PresenceStep = Step<Presence, PresenceEffect>;

export function initialPresence(startedByJob: boolean): Presence {
  const phase = startedByJob ? 'unopened' : 'claimed';
  return { phase, holds: [], seenFailures: [], reviewAt: Infinity };
}

export function nextPresence(presence: Presence, event: PresenceEvent, facts: Facts): PresenceStep {
  switch (event.type) {
    case 'jobs-changed':
    case 'time-passed':
      return followJobs(presence, facts);
    case 'touched':
      return { state: afterTouch(presence, facts), effects: [] };
    case 'banished':
      return { state: { ...presence, phase: 'banished' }, effects: [{ type: 'hide' }] };
  }
}

// The rules

/** Whether the window may come when a job calls it. */
function mayCome({ phase }: Presence, { settings, isShowing }: Facts): boolean {
  if (isShowing || phase === 'banished') return false;
  // `sidemind run` opens the window of an app that it starts, whatever the setting.
  return settings.comeAndGo || phase === 'unopened';
}

function holdOf({ id }: Job, { holds }: Presence): Hold | undefined {
  return holds.find((hold) => hold.id === id);
}

/** A job's time begins when it calls the window, and again when it ends. */
function updatedHold(job: Job, presence: Presence, now: number): Hold | undefined {
  const hold = holdOf(job, presence);
  const hasEnded = job.end !== null;
  if (hold?.hasEnded === hasEnded) return hold;
  if (!hold && !callsWindow(job) && !isFailure(job)) return undefined;
  return { id: job.id, hasEnded, until: now + stayFor(job) };
}

/** When a visiting window leaves, unless there is news before then. */
function leavingTime({ holds, seenFailures }: Presence): number {
  const unseen = holds.filter(({ id }) => !seenFailures.includes(id));
  return Math.max(-Infinity, ...unseen.map(({ until }) => until));
}

function nextReview(presence: Presence, { now }: Facts): number {
  const time = presence.phase === 'visiting' ? leavingTime(presence) : Infinity;
  return time > now ? time : Infinity;
}

// The transitions

function followJobs(presence: Presence, facts: Facts): PresenceStep {
  const arrival = comeIfCalled(presence, facts);
  const departure = leaveIfDue(arrival.state, facts);
  return {
    state: { ...departure.state, reviewAt: nextReview(departure.state, facts) },
    effects: [...arrival.effects, ...departure.effects],
  };
}

function comeIfCalled(presence: Presence, facts: Facts): PresenceStep {
  const isCalled = facts.jobs.some((job) => !holdOf(job, presence) && callsWindow(job));
  const holds = facts.jobs.flatMap((job) => updatedHold(job, presence, facts.now) ?? []);
  if (isCalled && mayCome(presence, facts)) {
    return { state: { ...presence, holds, phase: 'visiting' }, effects: [{ type: 'show' }] };
  }
  return { state: { ...presence, holds }, effects: [] };
}

function leaveIfDue(presence: Presence, { jobs, settings, now }: Facts): PresenceStep {
  const isDue = presence.phase === 'visiting' && now >= leavingTime(presence);
  if (!isDue || !settings.comeAndGo) return { state: presence, effects: [] };

  const unseen = jobs.filter((job) => isFailure(job) && !presence.seenFailures.includes(job.id));
  const notices = unseen.map((job): PresenceEffect => ({ type: 'leave-notice', job }));
  return { state: { ...presence, phase: 'away' }, effects: [{ type: 'hide' }, ...notices] };
}

function afterTouch(presence: Presence, { jobs, isShowing }: Facts): Presence {
  if (isShowing) {
    const seenFailures = jobs.filter(isFailure).map((job) => job.id);
    return { ...presence, phase: 'claimed', seenFailures };
  }
  // The tray's menu acts on a hidden window, and that must not undo a banishment.
  if (presence.phase === 'banished') return presence;
  return { ...presence, phase: 'claimed' };
}

// Results

/** What the player can see of the window when a job ends. */
export interface Attention {
  /** Whether it is on this workspace, showing, not rolled up, and under no full-screen window. */
  readonly seesStrip: boolean;
  readonly hasKeyboard: boolean;
}

/** How a result reaches the player, besides being on the strip. */
export function howToTell(job: Job, attention: Attention): 'notification' | 'message' | 'nothing' {
  if (!job.end || isOwnDoing(job.end)) return 'nothing';
  if (!attention.seesStrip) return 'notification';
  return job.long && attention.hasKeyboard ? 'message' : 'nothing';
}
