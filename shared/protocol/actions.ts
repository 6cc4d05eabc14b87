// An action is whatever a key, a click or a menu item asks for. The page carries out a page action
// itself, and sends an intent to the main process.
import type { Tool } from '../play/pencil.ts';
import type { Move } from '../play/move.ts';
import type { PlayedGame } from '../rules/game.ts';
import type { Intent } from './intent.ts';

/** The board, and the pages that can take its place, which renderer/pages/pages.ts lists. */
export type PageName =
  | 'board'
  | 'about'
  | 'challenge'
  | 'custom-board'
  | 'games'
  | 'help'
  | 'jobs'
  | 'play-id'
  | 'review'
  | 'settings'
  | 'shortcut'
  | 'statistics';

/** What a hint should give: the next step, the best guess, or the list of codes left. */
export type HintWanted = 'step' | 'guess' | 'codes';

export type PageAction =
  | { readonly type: 'open'; readonly page: PageName; readonly game?: PlayedGame }
  | { readonly type: 'back' }
  | { readonly type: 'hint'; readonly want?: HintWanted }
  | { readonly type: 'step-back' }
  | { readonly type: 'close-hint' }
  | { readonly type: 'take-notes'; readonly position?: number; readonly tool?: Tool }
  | { readonly type: 'cross-off-one' }
  | { readonly type: 'close-notes' };

export type Action = Intent | PageAction;

// These two are records, not lists, so that the compiler notices a missing type.
const PAGE_ACTIONS: Record<PageAction['type'], true> = {
  open: true,
  back: true,
  hint: true,
  'step-back': true,
  'close-hint': true,
  'take-notes': true,
  'cross-off-one': true,
  'close-notes': true,
};

const NON_MOVE_INTENTS: Record<Exclude<Intent, Move>['type'], true> = {
  toggle: true,
  'set-theme': true,
  'set-size': true,
  'set-shortcut': true,
  'set-language': true,
  unroll: true,
  ready: true,
  'open-menu': true,
  'dismiss-job': true,
  'go-to-job': true,
  'see-jobs': true,
  'ignore-job': true,
  'follow-again': true,
  'look-for-hook': true,
  'switch-hook': true,
  'copy-id': true,
  export: true,
  import: true,
  share: true,
  'install-command': true,
  jump: true,
  minimise: true,
  quit: true,
};

export function isPageAction(action: Action): action is PageAction {
  return action.type in PAGE_ACTIONS;
}

/** A move is an intent that changes a game, or deals another. */
export function isMove(intent: Intent): intent is Move {
  return !(intent.type in NON_MOVE_INTENTS);
}
