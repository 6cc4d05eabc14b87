import fc from 'fast-check';
import { expect, test } from 'vitest';
import { attempt } from '../../../../shared/base/input-error.ts';
import { sessionFormat } from '../../../../shared/formats/stored-session.ts';
import { isOrdinary, kindOf } from '../../../../shared/play/kinds.ts';
import { notesOf } from '../../../../shared/play/pencil.ts';
import { noteNamesIn } from '../../../../shared/play/merge-notes.ts';
import { mergeSessions } from '../../../../shared/play/merge.ts';
import { isUnderWay, tablesOf } from '../../../../shared/play/session.ts';
import { storeGame } from '../../../../shared/play/stored-game.ts';
import { isOver } from '../../../../shared/play/table.ts';
import { statusOf } from '../../../../shared/rules/game.ts';
import { combineRecords } from '../../../../shared/rules/records.ts';
import { boardOf, idOf } from '../../../support/boards.ts';
import { player, sync } from '../../../support/world.ts';

const begun = () => player().start(idOf('ABBC')).guess('AAAA');
const guesses = (session) => tablesOf(session).map(({ game }) => game.moves.join(' '));

test('of one game, the copy that has gone further stands', () => {
  const behind = begun().session;
  const ahead = begun().guess('BBBB').session;
  for (const merged of [mergeSessions(behind, ahead), mergeSessions(ahead, behind)])
    expect(guesses(merged)).toEqual(['AAAA BBBB']);
});

test('copies that have parted ways are both kept, and New game reaches the other', () => {
  const game = begun().guess('BBBB');
  const theirs = begun().guess('CCCC').session;
  game.session = mergeSessions(mergeSessions(game.session, theirs), theirs);
  expect(guesses(game.session)).toEqual(['AAAA BBBB', 'AAAA CCCC']);
  game
    .deal({ type: 'open-board', board: boardOf('masterbrain') })
    .deal({ type: 'open-board', board: boardOf('wbmind') });
  game.guess('ABBC').deal({ type: 'next-game' });
  expect(guesses(game.session)).toEqual(['AAAA CCCC', '']);
  expect(game.session.unrecorded.map(statusOf)).toEqual(['won']);
});

test('their game on another board takes the place of one that we have not begun', () => {
  const ours = player()
    .deal({ type: 'open-board', board: boardOf('masterbrain') })
    .deal({ type: 'open-board', board: boardOf('wbmind') });
  const theirs = player()
    .deal({ type: 'next-game' })
    .start(idOf('3477', 'masterbrain'))
    .guess('1234');
  ours.session = mergeSessions(ours.session, theirs.session);
  expect(ours.deal({ type: 'open-board', board: boardOf('masterbrain') }).view.rows).toMatchObject([
    { guess: '1234' },
  ]);
});

/** Two computers that start from the same saved games. */
function twoComputers(start = begun()) {
  return ['a', 'b'].map((name) => {
    const computer = player({}, start.time, name);
    computer.session = start.session;
    return computer;
  });
}

/** Merges both ways, as the two computers would. */
test('a hint and notes on one computer outlast a guess on the other', () => {
  const [a, b] = twoComputers();
  a.hint({ note: [{ type: 'most', symbol: 'F', count: 0 }] }).play({ type: 'cross', symbol: 'E' });
  b.guess('BBBB');
  sync(a, b);
  for (const { session } of [a, b]) {
    expect(session.current).toMatchObject({
      game: { moves: ['AAAA', 'BBBB'], assisted: true },
      entry: { crossed: ['E', 'F'] },
    });
  }
});

test('a note that is rubbed out stays out, and can be made again', () => {
  const [a, b] = twoComputers(begun().play({ type: 'cross', symbol: 'E' }));
  for (const crossed of [[], ['E'], []]) {
    a.play({ type: 'cross', symbol: 'E' });
    sync(a, b);
    expect(a.view.entry.crossed).toEqual(crossed);
    expect(b.view.entry.crossed).toEqual(crossed);
  }
});

test('a game that was won and replaced on one computer is over on the other', () => {
  const [a, b] = twoComputers();
  a.guess('ABBC').deal({ type: 'next-game' });
  b.type('F');
  sync(a, b);
  expect(b.view.status).toBe('won');
  expect(guesses(a.session)).toEqual(['']);
});

test('giving up on one computer and typing the code on the other is no unaided win', () => {
  const [a, b] = twoComputers();
  a.play({ type: 'give-up' });
  b.time = '2026-05-17T12:05:00.000+00:00';
  b.guess('ABBC');
  sync(a, b);
  for (const { session } of [a, b]) {
    expect(session.current.game.assisted).toBe(true);
    expect(combineRecords(session.unrecorded).assisted).toBe(true);
  }
});

test('a win is recorded again when the other computer turns out to have taken a hint', () => {
  for (const start of [begun(), player().deal({ type: 'puzzle', level: 1 })]) {
    const [a, b] = twoComputers(start);
    a.hint();
    b.guess(b.session.current.game.code);
    sync(a, b);
    const records = [...b.session.unrecorded, ...b.session.unrecordedPuzzles];
    expect(records.map(({ assisted }) => assisted)).toEqual([false, true]);
  }
});

const STEPS = {
  'guess B': (you) => you.play({ type: 'clear-row' }).guess('BBBB'),
  'guess C': (you) => you.play({ type: 'clear-row' }).guess('CCCC'),
  miss: (you) => you.play({ type: 'clear-row' }).guess('DDD'),
  win: (you) => you.play({ type: 'clear-row' }).guess(you.session.current.game.code),
  'give up': (you) => you.play({ type: 'give-up' }),
  hint: (you) => you.hint({ note: [{ type: 'least', symbol: 'B', count: 2 }] }),
  cross: (you) => you.play({ type: 'cross', symbol: 'B' }),
  strike: (you) => you.play({ type: 'use-tool', tool: 'strike', symbol: 'C', position: 1 }),
  suppose: (you) => you.play({ type: 'suppose' }),
  drop: (you) => you.play({ type: 'drop-supposed' }),
  'note in': (you) => you.play({ type: 'use-tool', tool: 'in', symbol: 'B', position: 1 }),
  next: (you) => you.deal({ type: 'next-game' }),
  again: (you) => you.start(idOf('ABBC')),
  daily: (you) => you.deal({ type: 'daily' }),
  puzzle: (you) => you.deal({ type: 'puzzle' }),
  back: (you) => you.deal({ type: 'leave-table' }),
};

/** What two computers have saved, after each has played on its own and they have synced at times. */
const anyTwoSessions = fc
  .array(fc.tuple(fc.nat(1), fc.constantFrom(...Object.keys(STEPS), 'sync')), { size: 'large' })
  .map((steps) => {
    const computers = twoComputers(begun().deal({ type: 'puzzle' }).deal({ type: 'leave-table' }));
    for (const [index, [who, step]] of steps.slice(0, 30).entries()) {
      const you = computers[who];
      you.time = `2026-05-17T13:${String(index).padStart(2, '0')}:00.000+00:00`;
      if (step === 'sync') you.session = mergeSessions(you.session, computers[1 - who].session);
      else attempt(() => STEPS[step](you));
    }
    return computers.map(({ session }) => session);
  });

const asSet = (items = []) => [...new Set(items.map((item) => JSON.stringify(item)))].sort();

/** All of a table but the half-typed row, which belongs to one screen. */
function summaryOf({ game, entry, missed, erasures = {} }) {
  const notes = [notesOf(entry, game.board), entry.supposed];
  return { game: storeGame(game), notes, missed, erasures: asSet(Object.entries(erasures)) };
}

function hasProgress(table) {
  const hasMoves = kindOf(table).movesOf(table).length > 0;
  return hasMoves || isOver(table) || table.game.assisted || noteNamesIn(table.entry).length > 0;
}

test('law: the merge is the same in either order, but for the game that each has on screen', () => {
  fc.assert(
    fc.property(anyTwoSessions, ([a, b]) => {
      const one = mergeSessions(a, b);
      const other = mergeSessions(b, a);
      const onScreen = [a, b].flatMap((each) => [each.current, tablesOf(each).find(isOrdinary)]);
      const isShared = (table) => onScreen.every(({ game }) => game.id !== table.game.id);
      const tables = (session) => tablesOf(session).filter(hasProgress).filter(isShared);
      expect(asSet(tables(one).map(summaryOf))).toEqual(asSet(tables(other).map(summaryOf)));

      // A game that both have kept is the same in both, on screen or not.
      for (const table of tablesOf(one)) {
        const twin = tablesOf(other).find(
          ({ game }) => game.id === table.game.id && game.moves.join() === table.game.moves.join(),
        );
        if (twin) expect(summaryOf(twin)).toEqual(summaryOf(table));
        else expect(isUnderWay(table)).toBe(false);
      }
      for (const list of ['unrecorded', 'unrecordedPuzzles', 'ended']) {
        expect(asSet(one[list])).toEqual(asSet(other[list]));
      }
    }),
  );
});

test('law: merging again changes nothing', () => {
  fc.assert(
    fc.property(anyTwoSessions, ([a, b]) => {
      const merged = mergeSessions(a, b);
      const saved = (session) => JSON.parse(sessionFormat.format(session));
      for (const again of [a, b, merged]) {
        expect(saved(mergeSessions(merged, again))).toEqual(saved(merged));
      }
    }),
  );
});

test('law: no merge undoes help, a miss, a shown code or an ending', () => {
  fc.assert(
    fc.property(anyTwoSessions, ([a, b]) => {
      const tables = [a, b].flatMap(tablesOf);
      const games = [...tables.map(({ game }) => game), ...(a.ended ?? []), ...(b.ended ?? [])];
      for (const table of tablesOf(mergeSessions(a, b))) {
        const { game } = table;
        const copies = games.filter(({ id }) => id === game.id);
        const gaveUpFirst = copies.some(
          ({ left, finished }) => left === 'gave-up' && finished < game.finished,
        );
        const wasMissed = tables.some((copy) => copy.game.id === game.id && copy.missed);
        if (copies.some(({ assisted }) => assisted)) expect(game.assisted).toBe(true);
        if (copies.some((copy) => statusOf(copy) !== 'playing')) expect(isOver(table)).toBe(true);
        if (gaveUpFirst && statusOf(game) === 'won') expect(game.assisted).toBe(true);
        if (wasMissed) expect(table.missed).toBe(true);
      }
    }),
  );
});
