// A table as the window is told to draw it. It holds no secret until the game is over.
import type { LabelId, Sentence } from '../base/sentence.ts';
import type { Code } from '../rules/code.ts';
import type { PlayedGame } from '../rules/game.ts';
import type { Clue } from '../rules/score.ts';
import type { Message } from './answer.ts';
import type { Entry } from './entry.ts';
import type { Win } from './win.ts';

/** What the strip above the board calls a game. */
export interface Caption {
  readonly title: Sentence;
  /** For when a job shares the strip. */
  readonly shortTitle?: Sentence;
  /** A level or a date, say. It is shown at the right, before the board's symbols. */
  readonly detail?: Sentence;
  /** The marks earned towards the next level of puzzles. */
  readonly marks?: number;
}

/** The row that the player is trying again, counted from zero, and what they first played in it. */
export interface Retried {
  readonly row: number;
  readonly guess: Code;
}

export interface GameView extends PlayedGame {
  readonly screen: 'board';
  readonly caption: Caption;
  readonly entry: Entry;
  /** What it came to, once it is over. */
  readonly result?: Sentence;
  readonly win?: Win;
  /** Replaces the usual message under the board. */
  readonly message?: Message;
  /** Replaces "Try 2 of 10" in the footer. */
  readonly progress?: Sentence;
  /** Replaces the usual words that a screen reader hears on arriving at it. */
  readonly introduction?: Sentence;
  readonly showsEmptyRows: boolean;
  /** The page that looks back on it, and whether that can be opened yet. */
  readonly review: { readonly page: 'review' | 'reasons'; readonly isOpen: boolean };
  readonly canShare: boolean;
  /** The label of the button that deals the next game. */
  readonly nextLabel: LabelId;
  readonly retried?: Retried;
  /** It is today's daily game. */
  readonly isDaily?: boolean;
  readonly lesson?: { readonly name: Sentence; readonly text: Sentence };
  /** A climb has Skip in place of Hint. */
  readonly climb?: { readonly canSkip: boolean };
  readonly puzzle?: { readonly level: number };
}

export interface HidingView extends PlayedGame {
  readonly screen: 'you-hide';
  readonly caption: Caption;
  readonly draft: Clue;
  readonly correcting: number | null;
}

export type TableView = GameView | HidingView;
