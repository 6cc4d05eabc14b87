import { expect, test } from 'vitest';
import { sessionFormat } from '../../../../shared/formats/stored-session.ts';
import { isNewcomer } from '../../../../shared/play/session.ts';
import { WBMIND } from '../../../../shared/rules/board.ts';
import { TECHNIQUES } from '../../../../shared/solver/proofs/techniques.ts';
import { restingMessage } from '../../../../shared/words/messages.ts';
import { player, textOf } from '../../../support/world.ts';

function click(you, symbols) {
  for (const symbol of symbols) you.play({ type: 'pick', symbol });
  return you;
}

const solve = (you) => click(you, you.session.current.game.code).play({ type: 'submit' });
const next = (you) => you.deal({ type: 'next-game' });
const shown = ({ view }) => textOf(view.lesson?.name) ?? view.puzzle.level;
const resting = ({ view, settings, session }) =>
  restingMessage(view, settings, session.taught, isNewcomer(session));

test('the lessons are on offer until a letter is typed or one of them is seen', () => {
  expect(resting(player()).offer).toEqual({ type: 'learn' });
  expect(resting(player().type('A')).offer).toBeUndefined();
  expect(resting(player().guess('FFFE')).offer).toBeUndefined();
  const back = player().deal({ type: 'learn' }).deal({ type: 'leave-table' });
  expect(resting(back).offer).toBeUndefined();
});

test.for([[[]], [TECHNIQUES]])('learning is two lessons and a puzzle, after %j', ([seen]) => {
  const you = player();
  you.session = { ...you.session, lessonsSeen: seen };
  you.deal({ type: 'learn' });
  const met = [shown(you), shown(next(solve(you))), shown(next(solve(you)))];
  expect(met).toEqual(['Empty row', 'Count the blacks', 1]);
  expect(you.settings.advanceAfterPick).toBe(true);
  expect(sessionFormat.parse(sessionFormat.format(you.session)).learning).toBe(true);
  expect(solve(you).session.learning).toBeUndefined();
});

test('a full row in a lesson says how to check it, and a wrong one can be clicked over', () => {
  const you = click(player().deal({ type: 'learn' }), 'ABC');
  expect(textOf(resting(you).sentence)).toMatch('to check your answer');
  expect(click(you.play({ type: 'submit' }), 'CC').row).toBe('CC[C]');
});

test('a wrong answer to a puzzle can be clicked over', () => {
  const you = click(player().start('TDY14-80K0N'), 'BBB').play({ type: 'submit' });
  expect(click(you, 'DA').row).toBe('DA[B]');
});

test.for([
  { type: 'lesson', technique: 'one-of' },
  { type: 'puzzle', level: 5 },
  { type: 'new-game', board: { ...WBMIND, tries: 7 } },
])('one click places and moves on after $type', (intent) => {
  const you = click(player().deal(intent), 'AB');
  expect(you.row).toMatch(/^AB\[_\]/);
  expect(you.notice).toBeUndefined();
});

test.for([
  ['AB', 'AB[_]_'],
  ['ABCD', 'ABC[D]'],
  ['AABC', 'AAB[C]'],
  ['ABBC', 'ABB[C]'],
  ['AABBCD', 'ABC[D]'],
])('taking the offer after clicking %s fills the row so', ([clicked, row]) => {
  const you = click(player(), clicked);
  expect(you.answer.notice.offer).toEqual({ type: 'advance' });
  expect(you.play({ type: 'take-advance' }).row).toBe(row);
  expect(you.settings.advanceAfterPick).toBe(true);
});

test('clicking over a typed letter brings no offer, and typed letters stay when one is taken', () => {
  expect(click(player().type('ABCD'), 'E').notice).toBeUndefined();
  expect(click(player().type('F'), 'AB').play({ type: 'take-advance' }).row).toBe('FAB[_]');
});
