// The whole of what passes between the page and the main process.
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
  /** There is news, such as a finished job or the result of a command. */
  | { readonly type: 'tell'; readonly news: Answer }
  /** Something has gone wrong, such as a save. */
  /** Leaves any page. The player has not acted, so a trouble stays on show. */
  | { readonly type: 'show-board' }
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
