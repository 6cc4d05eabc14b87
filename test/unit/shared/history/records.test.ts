import fc from 'fast-check';
import { expect, test } from 'vitest';
import { gameJournal } from '../../../../electron/store/history.ts';
import { tallyPuzzles } from '../../../../shared/history/puzzle-figures.ts';
import { figuresOf, statistics } from '../../../../shared/history/statistics.ts';
import { addGame, comesLast, tallyOf } from '../../../../shared/history/tally.ts';
import { WBMIND } from '../../../../shared/rules/board.ts';
import { removeFolder, scratchFolder } from '../../../support/folders.ts';
import { madeUpGames, readHistory } from '../../../support/history.ts';

const NOW = '2026-12-21T12:00:00.000+00:00';
const day = (date) => `2026-12-${String(date).padStart(2, '0')}T12:00:00.000+00:00`;
const record = (changes) => ({
  id: 'a',
  board: WBMIND,
  code: 'ABBC',
  moves: ['ABBC'],
  left: null,
  origin: 'id',
  assisted: false,
  started: day(1),
  activeMs: 1000,
  ...changes,
});

/** The figures after importing each file in turn, through the real history file. */
function figuresAfter(...files) {
  const home = scratchFolder();
  for (const games of files) gameJournal(home).planMerge(games).write();
  const figures = statistics(readHistory(home), NOW);
  removeFolder(home);
  return figures;
}

// Few ids, codes and dates, so that copies, replays and ties are common.
const anyRecord = fc
  .record({
    id: fc.constantFrom(...'abcdefgh'),
    code: fc.constantFrom('ABBC', 'FEED'),
    origin: fc.constantFrom('random', 'id', 'daily'),
    left: fc.constantFrom(null, null, 'gave-up', 'abandoned'),
    assisted: fc.boolean(),
    started: fc.integer({ min: 17, max: 20 }).map(day),
    finished: fc.constantFrom(undefined, day(20), day(21)),
    activeMs: fc.nat(3),
  })
  .map((game) => record({ ...game, moves: game.left ? ['AAAA'] : [game.code] }));

test('any order of import, and any repeat, gives the same figures', () => {
  const imports = fc
    .array(anyRecord, { minLength: 1 })
    .chain((games) =>
      fc.tuple(
        fc.constant(games),
        fc.shuffledSubarray([...games, ...games], { minLength: 2 * games.length }),
        fc.nat(games.length),
      ),
    );
  fc.assert(
    fc.property(imports, ([games, shuffled, cut]) => {
      expect(figuresAfter(shuffled.slice(0, cut), shuffled.slice(cut))).toEqual(
        figuresAfter(games),
      );
    }),
  );
});

test('figures kept up as games arrive are those of the whole history', () => {
  const games = madeUpGames(300);
  const tally = tallyOf({ games: games.slice(0, 100), skipped: 0 });
  expect(comesLast(tally, games[50])).toBe(false);
  for (const game of games.slice(100)) if (comesLast(tally, game)) addGame(tally, game);
  expect(figuresOf(tally, NOW)).toEqual(figuresAfter(games));
});

test('a win after giving up on the same ID is a replay, whichever is imported first', () => {
  const gaveUp = record({ moves: [], left: 'gave-up' });
  const won = record({ id: 'b', started: day(20) });
  expect(figuresAfter([won], [gaveUp]).boards).toMatchObject([
    { replayed: 1, streak: { current: 0 }, averageGuesses: null },
  ]);
});

test('a game won in one copy and abandoned in the other is won', () => {
  const abandoned = record({ moves: ['AAAA'], left: 'abandoned' });
  const won = record({ moves: ['AAAA', 'ABBC'] });
  const figures = { played: 1, won: 1, abandoned: 0, assisted: 0 };
  expect(figuresAfter([abandoned], [won])).toMatchObject(figures);
  expect(figuresAfter([won], [abandoned])).toMatchObject(figures);
});

test('help on any copy of a game stands', () => {
  const unaided = record({ finished: day(2) });
  const helped = record({ moves: ['AAAA'], left: 'abandoned', assisted: true, finished: day(3) });
  expect(figuresAfter([unaided], [helped])).toMatchObject({ won: 1, assisted: 1 });
  expect(figuresAfter([helped], [unaided])).toMatchObject({ won: 1, assisted: 1 });
});

test('a copy that changed nothing when it came still makes a later win assisted', () => {
  const misses = ['AAAA', 'BBBB', 'CCCC', 'DDDD', 'EEEE', 'FFFF', 'AAAB', 'AAAC', 'AAAD', 'AAAE'];
  const lost = record({ moves: misses, finished: day(5) });
  const gaveUp = record({ moves: [], left: 'gave-up', finished: day(2) });
  const won = record({ finished: day(3) });
  expect(figuresAfter([lost], [won])).toMatchObject({ won: 1, assisted: 0 });
  expect(figuresAfter([lost], [gaveUp], [won])).toMatchObject({ won: 1, assisted: 1 });
});

const anyResult = fc.record({
  id: fc.constantFrom(...'abcd'),
  puzzle: fc.constantFrom(...'PQR'),
  level: fc.integer({ min: 1, max: 3 }),
  outcome: fc.constantFrom('solved', 'missed', 'gave-up'),
  assisted: fc.boolean(),
  finished: fc.constantFrom(day(20), day(21)),
  activeMs: fc.nat(3),
});

test('the puzzle figures depend on neither order nor repeats', () => {
  fc.assert(
    fc.property(fc.array(anyResult), (results) => {
      expect(tallyPuzzles([...results.toReversed(), ...results])).toEqual(tallyPuzzles(results));
    }),
  );
});

test('of two copies of an attempt the first stands, and is assisted if either is', () => {
  const attempt = { id: 'a', puzzle: 'P', level: 1, activeMs: 0 };
  const { figures } = tallyPuzzles([
    { ...attempt, outcome: 'missed', assisted: true, finished: day(2) },
    { ...attempt, outcome: 'solved', assisted: false, finished: day(1) },
  ]);
  expect(figures).toMatchObject({ played: 1, solved: 0, assisted: 1, missed: 0, level: 1 });
});
