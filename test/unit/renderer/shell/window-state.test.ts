import { expect, test } from 'vitest';
import { messageOf, OPENING, reduce } from '../../../../renderer/shell/window-state.ts';

const viewOf = (game = {}, notice = null) => ({
  game: { kind: 'guessing', id: 'one', rows: [], status: 'playing', ...game },
  message: { text: 'At rest' },
  notice,
});
const after = (...events) => events.reduce(reduce, OPENING);
const shown = (state) => messageOf(state, viewOf());
const say = (text, type = 'say') => ({ type, message: { text } });
const open = (page, game?) => ({ type: 'open', place: { page, game } });
const told = (before, now) => ({ type: 'view', before, after: now });

test('the same words given twice are two messages, from the window or from main', () => {
  expect(shown(after(say('No'), say('No'))).id).not.toBe(shown(after(say('No'))).id);
  const [first, second] = [1, 2].map((id) => viewOf({}, { id, text: 'No' }));
  const once = after(told(viewOf(), first));
  expect(shown(reduce(once, told(first, first)))).toEqual(shown(once));
  expect(shown(reduce(once, told(first, second))).id).not.toBe(shown(once).id);
});

test('a refusal covers a hint until the next act, and the hint lasts until the next row', () => {
  const covered = after(say('Hint', 'keep-saying'), say('No'));
  const acted = reduce(covered, { type: 'acted' });
  const moved = reduce(acted, told(viewOf(), viewOf({ rows: [{}] })));
  expect([covered, acted, moved].map((state) => shown(state).text)).toEqual([
    'No',
    'Hint',
    'At rest',
  ]);
});

test('Back from a past game’s review leads to the statistics, and takes its message along', () => {
  const state = after(open('statistics'), open('review', { id: 'past' }), say('Against ABBC'), {
    type: 'back',
  });
  expect([state.place.page, shown(state).text]).toEqual(['statistics', '']);
  expect(reduce(state, { type: 'back' }).place.page).toBe('board');
});

test('crossing off is a mode, whatever the words on show', () => {
  const crossing = after(open('help'), { type: 'start-crossing' });
  expect([crossing.place.page, crossing.mode]).toEqual(['board', 'crossing']);
  expect(after(say(shown(crossing).text)).mode).toBe('placing');
  expect(reduce(crossing, { type: 'acted' }).mode).toBe('placing');
});
