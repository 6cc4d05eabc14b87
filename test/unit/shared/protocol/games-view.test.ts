import { expect, test } from 'vitest';
import { tallyPuzzles } from '../../../../shared/history/puzzle-figures.ts';
import { tallyOf } from '../../../../shared/history/tally.ts';
import { addActiveTime } from '../../../../shared/play/move.ts';
import { gamesView } from '../../../../shared/protocol/games-view.ts';
import { boardOf } from '../../../support/boards.ts';
import { player, textOf } from '../../../support/world.ts';

function gamesOf({ session, time }) {
  const games = tallyOf({ games: session.unrecorded, skipped: 0 });
  const puzzles = tallyPuzzles(session.unrecordedPuzzles ?? []);
  return gamesView(session, { games, puzzles }, time);
}

const wordsOf = ({ name, details }) =>
  [name, ...details].map((part) => (typeof part === 'string' ? part : textOf(part))).join(', ');
const solve = (you) => you.guess(you.session.current.game.code);
const noonOn = (day) => `2026-05-${day}T12:00:00.000+00:00`;

test('each daily has its state, its streak and its week, and is new again after midnight', () => {
  const you = player({}, noonOn(17));
  you.deal({ type: 'daily' }).confirm({ type: 'give-up' });
  for (const day of [18, 19]) {
    you.time = noonOn(day);
    solve(you.deal({ type: 'daily' }));
    solve(you.deal({ type: 'daily-puzzle' }));
  }
  const { dailies } = gamesOf(you);
  expect(dailies.map(wordsOf)).toEqual([
    'Daily puzzle, Level 3, Solved',
    'Daily game, WBMind, Cracked in 1',
  ]);
  expect(dailies.map(({ week }) => week.map(({ outcome }) => outcome).join(' '))).toEqual([
    'none none none none none won won',
    'none none none none played won won',
  ]);
  you.time = '2026-05-20T00:00:01.000+00:00';
  const fresh = { isWaiting: true, streak: 2 };
  expect(gamesOf(you).dailies).toMatchObject([fresh, fresh]);
  expect(gamesOf(you).dailies[0].week.at(-1)).toEqual({ date: '2026-05-20', outcome: 'none' });
});

test('a level has its marks and best time, and goes on with a puzzle that was left open', () => {
  const you = player();
  for (const ms of [9000, 4000]) {
    you.session = addActiveTime(you.deal({ type: 'puzzle', level: 1 }).session, ms);
    solve(you);
  }
  const { id } = you.deal({ type: 'puzzle', level: 2 }).view;
  const [first, second] = gamesOf(you.deal({ type: 'leave-table' })).levels;
  expect(first).toMatchObject({ marks: 2, bestMs: 4000, isWaiting: false });
  expect(second).toMatchObject({ marks: 0, bestMs: undefined, isWaiting: true });
  expect(you.deal(second.intent).view.id).toBe(id);
});

test('a missed puzzle is offered once it is due back, until it has been played', () => {
  const you = player({}, noonOn(17));
  you.deal({ type: 'puzzle', level: 1 }).confirm({ type: 'give-up' });
  expect(gamesOf(you).dueBack).toBeUndefined();
  you.time = noonOn(20);
  solve(you.start(gamesOf(you).dueBack));
  expect(you.session.unrecordedPuzzles).toMatchObject([{ level: 1 }, { outcome: 'solved' }]);
  expect(gamesOf(you).dueBack).toBeUndefined();
});

test('no game that is waiting is left out, whatever its difficulty', () => {
  const you = player().guess('AABB');
  you.deal({ type: 'open-board', board: boardOf('5x8') });
  you.deal({ type: 'open-board', board: { ...boardOf('wbmind-8'), clues: '1994' } });
  expect(gamesOf(you).boards.map(wordsOf)).toEqual([
    'WBMind, A–H, 1994 clues',
    'MasterBrain, 0–9',
    'Bulls and Cows, 0–9, no repeats',
    'Custom 5×8, A–H',
    'WBMind, A–F, Try 2 of 10',
    'You hide, Ami guesses',
  ]);
});

test('Climb says what it is, and then how far it has got', () => {
  const you = player();
  expect(wordsOf(gamesOf(you).climb)).toBe('Climb, Ever harder, until one miss');
  solve(you.deal(gamesOf(you).climb.intent));
  expect(wordsOf(gamesOf(you).climb)).toBe('Climb, Solved: 1, Best: 1');
});
