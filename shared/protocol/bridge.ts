// The whole of what passes between the window and the main process.
import type { Sentence } from '../base/sentence.ts';
import type { PuzzleFigures } from '../history/puzzle-figures.ts';
import type { Statistics } from '../history/statistics.ts';
import type { Tool } from '../play/marks.ts';
import type { PlayedGame } from '../rules/game.ts';
import type { Intent } from './intent.ts';
import type { View } from './view.ts';

export const CHANNELS = {
  intent: 'intent',
  view: 'view',
  request: 'request',
  statistics: 'statistics',
  historyChange: 'history-change',
} as const;

export type PageName =
  | 'board'
  | 'help'
  | 'about'
  | 'play-id'
  | 'shortcut'
  | 'settings'
  | 'jobs'
  | 'review'
  | 'statistics'
  | 'custom-board'
  | 'challenge';

/** Something only the window can do, asked of it by a menu item or a shortcut. */
export type Request =
  | { readonly type: 'open'; readonly page: PageName; readonly game?: PlayedGame }
  | { readonly type: 'back' }
  | { readonly type: 'cancel' }
  | { readonly type: 'show-hint'; readonly want?: 'guess' | 'codes' }
  | { readonly type: 'take-notes'; readonly position?: number; readonly tool?: Tool }
  | { readonly type: 'close-notes' }
  | { readonly type: 'cross-next' };

export type Action = Intent | Request;

export function isRequest(action: Action): action is Request {
  return [
    'open',
    'back',
    'cancel',
    'show-hint',
    'take-notes',
    'close-notes',
    'cross-next',
  ].includes(action.type);
}

/** What the preload exposes to the page, as `window.sidemind`. */
export interface Bridge {
  send(intent: Intent): void;
  statistics(): Promise<
    (Statistics & { readonly puzzles: PuzzleFigures }) | { readonly error: Sentence }
  >;
  /** Returns the way to stop listening. */
  onHistoryChange(listener: () => void): () => void;
  onView(listener: (view: View) => void): void;
  onRequest(listener: (request: Request) => void): void;
}
