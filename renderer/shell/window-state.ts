// What the window knows and main does not, as one pure reducer: the open page, whether notes are
// being taken, and what the message area says. Nothing else decides that.
import { isEqual } from 'es-toolkit';
import { paragraph, type Sentence, sentence } from '../../shared/base/sentence.ts';
import type { Answer, Message } from '../../shared/play/answer.ts';
import type { PencilledNotes, Pencil } from '../../shared/play/pencil.ts';
import { isMove, type PageName } from '../../shared/protocol/actions.ts';
import type { Intent } from '../../shared/protocol/intent.ts';
import type { View } from '../../shared/protocol/view.ts';
import type { PlayedGame } from '../../shared/rules/game.ts';
import { restingMessage } from '../../shared/words/messages.ts';
import { pencilPrompt } from '../../shared/words/notes.ts';
import type { HintMessage } from '../solver/hints.ts';

export interface Place {
  readonly page: PageName;
  /** The game from the history that the page is about. */
  readonly game?: PlayedGame;
}

export interface ShownMessage extends HintMessage {
  /** The same words said a second time have another ID, so that screen readers repeat them. */
  readonly id: string;
  /** The message is a warning, and sending this intent again confirms it. */
  readonly confirms?: Intent;
}

export interface WindowState {
  readonly place: Place;
  /** Where Back and Escape lead. */
  readonly back: Place;
  /** Set while typed symbols go into the notes, and not into the row. */
  readonly pencil?: Pencil;

  // The message area shows the first of these three that there is.
  /** What has gone wrong since the player last did something. */
  readonly troubles: readonly Sentence[];
  /** A refusal, a warning or some news. It lasts until the player does something else. */
  readonly notice?: ShownMessage;
  /** A hint, or a page's own line. It lasts until the game moves on or another page opens. */
  readonly lasting?: ShownMessage;

  /** For screen readers only. */
  readonly announcement?: ShownMessage;
  /** How many messages there have been. Their IDs are made from it. */
  readonly messageCount: number;
}

export type WindowEvent =
  | { readonly type: 'open'; readonly place: Place }
  | { readonly type: 'back' }
  | { readonly type: 'take-notes'; readonly pencil: Pencil | undefined }
  /** The player has done something, so the notice and the troubles have been seen. */
  | { readonly type: 'acted' }
  | { readonly type: 'say'; readonly message: Message | undefined }
  | { readonly type: 'keep-saying'; readonly message: HintMessage }
  /** The pointer or the focus is on this line of a hint's step, or on none. */
  | { readonly type: 'point-at'; readonly line: number | undefined }
  /** The player has made a move, and the lasting message stays on show. */
  | { readonly type: 'played-on' }
  | { readonly type: 'stop-saying' }
  | { readonly type: 'trouble'; readonly trouble: Sentence }
  /** Main has answered an intent. Without `intent`, this is news that nobody asked for. */
  | { readonly type: 'answer'; readonly answer: Answer; readonly intent?: Intent }
  | { readonly type: 'view'; readonly before: View; readonly after: View };

const BOARD: Place = { page: 'board' };

export const OPENING: WindowState = { place: BOARD, back: BOARD, troubles: [], messageCount: 0 };

function open(state: WindowState, place: Place): WindowState {
  if (place.page === state.place.page && place.game === state.place.game) return state;
  // A game from the history was chosen in the statistics, so Back leads there.
  const isFromStatistics = place.page === 'review' && place.game !== undefined;
  const back: Place = isFromStatistics ? { ...place, page: 'statistics' } : BOARD;
  return { ...state, place, back, pencil: undefined, notice: undefined, lasting: undefined };
}

function show(
  state: WindowState,
  field: 'notice' | 'lasting' | 'announcement',
  message: Omit<ShownMessage, 'id'>,
): WindowState {
  const messageCount = state.messageCount + 1;
  return { ...state, messageCount, [field]: { ...message, id: `message ${messageCount}` } };
}

function addTrouble(state: WindowState, trouble: Sentence): WindowState {
  const others = state.troubles.filter((old) => !isEqual(old, trouble));
  return { ...state, troubles: [...others, trouble], messageCount: state.messageCount + 1 };
}

function takeAnswer(state: WindowState, answer: Answer, intent: Intent | undefined): WindowState {
  // The Games page closes when a view brings another game. Choosing the game that is in front
  // already brings none, so the answer closes the page too.
  const isChosen = state.place.page === 'games' && intent && isMove(intent);
  let next = isChosen && !answer.needsConfirmation ? open(state, BOARD) : state;
  if (answer.announcement) next = show(next, 'announcement', { sentence: answer.announcement });
  if (!answer.notice) return next;
  const confirms = answer.needsConfirmation ? intent : undefined;
  return show(next, 'notice', { ...answer.notice, confirms });
}

function followView(state: WindowState, { game: before }: View, { game }: View): WindowState {
  const cleared = { pencil: undefined, notice: undefined, lasting: undefined };
  if (game.id !== before.id) return { ...open(state, BOARD), ...cleared };
  // When the player hides the code, Ami's last words stay until she has new ones.
  if (game.screen === 'you-hide') return state;
  const hasMovedOn = game.status !== before.status || game.rows.length !== before.rows.length;
  return hasMovedOn ? { ...state, ...cleared } : state;
}

/** A notice may speak of today, so it goes when the date changes. */
function followDate(state: WindowState, before: View, after: View): WindowState {
  return before.today === after.today ? state : { ...state, notice: undefined };
}

export function reduce(state: WindowState, event: WindowEvent): WindowState {
  switch (event.type) {
    case 'open':
      return open(state, event.place);
    case 'back':
      return open(state, state.back);
    case 'take-notes':
      return { ...open(state, BOARD), pencil: event.pencil, lasting: undefined };
    case 'acted':
      return { ...state, notice: undefined, troubles: [] };
    case 'say':
      return event.message ? show(state, 'notice', event.message) : { ...state, notice: undefined };
    case 'keep-saying':
      return show({ ...state, notice: undefined }, 'lasting', event.message);
    case 'point-at':
      if (state.lasting?.pointedAt === event.line) return state;
      return { ...state, lasting: state.lasting && { ...state.lasting, pointedAt: event.line } };
    case 'played-on':
      return { ...state, lasting: state.lasting && { ...state.lasting, isPlayedOn: true } };
    case 'stop-saying':
      return { ...state, lasting: undefined };
    case 'trouble':
      return addTrouble(state, event.trouble);
    case 'answer':
      return takeAnswer(state, event.answer, event.intent);
    case 'view':
      return followDate(followView(state, event.before, event.after), event.before, event.after);
  }
}

function promptFor(pencil: Pencil, pencilled: PencilledNotes): Message {
  if (pencil.isForOneStroke) return { sentence: sentence('notes-cross-off-one') };
  return { sentence: pencilPrompt(pencil, pencilled.supposed) };
}

/** What the message area shows when nothing has just happened. */
function messageAtRest({ place, pencil }: WindowState, view: View): Message | undefined {
  if (place.page !== 'board' || view.game.screen !== 'board') return undefined;
  if (pencil) return promptFor(pencil, view.game.entry);
  return (
    view.languageOffer ?? restingMessage(view.game, view.settings, view.taught, view.isNewcomer)
  );
}

/** What the message area shows. */
export function messageOf(state: WindowState, view: View): ShownMessage | undefined {
  if (state.troubles.length > 0) {
    return { sentence: paragraph(state.troubles), id: `troubles ${state.messageCount}` };
  }
  const said = state.notice ?? state.lasting;
  if (said) return said;
  const resting = messageAtRest(state, view);
  return resting && { ...resting, id: `${view.game.id} ${JSON.stringify(resting.sentence)}` };
}

/** Whether this intent's warning is on show, so that sending it again confirms it. */
export function isConfirming(state: WindowState, view: View, intent: Intent): boolean {
  const warnedOf = messageOf(state, view)?.confirms;
  if (!warnedOf || view.settings.rolledUp) return false;
  // A submit carries a count of stray keys, which can differ the second time. So only the type is compared.
  if (intent.type === 'submit') return warnedOf.type === 'submit';
  return isEqual(warnedOf, intent);
}
