// What the window is told to draw. It holds no secret until the game is over.
import { dateOf } from '../base/calendar.ts';
import type { Language, Translation } from '../base/languages.ts';
import type { Message } from '../play/answer.ts';
import { isDailyWaiting } from '../play/daily.ts';
import { kindOf } from '../play/kinds.ts';
import { boardInUse, isNewcomer, type Session } from '../play/session.ts';
import type { Settings } from '../play/settings.ts';
import type { TableView } from '../play/table-view.ts';
import type { World } from '../play/world.ts';
import type { Board } from '../rules/board.ts';
import type { Job } from '../jobs/job.ts';

/** The part of the view that comes from the player's games and settings. */
export interface PlayView {
  readonly game: TableView;
  /** The board that the player has picked. A puzzle, for example, is on a board of its own. */
  readonly board: Board;
  /** The coach is switched on, and helps in this kind of game. */
  readonly isCoached: boolean;
  /** The player has finished a game, so the controls need no more teaching. */
  readonly taught: boolean;
  /** "Learn in a minute" is on offer. */
  readonly isNewcomer: boolean;
  /** Today's game for this board has yet to be played. */
  readonly dailyWaiting: boolean;
  /** The date, such as 2027-01-04. */
  readonly today: string;
  readonly settings: Settings;
}

/** What Settings and the Jobs page show of which commands are followed. */
export interface FollowingView {
  /** Missing if the player's shell has no hook. */
  readonly hook?: { readonly shell: string; readonly file: string; readonly isInstalled: boolean };
  /** The player's rules from `sidemind ignore`. A command that begins with one is not followed. */
  readonly rules: readonly string[];
}

export interface View extends PlayView {
  /** Missing until main has looked for the hook, as it does when Settings or the Jobs page opens. */
  readonly following?: FollowingView;
  readonly jobs: readonly Job[];
  /** Today's results that have left the list. */
  readonly earlierJobs: readonly Job[];
  readonly languages: readonly Language[];
  /** The language to change to. Missing if the page already has it. */
  readonly translation?: Translation;
  /** It stays on offer until the player answers, or plays a row instead. */
  readonly languageOffer?: Message;
  readonly platform: string;
  readonly hasKeyboard: boolean;
  readonly canBeOnEveryWorkspace: boolean;
}

export function playView(session: Session, settings: Settings, world: World): PlayView {
  const kind = kindOf(session.current);
  return {
    game: kind.view(session.current, world),
    board: boardInUse(session),
    isCoached: settings.coach && kind.isCoached,
    taught: session.taught,
    isNewcomer: isNewcomer(session),
    dailyWaiting: isDailyWaiting(session, world.now()),
    today: dateOf(world.now()),
    settings,
  };
}
