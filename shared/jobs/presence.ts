// What shows when: the ticker, the board, a notification or nothing. This is a pure reducer, and
// electron/app/job-watch.ts gives it the events, the facts and the time.
import { isFailure, type Job } from './job.ts';

/** How long a board that was opened from the ticker stays once the player has gone back to work. */
const LEAVING_MS = 3000;
const QUIET_MS = 3_600_000;

export interface Presence {
  /** The board was opened from the ticker, as by its Play button, so it leaves by itself. */
  readonly isVisit: boolean;
  readonly boardLeavesAt: number;
  /** `sidemind hide` keeps both windows away until the player asks for the board. */
  readonly isHidden: boolean;
  readonly quietUntil: number;
}

export type PresenceEvent =
  'facts-changed' | 'opened-by-play' | 'opened-by-hand' | 'hidden' | 'quiet-switched';

export interface Facts {
  readonly now: number;
  /** The one to show comes first. */
  readonly jobs: readonly Job[];
  /** The setting "Come and go with jobs". */
  readonly comeAndGo: boolean;
  /** `in-use` has the keyboard, or a menu or a dialog open. `elsewhere` is on another workspace. */
  readonly board: 'away' | 'elsewhere' | 'in-sight' | 'in-use';
  /** A board that is rolled up has no strip, which is where it shows a job. */
  readonly isRolledUp: boolean;
  /** False over a full-screen window, and on a desktop where the ticker would take the keyboard. */
  readonly hasRoomForTicker: boolean;
}

export interface OnShow {
  /** With none, there is no ticker. */
  readonly tickerJobs: readonly Job[];
  readonly mustBoardLeave: boolean;
  /** Neither window can tell the player of a result or a question. */
  readonly needsNotification: boolean;
  readonly isQuiet: boolean;
  /** When this changes even if nothing happens, or Infinity. */
  readonly changesAt: number;
}

export const FIRST_PRESENCE: Presence = {
  isVisit: false,
  boardLeavesAt: Infinity,
  isHidden: false,
  quietUntil: -Infinity,
};

function afterEvent(presence: Presence, event: PresenceEvent, now: number): Presence {
  switch (event) {
    case 'facts-changed':
      return presence;
    case 'opened-by-play':
    case 'opened-by-hand':
      return { ...presence, isVisit: event === 'opened-by-play', isHidden: false };
    case 'hidden':
      return { ...presence, isHidden: true };
    case 'quiet-switched':
      return { ...presence, quietUntil: now < presence.quietUntil ? -Infinity : now + QUIET_MS };
  }
}

export function nextPresence(before: Presence, event: PresenceEvent, facts: Facts): Presence {
  const { board, now, comeAndGo } = facts;
  const presence = afterEvent(before, event, now);
  const isVisit = presence.isVisit && comeAndGo && board !== 'away';
  const isLeft = isVisit && board !== 'in-use';
  const boardLeavesAt = isLeft ? Math.min(presence.boardLeavesAt, now + LEAVING_MS) : Infinity;
  // The taskbar can bring the board back too.
  const isHidden = presence.isHidden && (event === 'hidden' || board !== 'in-use');
  return { ...presence, isVisit, boardLeavesAt, isHidden };
}

function bringsTicker(job: Job): boolean {
  if (job.end) return job.isUnseen && (job.long || isFailure(job));
  return job.long || job.isUnseen;
}

export function onShow(presence: Presence, facts: Facts): OnShow {
  const { boardLeavesAt, isHidden, quietUntil } = presence;
  const { now, board } = facts;
  const mustBoardLeave = now >= boardLeavesAt;
  const isBoardUp = (board === 'in-sight' || board === 'in-use') && !mustBoardLeave;
  const isQuiet = now < quietUntil;
  const mayTickerCome =
    facts.comeAndGo && facts.hasRoomForTicker && !isBoardUp && !isHidden && !isQuiet;
  const isStripInSight =
    isBoardUp && !facts.isRolledUp && (board === 'in-use' || facts.hasRoomForTicker);
  return {
    tickerJobs: mayTickerCome ? facts.jobs.filter(bringsTicker) : [],
    mustBoardLeave,
    needsNotification: !mayTickerCome && !isStripInSight && !isQuiet,
    isQuiet,
    changesAt: Math.min(...[boardLeavesAt, quietUntil].filter((time) => time > now)),
  };
}
