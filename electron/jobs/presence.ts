// When jobs bring the window and take it away, as a state machine. It is pure: app/job-watch.ts
// gives it the events, the facts and the time.
//
//   away or claimed ──a long job──▶ visiting ◀──a job holds it──┐
//                                      └──no job holds it──▶ leaving ──time──▶ away
//
// In any phase, using the window makes it `claimed`, and hiding it makes it `banished`.
import type { Settings } from '../../shared/play/settings.ts';
import { isFailure, isOwnDoing, type Job } from '../../shared/protocol/jobs.ts';
import type { Step, TimePassed } from './timed-machine.ts';

/** How long the window stays once no job holds it, so that the result can be read. */
const LINGER_MS = 5000;

type Phase =
  /** The player has opened or used the window, so no job hides it. */
  | { readonly name: 'claimed' }
  /** A job brought the window, and the player has not used it. */
  | { readonly name: 'visiting' }
  /** It is visiting, but no job holds it any more. */
  | { readonly name: 'leaving'; readonly at: number }
  /** It left when its jobs were done. */
  | { readonly name: 'away' }
  /** The player hid it, so no job shows it. */
  | { readonly name: 'banished' };

export interface Presence {
  readonly phase: Phase;
  /** A job brings the window only once. If the player then minimises it, it stays minimised. */
  readonly calledBy: readonly string[];
  /** The failures that were listed when the player last used the window. */
  readonly seenFailures: readonly string[];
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

/** `show` leaves the keyboard where it is. */
export type PresenceEffect = 'show' | 'hide';

type PresenceStep = Step<Presence, PresenceEffect>;

export function initialPresence(startedByJob: boolean): Presence {
  return { phase: { name: startedByJob ? 'visiting' : 'claimed' }, calledBy: [], seenFailures: [] };
}

export function nextPresence(presence: Presence, event: PresenceEvent, facts: Facts): PresenceStep {
  switch (event.type) {
    case 'jobs-changed':
    case 'time-passed':
      return followJobs(presence, facts);
    case 'touched':
      return { state: afterTouch(presence, facts), effects: [] };
    case 'banished':
      return { state: { ...presence, phase: { name: 'banished' } }, effects: ['hide'] };
  }
}

/** When the rules must be applied again even if nothing happens, or Infinity. */
export function nextReview({ phase }: Presence): number {
  return phase.name === 'leaving' ? phase.at : Infinity;
}

// The rules

/** Whether a job is a reason for the window to come. */
function callsWindow({ long, end }: Job): boolean {
  return long && !(end && isOwnDoing(end));
}

/** Whether the window may come when a job calls it. */
function mayCome({ phase }: Presence, { settings, isShowing }: Facts): boolean {
  return settings.comeAndGo && phase.name !== 'banished' && !isShowing;
}

/** Whether a job is a reason for a visiting window to stay. */
function holdsWindow(job: Job, { seenFailures }: Presence): boolean {
  if (!job.end) return job.long;
  return isFailure(job) && !seenFailures.includes(job.id);
}

// The transitions

function followJobs(presence: Presence, facts: Facts): PresenceStep {
  const arrival = comeIfCalled(presence, facts);
  const departure = stayOrLeave(arrival.state, facts);
  return { state: departure.state, effects: [...arrival.effects, ...departure.effects] };
}

function comeIfCalled(presence: Presence, facts: Facts): PresenceStep {
  const hasCalled = (job: Job): boolean => presence.calledBy.includes(job.id);
  const earlierCallers = facts.jobs.filter(hasCalled);
  const newCallers = facts.jobs.filter((job) => !hasCalled(job) && callsWindow(job));
  const calledBy = [...earlierCallers, ...newCallers].map((job) => job.id);
  if (newCallers.length > 0 && mayCome(presence, facts)) {
    return { state: { ...presence, calledBy, phase: { name: 'visiting' } }, effects: ['show'] };
  }
  return { state: { ...presence, calledBy }, effects: [] };
}

function stayOrLeave(presence: Presence, { jobs, settings, now }: Facts): PresenceStep {
  const { phase } = presence;
  const moveTo = (next: Phase, ...effects: PresenceEffect[]): PresenceStep => ({
    state: { ...presence, phase: next },
    effects,
  });

  if (phase.name !== 'visiting' && phase.name !== 'leaving') return moveTo(phase);
  const isHeld = !settings.comeAndGo || jobs.some((job) => holdsWindow(job, presence));
  if (isHeld) return moveTo({ name: 'visiting' });
  if (phase.name === 'visiting') return moveTo({ name: 'leaving', at: now + LINGER_MS });
  return now < phase.at ? moveTo(phase) : moveTo({ name: 'away' }, 'hide');
}

function afterTouch(presence: Presence, { jobs, isShowing }: Facts): Presence {
  if (isShowing) {
    const seenFailures = jobs.filter(isFailure).map((job) => job.id);
    return { ...presence, phase: { name: 'claimed' }, seenFailures };
  }
  // The tray's menu acts on a hidden window, and that must not undo a banishment.
  if (presence.phase.name === 'banished') return presence;
  return { ...presence, phase: { name: 'claimed' } };
}

// Results

/** What the player can see of the window when a job ends. */
export interface Attention {
  /** Whether the window is on this workspace, showing, and not rolled up. */
  readonly seesStrip: boolean;
  readonly hasKeyboard: boolean;
}

/** How a result reaches the player, besides being on the strip. */
export function howToTell(job: Job, attention: Attention): 'notification' | 'message' | 'nothing' {
  if (!job.end || isOwnDoing(job.end)) return 'nothing';
  if (!attention.seesStrip) return 'notification';
  return job.long && attention.hasKeyboard ? 'message' : 'nothing';
}
