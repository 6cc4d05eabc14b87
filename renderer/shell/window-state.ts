// What the window owns and main has no need to know, as one pure reducer.
import type { PageName } from '../../shared/protocol/bridge.ts';
import { movedOn, type View } from '../../shared/protocol/view.ts';
import type { PlayedGame } from '../../shared/rules/game.ts';
import type { Message } from '../../shared/words/messages.ts';

interface Place {
  readonly page: PageName;
  /** The game from the history that the page is about. */
  readonly game?: PlayedGame;
}

/** A message as an event: the same words said again have another id. */
export interface Said extends Message {
  readonly id: string;
}

export interface WindowState {
  readonly place: Place;
  /** Where Back and Escape lead. */
  readonly back: Place;
  /** What the next symbol typed is for. */
  readonly mode: 'placing' | 'crossing';
  /** A refusal or a confirmation. It lasts until the player does something else. */
  readonly passing?: Said;
  /** A hint, or a page's own line. It lasts until the game moves on or the page changes. */
  readonly standing?: Said;
  readonly serial: number;
}

export type WindowEvent =
  | { readonly type: 'open'; readonly place: Place }
  | { readonly type: 'back' }
  | { readonly type: 'start-crossing' }
  /** The player has done something, so what was said in passing has been seen. */
  | { readonly type: 'acted' }
  | { readonly type: 'say' | 'keep-saying'; readonly message: Message }
  | { readonly type: 'view'; readonly before: View | undefined; readonly after: View };

const BOARD: Place = { page: 'board' };
const CROSS_PROMPT = 'Type the symbol to cross off, or to bring back.';

export const OPENING: WindowState = { place: BOARD, back: BOARD, mode: 'placing', serial: 0 };

const settled = (state: WindowState): WindowState => ({
  ...state,
  mode: 'placing',
  passing: undefined,
});

function open(state: WindowState, place: Place): WindowState {
  if (place.page === state.place.page && place.game === state.place.game) return settled(state);
  // A game from the history was chosen in the statistics, which reopen on its board.
  const back: Place =
    place.page === 'review' && place.game ? { ...place, page: 'statistics' } : BOARD;
  return { ...settled(state), place, back, standing: undefined };
}

function say(state: WindowState, slot: 'passing' | 'standing', message: Message): WindowState {
  const serial = state.serial + 1;
  const said = message.text ? { ...message, id: `window ${serial}` } : undefined;
  return { ...settled(state), [slot]: said, serial };
}

function follow(state: WindowState, before: View | undefined, { game, notice }: View): WindowState {
  let next = state;
  if (before && game.id !== before.game.id) next = { ...open(next, BOARD), standing: undefined };
  // In You hide, Ami's last words stand until she has new ones.
  if (before && game.kind !== 'hiding' && movedOn(before.game, game))
    next = { ...settled(next), standing: undefined };
  if (notice?.id === before?.notice?.id) return next;
  if (notice) return { ...settled(next), passing: { ...notice, id: `main ${notice.id}` } };
  // Keys can run ahead of their answers, so main has the last word on when its notice has passed.
  return next.passing?.id === `main ${before?.notice?.id}` ? settled(next) : next;
}

export function reduce(state: WindowState, event: WindowEvent): WindowState {
  switch (event.type) {
    case 'open':
      return open(state, event.place);
    case 'back':
      return open(state, state.back);
    case 'start-crossing':
      return { ...say(open(state, BOARD), 'passing', { text: CROSS_PROMPT }), mode: 'crossing' };
    case 'acted':
      return settled(state);
    case 'say':
      return say(state, 'passing', event.message);
    case 'keep-saying':
      return say(state, 'standing', event.message);
    case 'view':
      return follow(state, event.before, event.after);
  }
}

/** What the message area shows. */
export function messageOf({ passing, standing, place }: WindowState, view: View): Said {
  const resting = place.page === 'board' ? view.message : { text: '' };
  return passing ?? standing ?? { ...resting, id: `${view.game.id} ${resting.text}` };
}
