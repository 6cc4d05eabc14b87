import { expect, test } from 'vitest';
import { sessionFormat } from '../../../../shared/formats/stored-session.ts';
import { rungOf, dailyPuzzleStreak, levelThatFits } from '../../../../shared/history/ladder.ts';
import { tallyPuzzles } from '../../../../shared/history/puzzle-figures.ts';
import { kindOf } from '../../../../shared/play/kinds.ts';
import { isBusy } from '../../../../shared/play/session.ts';
import { givenRows } from '../../../../shared/rules/puzzle-id.ts';
import { dailyLogicPuzzle } from '../../../../shared/solver/daily-puzzle.ts';
import { codesLeft } from '../../../../shared/solver/packed.ts';
import { techniquesIn } from '../../../../shared/solver/proofs/proof.ts';
import { TECHNIQUES } from '../../../../shared/solver/proofs/techniques.ts';
import { parseAnyId } from '../../../../shared/solver/puzzles.ts';
import { idOf } from '../../../support/boards.ts';
import { player, textOf, viewOf } from '../../../support/world.ts';

const solve = (you) => you.guess(you.session.current.game.code);
const next = (you) => you.deal({ type: 'next-game' });
const shown = ({ view }) => textOf(view.lesson?.name) ?? view.puzzle.level;

function result(level, changes = {}) {
  return { level, outcome: 'solved', assisted: false, activeMs: 1000, techniques: [], ...changes };
}

function pastTheLessons() {
  const you = player();
  you.session = { ...you.session, lessonsSeen: TECHNIQUES };
  return you;
}

test('a level opens with its lessons, which can be skipped, and three solves lead to the next', () => {
  const you = player().deal({ type: 'puzzle' });
  const met = [shown(you), shown(next(you))];
  for (let i = 0; i < 5; i++) met.push(shown(next(solve(you))));
  expect(met).toEqual(['Empty row', 'Count the blacks', 1, 1, 1, 'Count the squares', 2]);
  expect(you.session.unrecordedPuzzles).toHaveLength(3);
});

test('a picked level gets its lesson first, and stays for as long as it is solved', () => {
  const you = player().deal({ type: 'pick-level', level: 4 });
  const met = [shown(you), shown(next(you)), shown(next(solve(you)))];
  expect(met).toEqual(['Add up rows', 4, 4]);
});

test.for(TECHNIQUES)('the lesson in %s has one answer, and needs nothing harder', (technique) => {
  const you = player().deal({ type: 'lesson', technique });
  const { board, rows } = you.view;
  expect(codesLeft(board, rows)).toHaveLength(1);
  expect(techniquesIn(board, rows).at(-1)).toBe(technique);
  expect(viewOf(sessionFormat.parse(sessionFormat.format(you.session)))).toEqual(you.view);
});

test('results from 1.0 keep the level that they had earned', () => {
  const old = [1, 2, 3, 4, 5, 6].map((level) => result(level, { techniques: undefined }));
  expect(rungOf(old)).toEqual({ level: 7, bestLevel: 7, marks: 0 });
  const since = [
    result(7, { outcome: 'missed' }),
    result(7),
    result(6),
    result(7, { assisted: true }),
  ];
  expect(rungOf([...old, ...since])).toEqual({ level: 7, bestLevel: 7, marks: 1 });
});

test('a missed puzzle comes back once, three days later, in disguise', () => {
  const you = pastTheLessons().deal({ type: 'puzzle', level: 4 });
  const missed = you.session.current.puzzle;
  you.play({ type: 'give-up' });
  you.time = '2026-05-19T23:00:00.000+00:00';
  expect(shown(next(you))).toBe(1);

  you.time = '2026-05-20T01:00:00.000+00:00';
  const back = next(you).session.current.puzzle;
  expect(you.notice).toBe('You missed this puzzle a few days ago. Here it is again, shuffled.');
  const cluesOf = (puzzle) => givenRows(puzzle).map(({ clue }) => clue);
  expect(cluesOf(back)).toEqual(cluesOf(missed));
  expect(back.code).not.toBe(missed.code);
  expect(parseAnyId(back.id)).toEqual(back);

  solve(you).time = '2026-05-30T01:00:00.000+00:00';
  expect(shown(next(you))).toBe(1);
});

test('a result that waits for the history is saved with the games', () => {
  const you = solve(player().deal({ type: 'puzzle', level: 9 }));
  const text = sessionFormat.format(you.session);
  expect(sessionFormat.parse(text).unrecordedPuzzles).toEqual(you.session.unrecordedPuzzles);
});

test.for([
  ['2027-01-04', 2, 'JJ9EJ-W051A'],
  ['2027-01-05', 3, 'V9DTG-8052D'],
  ['2027-01-06', 5, 'YVV0J-C0D42'],
  ['2027-01-07', 7, 'NFJ6F-C1C6A'],
  ['2027-01-08', 8, '5K5FR-R8F7G'],
  ['2027-01-09', 10, 'M0K7E-M1Q9E'],
  ['2027-01-10', 9, '61AQK-R9787'],
])('the daily puzzle of %s is of level %i, and is always %s', ([date, level, id]) => {
  expect(dailyLogicPuzzle(date)).toMatchObject({ level, id });
});

test('the daily puzzle keeps a streak, and its share text spoils nothing', () => {
  const you = player({}, '2027-01-04T09:00:00.000+00:00');
  solve(you.deal({ type: 'daily-puzzle' }));
  you.time = '2027-01-05T09:00:00.000+00:00';
  solve(you.deal({ type: 'daily-puzzle' }));
  const { current, unrecordedPuzzles } = you.session;
  expect(kindOf(current).share(current, you.world).map(textOf)).toEqual([
    'Sidemind daily puzzle 2027-01-05 · level 3 · Solved, unaided',
    'Streak: 2 days',
    expect.stringContaining('V9DTG-8052D'),
  ]);
  expect(you.deal({ type: 'daily-puzzle' }).session.current).toBe(current);
  const later = dailyPuzzleStreak(unrecordedPuzzles, '2027-01-07T09:00:00.000+00:00');
  expect(later).toEqual({ current: 0, best: 2 });
});

test('another date’s daily puzzle does not count for the streak', () => {
  const you = solve(player().deal({ type: 'daily-puzzle', date: '2026-05-11' }));
  expect(you.world.dailyPuzzleStreak()).toBe(0);
});

test('a wait gets the highest level that the player usually solves in that time', () => {
  const results = [
    ...[10, 12, 90].map((seconds) => result(1, { activeMs: seconds * 1000 })),
    result(2, { activeMs: 100_000 }),
  ];
  expect([5, 15, 99, 100, 900].map((s) => levelThatFits(results, s * 1000))).toEqual([
    undefined,
    1,
    1,
    2,
    2,
  ]);
  expect(isBusy(player().session)).toBe(false);
  expect(isBusy(player().start(idOf('CAFE')).guess('AAAA').session)).toBe(true);
  expect(isBusy(player().deal({ type: 'puzzle', level: 1 }).session)).toBe(true);
});

test('each technique is counted as met, and as solved unaided', () => {
  const you = pastTheLessons().deal({ type: 'puzzle' });
  next(solve(you)).play({ type: 'give-up' });
  expect(tallyPuzzles(you.session.unrecordedPuzzles).figures.techniques).toContainEqual({
    technique: 'count-blacks',
    met: 2,
    unaided: 1,
  });
});
