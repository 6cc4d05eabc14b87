// What the window is told to draw. It holds no secret until the game is over.
import { dateOf } from '../base/calendar.ts';
import type { StreakStatus } from '../history/streak-status.ts';
import type { Entry } from '../play/entry.ts';
import type { BoardTable, Session } from '../play/session.ts';
import type { Settings } from '../play/settings.ts';
import type { HidingTable } from '../play/you-hide.ts';
import type { Board } from '../rules/board.ts';
import { type PlayedGame, playedGame } from '../rules/game.ts';
import type { Message } from '../words/messages.ts';
import { describePuzzleEnd, type PuzzleStanding } from '../words/puzzles.ts';
import { describeEnd } from '../words/stakes.ts';
import type { Job } from './jobs.ts';

export interface GameView extends PlayedGame {
  readonly kind: BoardTable['kind'];
  readonly puzzle?: { readonly level: number; readonly missed: boolean };
  /** The date of a daily game. */
  readonly daily: string | null;
  readonly entry: Entry;
  readonly warned: boolean;
  /** What it came to, once it is over. */
  readonly result: string;
}

export type HidingView = PlayedGame & Omit<HidingTable, 'game'>;
export type TableView = GameView | HidingView;

/** Something said once. The same words said again have another id. */
export interface Notice extends Message {
  readonly id: number;
}

export interface View {
  readonly game: TableView;
  /** The board for games: the one on show, unless that is a puzzle's. */
  readonly board: Board;
  /** What the message area says when there is no notice. */
  readonly message: Message;
  /** A refusal or a confirmation; it lasts until the player's next move. */
  readonly notice: Notice | null;
  /** What only a screen reader needs telling, since the eye can see it. */
  readonly announcement: Notice | null;
  /** Today's game for this board has yet to be played. */
  readonly dailyWaiting: boolean;
  readonly jobs: readonly Job[];
  readonly settings: Settings;
  readonly platform: string;
  readonly hasKeyboard: boolean;
}

export function gameView(
  { current }: Session,
  standing?: StreakStatus,
  asSolver?: PuzzleStanding,
): TableView {
  if (current.kind === 'hiding') {
    const { game, ...table } = current;
    return { ...table, ...game, status: 'playing', code: null };
  }
  const { kind, game, entry, warned = false } = current;
  const daily = game.origin === 'daily' ? dateOf(game.started) : null;
  const view = { kind, ...playedGame(game), daily, entry, warned };
  if (current.kind !== 'puzzle')
    return { ...view, result: describeEnd(game, standing, kind === 'practice') };
  const puzzle = { level: current.puzzle.level, missed: current.missed };
  return { ...view, puzzle, result: describePuzzleEnd(current, asSolver) };
}

/** Whether more has changed than the half-built row. */
export function movedOn(before: PlayedGame, after: PlayedGame): boolean {
  return (
    after.id !== before.id ||
    after.status !== before.status ||
    after.rows.length !== before.rows.length
  );
}

/** A missed puzzle no longer counts, so its reasons can be seen before it is finished. */
export const isOpenToReview = (game: TableView): boolean =>
  game.status !== 'playing' || (game.kind === 'puzzle' && Boolean(game.puzzle?.missed));
