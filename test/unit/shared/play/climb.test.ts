import { expect, test } from 'vitest';
import { exportFormat } from '../../../../shared/formats/exchange.ts';
import { resultFormat } from '../../../../shared/formats/stored-result.ts';
import { sessionFormat } from '../../../../shared/formats/stored-session.ts';
import { newClimb, nextLevelOf } from '../../../../shared/rules/climbs.ts';
import { tallyPuzzles } from '../../../../shared/history/puzzle-figures.ts';
import { isClimbing } from '../../../../shared/play/climbing.ts';
import { warningFor } from '../../../../shared/play/slips.ts';
import { kindOf } from '../../../../shared/play/kinds.ts';
import { playView } from '../../../../shared/protocol/view.ts';
import { rowsOf } from '../../../../shared/rules/game.ts';
import { rowRulingOut } from '../../../../shared/rules/score.ts';
import { allCodes } from '../../../support/boards.ts';
import { player, sync, textOf } from '../../../support/world.ts';

const CLIMB = { type: 'climb' };
const NEXT = { type: 'next-game' };

const climber = () => player().play(CLIMB);
const restarted = (session) => sessionFormat.parse(sessionFormat.format(session));
const shared = ({ session: { current }, world }) =>
  kindOf(current).share(current, world).map(textOf);
const badges = (you) => you.view.win.badges.map(({ label }) => textOf(label));

function answer(you, code) {
  you.time = new Date(Date.parse(you.time) + 60_000).toISOString().replace('Z', '+00:00');
  return you.guess(code);
}

const solve = (you) => answer(you, you.session.current.game.code);

function miss(you) {
  const { board, code, moves } = you.session.current.game;
  return answer(
    you,
    allCodes(board).find((each) => ![code, ...moves].includes(each)),
  );
}

/** Another computer, which has just been synced. Its clock is an hour on. */
function otherComputer(you) {
  const other = player({}, '2026-05-17T13:00:00.000+00:00', 'other');
  other.world.makePuzzle(1);
  other.session = restarted(you.session);
  return other;
}

test('each solve goes a level up, to 12 at most, and earns a mark', () => {
  expect(player().world.climb()).toEqual({ solved: undefined, best: 0 });
  const you = climber();
  for (const level of [1, 2, 3]) {
    expect(you.view.puzzle.level).toBe(level);
    const { current } = solve(you).session;
    expect(kindOf(current).nextLevel(current, you.world)).toBe(level + 1);
    you.play(NEXT);
  }
  expect(you.world.climb()).toEqual({ solved: 3, best: 3 });
  expect(you.world.rung().level).toBe(2);
  expect(shared(you)).toEqual(['Sidemind climb · Solved so far: 3', 'Best: 3']);
  const levels = [10, 11, 12, 40].map((solved) => nextLevelOf({ ...newClimb('a'), solved }));
  expect(levels).toEqual([11, 12, 12, 12]);
});

test('a miss ends it, and shows the contradicted row and the reasons, also after a restart', () => {
  const you = solve(climber()).play(NEXT);
  expect(you.view.review.isOpen).toBe(false);
  you.session = restarted(miss(you).session);
  const { game, wrongAnswer } = you.session.current;
  const row = rowRulingOut(wrongAnswer, rowsOf(game), game.board.clues);
  expect(you.view.message).toMatchObject({ rows: [row], offer: { type: 'reasons' } });
  expect(textOf(you.view.result)).toBe('The climb is over. Your score is 1, and your best is 1.');
  expect(shared(you)).toEqual(['Sidemind climb · Solved: 1', 'Best: 1']);
  expect(you.world.climb()).toEqual({ solved: undefined, best: 1 });
  expect(isClimbing(you.session, you.world)).toBe(false);

  expect(you.play(NEXT).view.puzzle.level).toBe(1);
  expect(badges(miss(you))).toEqual(['Solved: 0', 'Best: 1']);
  expect(you.view.win.rank).toBe('plain');
  miss(solve(solve(you.play(NEXT)).play(NEXT)).play(NEXT));
  expect(badges(you)).toEqual(['Solved: 2', 'Best: 2']);
  expect(you.view.win.rank).toBe('milestone');
});

test('the one skip scores nothing, keeps the level, and stays spent after a restart', () => {
  const you = solve(climber()).play(NEXT).confirm(NEXT);
  expect(textOf(you.view.win.heading)).toBe('Skipped');
  you.session = restarted(you.play(NEXT).session);
  expect(you.view).toMatchObject({ puzzle: { level: 2 }, climb: { canSkip: false } });
  expect(() => you.confirm(NEXT)).toThrow('You have used this climb’s one skip.');
  expect(solve(you).world.climb()).toEqual({ solved: 2, best: 2 });
  expect(miss(you.play(NEXT)).play(NEXT).view.climb.canSkip).toBe(true);
});

test('Give up and the skip warn first, and nothing else in a climb does', () => {
  const costAfter = (act) => {
    const you = solve(climber()).play(NEXT);
    const before = you.session;
    const after = act(you).session;
    you.session = before;
    return textOf(warningFor(before, after, 'move', you.world));
  };
  expect(costAfter((you) => you.confirm(NEXT))).toContain('uses this climb’s one skip');
  expect(costAfter((you) => you.confirm({ type: 'give-up' }))).toContain('with a score of 1');
  for (const act of [solve, miss, (you) => you.play({ type: 'new-game' })]) {
    expect(costAfter(act)).toBeUndefined();
  }
});

test('there is no hint and no coach, even by way of the puzzle’s ID', () => {
  const you = player({ coach: true }).play(CLIMB);
  you.start(you.session.current.puzzle.id);
  expect(() => you.hint()).toThrow('A climb has no hints');
  expect(playView(you.session, you.settings, you.world).isCoached).toBe(false);
  expect(solve(you).world.climb().solved).toBe(1);
});

test('it waits behind other games, and goes on from a solved puzzle', () => {
  const you = climber().type('A');
  const { id } = you.view;
  you.play({ type: 'puzzle', level: 1 });
  expect(isClimbing(you.session, you.world)).toBe(false);
  expect(you.play(CLIMB).view).toMatchObject({ id, entry: { row: ['A', null, null] } });
  you.session = restarted(solve(you.play({ type: 'undo' })).session);
  expect(isClimbing(you.session, you.world)).toBe(true);
  expect(you.play(CLIMB).view.puzzle.level).toBe(2);
});

test('the scores come back from puzzles.jsonl and from an export, in any order', () => {
  const you = solve(solve(climber()).play(NEXT).confirm(NEXT).play(NEXT));
  const results = you.session.unrecordedPuzzles;
  expect(results.map((result) => resultFormat.parse(resultFormat.format(result)))).toEqual(results);
  const { puzzles } = exportFormat.parse(exportFormat.format({ games: [], puzzles: results }));
  expect(tallyPuzzles([...puzzles.toReversed(), ...puzzles]).figures.bestClimb).toBe(2);

  const elsewhere = player({}, undefined, 'other');
  elsewhere.session = { ...elsewhere.session, unrecordedPuzzles: puzzles };
  expect(elsewhere.play(CLIMB).view).toMatchObject({
    puzzle: { level: 3 },
    climb: { canSkip: false },
  });
});

test('two computers carry on one climb, and a step that both played counts once', () => {
  const laptop = solve(climber());
  const desktop = otherComputer(laptop);
  solve(laptop.play(NEXT));
  solve(solve(desktop.play(NEXT)).play(NEXT));
  sync(laptop, desktop);
  for (const each of [laptop, desktop]) {
    expect(each.world.climb()).toEqual({ solved: 3, best: 3 });
    expect(each.play(CLIMB).view.puzzle.level).toBe(4);
  }
});

test('a miss on one computer is not undone by a later solve on the other', () => {
  const laptop = solve(climber()).play(NEXT);
  const desktop = otherComputer(laptop);
  miss(laptop);
  solve(desktop).play(NEXT);
  sync(laptop, desktop);
  expect(textOf(desktop.view.progress)).toBe('Uncounted');
  for (const each of [laptop, desktop]) {
    expect(each.world.climb()).toEqual({ solved: undefined, best: 1 });
    expect(each.play(NEXT).view).toMatchObject({ status: 'playing', puzzle: { level: 1 } });
  }
});
