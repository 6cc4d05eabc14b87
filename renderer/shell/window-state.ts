// What the window owns and main has no need to know, as one pure reducer.
import type { Pencil } from '../../shared/play/marks.ts';
import type { PageName } from '../../shared/protocol/bridge.ts';
import { movedOn, type View } from '../../shared/protocol/view.ts';
import type { PlayedGame } from '../../shared/rules/game.ts';
import type { Message } from '../../shared/words/messages.ts';
import { TOOL_WORDS } from '../../shared/words/notes.ts';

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
  readonly mode: 'placing' | 'crossing' | Pencil;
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
  | { readonly type: 'take-notes'; readonly pencil: Pencil | undefined }
  /** The player has done something, so what was said in passing has been seen. */
  | { readonly type: 'acted' }
  | { readonly type: 'say' | 'keep-saying'; readonly message: Message }
  | { readonly type: 'view'; readonly before: View | undefined; readonly after: View };

const BOARD: Place = { page: 'board' };
const CROSS_PROMPT = 'Type the symbol to cross off, or to bring back.';

export const OPENING: WindowState = { place: BOARD, back: BOARD, mode: 'placing', serial: 0 };

const settled = (state: WindowState): WindowState => ({
  ...state,
  mode: state.mode === 'crossing' ? 'placing' : state.mode,
  passing: undefined,
});

function open(state: WindowState, place: Place): WindowState {
  if (place.page === state.place.page && place.game === state.place.game) return settled(state);
  // A game from the history was chosen in the statistics, which reopen on its board.
  const back: Place =
    place.page === 'review' && place.game ? { ...place, page: 'statistics' } : BOARD;
  return { ...settled(state), place, back, mode: 'placing', standing: undefined };
}

function say(state: WindowState, slot: 'passing' | 'standing', message: Message): WindowState {
  const serial = state.serial + 1;
  const said = message.text ? { ...message, id: `window ${serial}` } : undefined;
  return { ...settled(state), [slot]: said, serial };
}

function follow(state: WindowState, before: View | undefined, { game, notice }: View): WindowState {
  let next = state;
  if (before && game.id !== before.game.id)
    next = { ...open(next, BOARD), mode: 'placing', standing: undefined };
  // In You hide, Ami's last words stand until she has new ones.
  if (before && game.kind !== 'hiding' && movedOn(before.game, game))
    next = { ...settled(next), mode: 'placing', standing: undefined };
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
    case 'take-notes':
      return { ...open(state, BOARD), mode: event.pencil ?? 'placing', standing: undefined };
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

function promptFor({ position, tool }: Pencil): Message {
  return { text: `Notes for position ${position + 1}. Pick a symbol ${TOOL_WORDS[tool].does}.` };
}

/** What the message area shows. */
export function messageOf({ passing, standing, place, mode }: WindowState, view: View): Said {
  const onBoard = typeof mode === 'string' ? view.message : promptFor(mode);
  const resting = place.page === 'board' ? onBoard : { text: '' };
  return passing ?? standing ?? { ...resting, id: `${view.game.id} ${resting.text}` };
}
