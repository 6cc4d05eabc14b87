// The whole of what passes between the board's web page and the main process.
import type { Sentence } from '../base/sentence.ts';
import type { PuzzleFigures } from '../history/puzzle-figures.ts';
import type { Statistics } from '../history/statistics.ts';
import type { Answer } from '../play/answer.ts';
import type { Action } from './actions.ts';
import type { GamesView } from './games-view.ts';
import type { Intent } from './intent.ts';
import type { View } from './view.ts';

export const CHANNELS = {
  intent: 'intent',
  view: 'view',
  request: 'request',
  statistics: 'statistics',
  games: 'games',
  historyChange: 'history-change',
  tickerIntent: 'ticker-intent',
  tickerView: 'ticker-view',
} as const;

/** Something that main asks of the page, other than in answer to an intent. */
export type Request =
  /** A menu item was chosen. The page treats it just as it treats that item's keys. */
  | { readonly type: 'act'; readonly action: Action }
  /** News, such as a finished job or a command's result. It is shown just as an answer is. */
  | { readonly type: 'tell'; readonly news: Answer }
  /** Closes Settings, or whatever else has taken the board's place. Any trouble stays on show. */
  | { readonly type: 'show-board' }
  /** Something has gone wrong, such as a failed save. */
  | { readonly type: 'report'; readonly trouble: Sentence };

export type StatisticsReply =
  (Statistics & { readonly puzzles: PuzzleFigures }) | { readonly error: Sentence };

/** What the preload exposes to the page, as `window.sidemind`. */
export interface Bridge {
  /** `isConfirmed` says that the player has seen this intent's warning, and has asked again. */
  send(intent: Intent, isConfirmed?: boolean): void;
  /** Every intent is followed by exactly one view that comes with an answer. */
  onView(listener: (view: View, answer: Answer | undefined) => void): void;
  onRequest(listener: (request: Request) => void): void;
  statistics(): Promise<StatisticsReply>;
  games(): Promise<GamesView>;
  /** Returns the way to stop listening. */
  onHistoryChange(listener: () => void): () => void;
}
