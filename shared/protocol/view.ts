// What the window is told to draw. It holds no secret until the game is over.
import { amiRemarks } from '../words/ami.ts';
import type { Board } from '../rules/board.ts';
import { dateOf } from '../base/calendar.ts';
import type { Code } from '../rules/code.ts';
import type { Entry } from '../play/entry.ts';
import { describeResult, type Game, rowsOf, type Status, statusOf } from '../rules/game.ts';
import type { Job } from './jobs.ts';
import { describeRow, type Row } from '../rules/score.ts';
import type { Session } from '../play/session.ts';
import type { Settings } from '../play/settings.ts';

/** A game as far as the player has seen it. */
export interface PlayedGame {
  readonly id: string;
  readonly board: Board;
  readonly rows: readonly Row[];
  readonly status: Status;
  readonly code: Code | null;
}

export interface GameView extends PlayedGame {
  /** The date of a daily game. */
  readonly daily: string | null;
  readonly entry: Entry;
  readonly warned: boolean;
}

export interface Message {
  readonly text: string;
  readonly speaker?: 'Ami';
  /** A lesson for the eye, which changes too often to be read out. */
  readonly lesson?: true;
}

/** Something said once. The same words said again have another id. */
export interface Notice {
  readonly id: number;
  readonly text: string;
}

export interface View {
  readonly game: GameView;
  /** What the message area says when there is no notice. */
  readonly message: Message;
  /** A refusal or a confirmation; it lasts until the player's next move. */
  readonly notice: Notice | null;
  /** What only a screen reader needs telling, since the eye can see it. */
  readonly announcement: Notice | null;
  /** Goes up with each import, so that open statistics know to look again. */
  readonly imports: number;
  readonly jobs: readonly Job[];
  readonly settings: Settings;
  readonly platform: string;
  readonly hasKeyboard: boolean;
}

export function playedGame(game: Game): PlayedGame {
  const status = statusOf(game);
  return {
    id: game.id,
    board: game.board,
    rows: rowsOf(game),
    status,
    code: status === 'playing' ? null : game.code,
  };
}

export function gameView({ current: { game, entry, warned = false } }: Session): GameView {
  return {
    ...playedGame(game),
    daily: game.origin === 'daily' ? dateOf(game.started) : null,
    entry,
    warned,
  };
}

/** Whether more has changed than the half-built row. */
export function movedOn(before: GameView, after: GameView): boolean {
  return (
    after.id !== before.id ||
    after.status !== before.status ||
    after.rows.length !== before.rows.length
  );
}

/** For a player who comes back to the window, or to a game. */
export function describePosition({ board, rows, status }: GameView): string {
  const last = rows.at(-1);
  const now =
    status === 'playing'
      ? `Try ${rows.length + 1} of ${board.tries}`
      : describeResult(status, rows.length);
  const hint = 'Type a guess and press Enter. F1 has the rules.';
  return `${now}. ${last ? describeRow(last, rows.length - 1) : hint}`;
}

function lesson({ entry, rows }: GameView, { advanceAfterPick }: Settings): string {
  const letter = entry.row[entry.cursor];
  if (!entry.row.includes(null))
    return 'Click the clue box on the left, or press Enter, for your clue.';
  if (letter && !advanceAfterPick) return `Click ${letter} again to move on, or just type.`;
  if (rows.length === 0) return 'Find the hidden code. Click a letter on the right, or just type.';
  return rows.length % 2
    ? 'Black: right letter, right place. White: right letter, wrong place.'
    : 'Click a position to select it, and again to step through the letters.';
}

export function restingMessage(game: GameView, settings: Settings, taught: boolean): Message {
  const { board, rows, status, code } = game;
  const masterbrain = board.layout === 'masterbrain';
  const remark = (masterbrain || settings.amiEverywhere) && amiRemarks(board, rows, game.id).at(-1);
  if (remark && status !== 'gave-up') return { text: remark, speaker: 'Ami' };
  if (status !== 'playing')
    return { text: `${describeResult(status, rows.length)}. The code was ${code}.` };
  if (masterbrain) {
    const digits = `${board.positions} ${board.repeats ? '' : 'different '}digits`;
    return { text: `I have hidden ${digits}. Make a guess, then press Done.`, speaker: 'Ami' };
  }
  if (board.clues === '1994' && rows.length === 0 && taught) {
    return { text: 'With 1994 clues, repeated letters score differently. How to play explains.' };
  }
  return taught ? { text: '' } : { text: lesson(game, settings), lesson: true };
}
