import { expect, test } from 'vitest';
import { IntentQueue } from '../../../../renderer/shell/intent-queue.ts';
import {
  isConfirming,
  messageOf,
  OPENING,
  reduce,
} from '../../../../renderer/shell/window-state.ts';
import { verbatim } from '../../../../shared/base/sentence.ts';
import { notice, warning } from '../../../../shared/play/answer.ts';
import { textOf } from '../../../support/world.ts';

const viewOf = (game = {}, settings = {}) => ({
  game: {
    screen: 'board',
    id: 'one',
    rows: [],
    entry: {},
    status: 'playing',
    message: { sentence: verbatim('At rest') },
    ...game,
  },
  settings,
});
const after = (...events) => events.reduce(reduce, OPENING);
const shown = (state) => messageOf(state, viewOf());
const said = (state) => textOf(shown(state)?.sentence);
const say = (text, type = 'say') => ({ type, message: { sentence: verbatim(text) } });
const open = (page, game?) => ({ type: 'open', place: { page, game } });
const trouble = (text) => ({ type: 'trouble', trouble: verbatim(text) });
const played = { type: 'view', before: viewOf(), after: viewOf({ rows: [{}] }) };
const acted = { type: 'acted' };

const NEW_GAME = { type: 'next-game' };
const warned = { type: 'answer', answer: warning(verbatim('Sure?')), intent: NEW_GAME };

test('the same words given twice are two messages, from the window or from main', () => {
  for (const event of [say('No'), { type: 'answer', answer: notice(verbatim('No')) }]) {
    expect(shown(after(event, event)).id).not.toBe(shown(after(event)).id);
  }
});

test('a refusal covers a hint until the next action, and the hint lasts until the next row', () => {
  const events = [say('Hint', 'keep-saying'), say('No')];
  expect(said(after(...events))).toBe('No');
  expect(said(after(...events, acted))).toBe('Hint');
  expect(said(after(...events, acted, played))).toBe('At rest');
});

test('troubles are each said once, above anything else, until the next action', () => {
  const state = after(trouble('Full.'), trouble('Full.'), trouble('Gone.'), played, say('No'));
  expect(said(state)).toBe('Full. Gone.');
  expect(said(reduce(state, acted))).toBe('At rest');
});

test('a warning confirms only its own intent, and only while it is on show', () => {
  expect(isConfirming(after(warned), viewOf(), NEW_GAME)).toBe(true);
  expect(isConfirming(after(warned), viewOf(), { type: 'undo' })).toBe(false);
  expect(isConfirming(after(warned), viewOf({}, { rolledUp: true }), NEW_GAME)).toBe(false);
  for (const event of [acted, open('help'), say('No'), trouble('Full.'), played]) {
    const state = after(warned, event);
    expect(said(state)).not.toBe('Sure?');
    expect(isConfirming(state, viewOf(), NEW_GAME)).toBe(false);
  }
});

test('Back from a past game’s review leads to the statistics, and takes its message along', () => {
  const reviewing = after(open('statistics'), open('review', { id: 'past' }), say('Against ABBC'));
  const state = reduce(reviewing, { type: 'back' });
  expect(state.place.page).toBe('statistics');
  expect(said(state)).toBeUndefined();
  expect(reduce(state, { type: 'back' }).place.page).toBe('board');
});

test('taking notes returns to the board, and ends with the turn', () => {
  const pencil = { position: 1, tool: 'out' };
  const state = after(open('help'), { type: 'take-notes', pencil });
  expect(state).toMatchObject({ place: { page: 'board' }, pencil });
  expect(said(state)).toMatch('not in the code at all');
  expect(reduce(state, played).pencil).toBeUndefined();
});

test('an intent is sent only when the one before it has been answered', () => {
  const sent = [];
  const queue = new IntentQueue((intent) => sent.push(intent));
  queue.add('first');
  queue.add('second');
  expect(sent).toEqual(['first']);
  queue.sendNext();
  queue.sendNext();
  expect(sent).toEqual(['first', 'second']);
  expect(queue.awaited).toBeUndefined();
});
