// One game: its secret code, the guesses so far, and how it stands.
import type { LocalTime } from '../base/calendar.ts';
import { Refusal } from '../base/refusal.ts';
import { type Sentence, sentence } from '../base/sentence.ts';
import type { Board } from './board.ts';
import type { Code } from './code.ts';
import type { HiddenCode } from './game-id.ts';
import { type Row, score } from './score.ts';

/** Where the code came from: a random draw, a game's or puzzle's ID, or the date. */
export const ORIGINS = ['random', 'id', 'daily'] as const;
export type Origin = (typeof ORIGINS)[number];

/** Best first. records.ts goes by this order to choose between two records of one game. */
export const OUTCOMES = ['won', 'lost', 'gave-up', 'abandoned'] as const;
export type Outcome = (typeof OUTCOMES)[number];
export type Status = 'playing' | Outcome;

/** A board, a secret and the guesses, which are called `moves`. Clues and status are derived, never stored. */
export interface Game extends HiddenCode {
  readonly id: string;
  readonly moves: readonly Code[];
  /** How the player left the game, if they left before its end. */
  readonly left: 'gave-up' | 'abandoned' | null;
  readonly origin: Origin;
  readonly assisted: boolean;
  readonly started: LocalTime;
  /** Set when it ends. Older records have none. */
  readonly finished?: LocalTime;
  readonly activeMs: number;
}

export function startGame(
  hidden: HiddenCode,
  origin: Origin,
  id: string,
  started: LocalTime,
): Game {
  return { id, ...hidden, moves: [], left: null, origin, assisted: false, started, activeMs: 0 };
}

export function statusOf({ board, code, moves, left }: Game): Status {
  if (moves.at(-1) === code) return 'won';
  if (moves.length >= board.tries) return 'lost';
  return left ?? 'playing';
}

export function rowsOf({ board, code, moves }: Pick<Game, 'board' | 'code' | 'moves'>): Row[] {
  return moves.map((guess) => ({ guess, clue: score(code, guess, board.clues) }));
}

/** A game as far as the player has seen it. */
export interface PlayedGame {
  readonly id: string;
  readonly board: Board;
  readonly rows: readonly Row[];
  readonly status: Status;
  readonly code: Code | null;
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

export function checkPlaying(game: Game): void {
  if (statusOf(game) !== 'playing') throw new Refusal(sentence('game-is-over'));
}

/** A refusal that names a row. */
export class RowError extends Refusal {
  readonly row: number;

  constructor(reason: Sentence, row: number) {
    super(reason);
    this.row = row;
  }
}

export function playGuess(game: Game, guess: Code): Game {
  checkPlaying(game);
  const earlier = game.moves.indexOf(guess);
  if (earlier >= 0) {
    throw new RowError(sentence('guess-already-played', { guess, row: earlier + 1 }), earlier);
  }
  return { ...game, moves: [...game.moves, guess] };
}

/** How a game ended, as a heading: "Cracked in 4". */
export function resultHeading(status: Outcome, guesses: number): Sentence {
  return status === 'won' ? sentence('result-won', { guesses }) : sentence(`result-${status}`);
}
