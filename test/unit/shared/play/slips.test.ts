// No single slip costs a game, a streak or a mark.
import { describe, expect, test } from 'vitest';
import { warningFor } from '../../../../shared/play/slips.ts';
import { makeMove, underCoach } from '../../../../shared/play/move.ts';
import { dailyLogicPuzzle } from '../../../../shared/solver/daily-puzzle.ts';
import { TECHNIQUES } from '../../../../shared/solver/proofs/techniques.ts';
import { idOf } from '../../../support/boards.ts';
import { player, textOf } from '../../../support/world.ts';

const GIVE_UP = (you) => you.play({ type: 'give-up' });
const HINT = (you) => you.hint();

const game = () => player().start(idOf('ABBC')).guess('FFFF');
const puzzle = (level = 1) => player().deal({ type: 'puzzle', level });
const solve = (you) => you.guess(you.session.current.game.code);

function withWorld(you, changes) {
  Object.assign(you.world, changes);
  return you;
}
const onStreak = (you, replayed = false) =>
  withWorld(you, { streakOf: () => ({ streak: 3, replayed }), dailyPuzzleStreak: () => 3 });

function warningOf(you, act, cause = act === HINT ? 'hint' : 'move') {
  const before = you.session;
  return textOf(warningFor(before, act(you).session, cause, you.world));
}

describe('a warning', () => {
  test.each([
    ['Give up', game, GIVE_UP, 'Giving up ends this game and shows the code.'],
    ['Give up on a streak', () => onStreak(game()), GIVE_UP, 'and your streak of 3.'],
    ['Give up in a puzzle', puzzle, GIVE_UP, 'Giving up ends this game and shows'],
    ['a hint in a puzzle', puzzle, HINT, 'this puzzle earns no mark'],
    ['a hint on a streak', () => onStreak(game()), HINT, 'ends your streak of 3'],
    ['a hint in the daily game', () => player().deal({ type: 'daily' }), HINT, 'today’s game'],
    [
      'a hint in the daily puzzle',
      () => onStreak(player().deal({ type: 'daily-puzzle' })),
      HINT,
      'ends your daily streak of 3',
    ],
    ['a new game', game, (you) => you.deal({ type: 'new-game' }), 'abandons 1 guess.'],
  ])('comes before %s', (_name, start, act, words) => {
    expect(warningOf(start(), act)).toContain(words);
  });

  test.each([
    ['a hint with no streak', game, HINT],
    ['a hint in a replay', () => onStreak(game(), true), HINT],
    ['a second hint', () => puzzle().hint(), HINT],
    ['a hint below one’s level', () => withWorld(puzzle(), { rung: () => ({ level: 2 }) }), HINT],
    ['a guess', () => onStreak(game()), (you) => you.guess('EEEE')],
    ['another puzzle', puzzle, (you) => you.deal({ type: 'puzzle', level: 2 })],
  ])('does not come before %s', (_name, start, act) => {
    expect(warningOf(start(), act)).toBeUndefined();
  });

  test('comes before the coach ends a streak', () => {
    const coach = ({ session }) => ({ session: underCoach(session, { coach: true }) });
    expect(warningOf(onStreak(game()), coach, 'coach')).toContain('ends a streak');
    expect(warningOf(game(), coach, 'coach')).toBeUndefined();
  });
});

describe('what is kept to come back to', () => {
  test.each([{ type: 'puzzle' }, { type: 'pick-level', level: 1 }])(
    'a puzzle with notes comes back on %j',
    (move) => {
      const you = puzzle().play({ type: 'cross', symbol: 'A' });
      const { id } = you.view;
      expect(you.deal({ type: 'puzzle', level: 2 }).view.id).not.toBe(id);
      expect(you.deal(move).view).toMatchObject({ id, entry: { crossed: ['A'] } });
    },
  );

  test('a puzzle whose only notes are supposed is kept too', () => {
    const you = puzzle().play({ type: 'suppose' });
    const { id } = you.play({ type: 'use-tool', tool: 'settle', symbol: 'A', position: 0 }).view;
    you.deal({ type: 'puzzle', level: 2 }).deal({ type: 'puzzle', level: 2 });
    expect(you.deal({ type: 'pick-level', level: 1 }).view.id).toBe(id);
  });

  test('New game keeps a puzzle that has notes, and no heap of untouched ones', () => {
    const you = puzzle().play({ type: 'cross', symbol: 'A' });
    const { id } = you.view;
    you.session = { ...you.session, lessonsSeen: TECHNIQUES };
    for (let skips = 0; skips < 5; skips++) {
      expect(you.deal({ type: 'next-game' }).view.id).not.toBe(id);
    }
    expect(you.session.others.filter(({ kind }) => kind === 'puzzle')).toHaveLength(2);
    expect(solve(you).deal({ type: 'next-game' }).view.id).toBe(id);
  });

  test.each([{ type: 'new-game' }, { type: 'play-id', id: idOf('DEAF') }])(
    'the command %j shows its game at once, and keeps the one under way',
    (move) => {
      const you = game();
      const context = { settings: you.settings, world: you.world, isCommand: true };
      you.session = makeMove(you.session, move, context).session;
      expect([you.view.rows, you.session.unrecorded]).toEqual([[], []]);
      expect(you.deal({ type: 'next-game' }).view.rows).toHaveLength(1);
    },
  );
});

test('today’s daily puzzle counts when it comes by its ID', () => {
  const you = player();
  const { id } = dailyLogicPuzzle(you.time.slice(0, 10));
  solve(you.start(id));
  expect(you.world.dailyPuzzleStreak()).toBe(1);
  expect(you.deal({ type: 'daily-puzzle' }).view.status).toBe('won');
  solve(you.start(id));
  expect(you.world.dailyPuzzleStreak()).toBe(1);
});

test('Enter on an empty row copies down a code that the notes have settled, and does not play it', () => {
  const you = game();
  for (const [position, symbol] of [...'ABBC'].entries()) {
    expect(() => you.play({ type: 'submit' })).toThrow('still empty');
    you.play({ type: 'use-tool', tool: 'settle', symbol, position });
  }
  expect(you.play({ type: 'submit' }).view).toMatchObject({
    status: 'playing',
    entry: { row: [...'ABBC'] },
  });
});

test('a solve above one’s level speaks of its marks, and not of the lower level', () => {
  expect(textOf(solve(puzzle(3)).view.result)).toContain('1 of 3 marks towards the next level.');
});
