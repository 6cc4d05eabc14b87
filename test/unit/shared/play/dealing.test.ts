// Which games are kept, replaced and remembered, on one computer and on two.
import { describe, expect, test } from 'vitest';
import { BOARD_KIND, randomTable } from '../../../../shared/play/board-kind.ts';
import { isDailyWaiting, isTodaysCode } from '../../../../shared/play/daily.ts';
import { KINDS } from '../../../../shared/play/kinds.ts';
import { closeRecorded, mergeSessions } from '../../../../shared/play/merge.ts';
import { latestEnded } from '../../../../shared/play/seat.ts';
import { tablesOf } from '../../../../shared/play/session.ts';
import { warningFor } from '../../../../shared/play/slips.ts';
import { PRESETS, WBMIND } from '../../../../shared/rules/board.ts';
import { dailyCode } from '../../../../shared/rules/daily.ts';
import { formatGameId } from '../../../../shared/rules/game-id.ts';
import { allCodes, boardOf, idOf } from '../../../support/boards.ts';
import { march, won } from '../../../support/records.ts';
import { knownPlayer, player, sync, textOf } from '../../../support/world.ts';

const NEXT = { type: 'next-game' };
const DAILY = { type: 'daily' };
const GIVE_UP = { type: 'give-up' };
const HIDING = { type: 'open-kind', kind: 'hiding' };

const solve = (you) => you.guess(you.session.current.game.code);
const on = (day, you) => Object.assign(you, { time: march(day) });
const tables = (you) => tablesOf(you.session);
const isAssisted = (you) => you.session.current.game.assisted;
const wrongAnswers = ({ session: { current } }) =>
  allCodes(current.game.board).filter(
    (each) => ![current.game.code, ...current.game.moves].includes(each),
  );

describe('a daily game', () => {
  const dates = (you) =>
    tables(you)
      .filter(({ game }) => game.origin === 'daily')
      .map(({ game }) => game.started.slice(8, 10));

  test('is waiting on each preset until it is over there', () => {
    const you = player();
    const isWaiting = () => isDailyWaiting(you.session, you.time);
    expect(isWaiting()).toBe(true);
    you.deal(DAILY);
    expect(isWaiting()).toBe(true);
    solve(you);
    expect(isWaiting()).toBe(false);
    you.deal({ type: 'new-game', board: boardOf('wbmind-7') });
    expect(isWaiting()).toBe(true);
    you.deal({ type: 'new-game', board: boardOf('5x8') });
    expect(isWaiting()).toBe(false);
    expect(() => you.deal(DAILY)).toThrow('daily');
  });

  test('is kept for two days, beside later ones', () => {
    const you = solve(on(1, player()).deal(DAILY));
    expect(dates(solve(on(3, you).deal(DAILY)))).toEqual(['03', '01']);
    expect(dates(on(4, you).deal(DAILY))).toEqual(['04', '03']);
  });

  test('that was left unfinished comes first, and says so', () => {
    const you = on(1, player()).deal(DAILY).guess('AAAA').deal({ type: 'leave-table' });
    expect(on(2, you.deal(NEXT)).deal(DAILY).notice).toMatch(/unfinished|finish/);
  });

  test('has its code only on its own board', () => {
    const { session, time } = player();
    const hidden = dailyCode(PRESETS[0], time.slice(0, 10));
    const boards = [WBMIND, { ...WBMIND, clues: '1994' }, { ...WBMIND, tries: 5 }];
    expect(boards.map((board) => isTodaysCode(session, { ...hidden, board }, time))).toEqual([
      true,
      false,
      false,
    ]);
  });
});

describe('New game', () => {
  test('goes back to a game under way that is out of sight, and says so', () => {
    const you = player().guess('BBBB').deal(DAILY).deal(NEXT);
    expect([you.view.rows.length, you.notice]).toEqual([1, expect.stringContaining('unfinished')]);
    expect(you.deal(NEXT).view.rows).toEqual([]);
  });

  test('deals another of a kind that asks for that', () => {
    KINDS.own = { ...BOARD_KIND, start: randomTable, dealsNext: true };
    try {
      const you = player();
      const { current } = you.session;
      you.session = { ...you.session, current: { ...current, kind: 'own' }, others: [current] };
      expect(you.deal(NEXT).session.current).toMatchObject({ kind: 'own', game: { id: 'game-1' } });
    } finally {
      delete KINDS.own;
    }
    expect(player().deal(HIDING).deal(NEXT).session.current.kind).toBe('guessing');
  });

  test('remembers the last fifty games that ended, the latest first', () => {
    const games = Array.from({ length: 51 }, (_, i) => won(`${i + 10}`, 2, march(1 + (i % 2))));
    const ids = latestEnded(games.toReversed()).map(({ id }) => id);
    expect([ids.length, ...ids.slice(0, 2), ids.at(-1)]).toEqual([50, '11', '13', '58']);
    expect(player().deal(NEXT).session.ended).toEqual([]);
  });
});

test('each board has its own game for Ami, and only a kind that can start is opened', () => {
  const you = player()
    .deal(HIDING)
    .deal({ type: 'new-game', board: boardOf('5x8') });
  expect(you.deal(HIDING).view.board.positions).toBe(5);
  expect(() => you.deal({ type: 'open-kind', kind: 'practice' })).toThrow('board');
});

test('only a finished game of WBMind ends the tips on its controls', () => {
  const finished = (board) => player().deal({ type: 'new-game', board }).play(GIVE_UP).session;
  expect([WBMIND, boardOf('masterbrain')].map((board) => finished(board).taught)).toEqual([
    true,
    false,
  ]);
});

test('lessons that have been seen are kept in order, also through Learn in a minute', () => {
  const you = knownPlayer().deal({ type: 'lesson', technique: 'suppose' }).deal({ type: 'learn' });
  expect(you.session.lessonsSeen).toEqual(['empty-row', 'suppose']);
});

describe('help', () => {
  const todays = formatGameId(dailyCode(PRESETS[0], '2026-05-17'));
  /** The same code on a table of another origin, in a slot of its own. */
  function beside(you, origin) {
    const { current, others } = you.session;
    const game = { ...current.game, id: 'other', origin, assisted: false };
    const twin = { ...current, kind: 'practice', game };
    you.session = { ...you.session, current: twin, others: [current, ...others] };
    return you.type('A');
  }
  const helped = (origin) => {
    const you = player().hint();
    const { current } = you.session;
    you.session = { ...you.session, current: { ...current, game: { ...current.game, origin } } };
    return you;
  };

  test.each([
    ['random', 'id', true],
    ['id', 'daily', true],
    ['random', 'daily', false],
    ['id', 'random', false],
  ])('with a code that came as %s sticks to it as %s: %s', (first, second, sticks) => {
    expect(isAssisted(beside(helped(first), second))).toBe(sticks);
  });

  test('is remembered of games that leave no record, and of no others', () => {
    const you = player().start(idOf('FFFF')).hint().start(idOf('ABBC')).hint();
    you.start(idOf('CCCC')).hint().guess('AAAA').deal(NEXT);
    expect(you.session.helped).toEqual([idOf('FFFF'), idOf('ABBC')].sort());
    expect(player().deal(NEXT).session.helped).toBeUndefined();
  });

  test('that is remembered does not reach a daily game, or one that is over', () => {
    const remembering = (you, id) =>
      Object.assign(you, { session: { ...you.session, helped: [id] } });
    expect(isAssisted(remembering(player(), todays).deal(DAILY))).toBe(false);
    const over = remembering(player().start(idOf('ABBC')).guess('ABBC'), idOf('ABBC'));
    expect(isAssisted(over.play({ type: 'submit' }))).toBe(false);
  });
});

describe('a warning', () => {
  function warningOf(you, act, cause = 'move') {
    const before = you.session;
    return textOf(warningFor(before, act(you).session, cause, you.world));
  }
  const onStreak = () => knownPlayer({ streakOf: () => ({ streak: 3 }) });
  const hint = (you) => you.hint();

  test('of abandoning names the streak that would end', () => {
    const abandon = (you) => you.deal(NEXT);
    expect(warningOf(onStreak().guess('BBBB'), abandon)).toMatch(/1 guess.*streak of 3/);
    const once = player().guess('BBBB').deal(NEXT);
    expect(warningOf(once, (you) => you.type('A'))).toBeUndefined();
  });

  test('of help is not given for a guess under the coach, or where nothing is at stake', () => {
    expect(warningOf(onStreak(), hint)).toBeUndefined();
    expect(warningOf(on(2, on(1, player()).deal(DAILY)), hint, 'hint')).toBeUndefined();
    const lesson = player().deal({ type: 'lesson', technique: 'suppose' });
    expect(warningOf(lesson, hint, 'hint')).toBeUndefined();
    const puzzle = knownPlayer().deal({ type: 'puzzle', level: 1 });
    expect(warningOf(puzzle.guess(wrongAnswers(puzzle)[0]), hint, 'hint')).toBeUndefined();
  });

  test('of help in today’s puzzle is given even below the player’s level', () => {
    const you = knownPlayer({ rung: () => ({ level: 12, marks: 0 }) }).deal({
      type: 'daily-puzzle',
    });
    expect(warningOf(you, hint, 'hint')).toContain('today’s game');
  });

  test('is not given for going to another game', () => {
    const leave = (you) => you.deal({ type: 'leave-table' });
    expect(warningOf(player().play(GIVE_UP).deal(DAILY), leave)).toBeUndefined();
    expect(warningOf(player().deal(HIDING), leave)).toBeUndefined();
    expect(warningOf(player(), (you) => you.deal(HIDING))).toBeUndefined();
  });
});

describe('a merge', () => {
  function two(first = knownPlayer()) {
    const other = player({}, first.time, 'other');
    other.session = first.session;
    return [first, other];
  }
  const withFields = (fields) => ({ ...player().session, ...fields });

  test('joins what the player has been taught and helped with', () => {
    const ours = withFields({
      lessonsSeen: ['b'],
      mergedCopies: ['y'],
      helped: ['q'],
      learning: true,
    });
    const theirs = withFields({
      lessonsSeen: ['a', 'b'],
      mergedCopies: ['x'],
      helped: ['p'],
      taught: true,
      offered: true,
    });
    expect(mergeSessions(ours, theirs)).toMatchObject({
      lessonsSeen: ['a', 'b'],
      mergedCopies: ['x', 'y'],
      helped: ['p', 'q'],
      taught: true,
      offered: true,
      learning: undefined,
    });
    expect(mergeSessions(ours, ours).learning).toBe(true);
    expect(mergeSessions(withFields(), withFields())).toMatchObject({
      lessonsSeen: undefined,
      mergedCopies: undefined,
      helped: [],
      ended: [],
      taught: false,
    });
  });

  test('keeps the strikes of both, the narrowest counts and the longer time', () => {
    const [a, b] = two();
    const use = (you, tool, symbol, position = 0) =>
      you.play({ type: 'use-tool', tool, symbol, position });
    use(use(use(a, 'strike', 'A', 1), 'least-2', 'F'), 'strike', 'C', 2);
    use(use(use(b, 'strike', 'B', 1), 'most-3', 'F'), 'least-1', 'F');
    b.session.current.game = { ...b.session.current.game, activeMs: 900 };
    sync(a, b);
    expect(a.view.entry).toMatchObject({ struck: ['', 'AB', 'C', ''], counts: { F: [2, 3] } });
    expect(a.session.current.game.activeMs).toBe(900);
    expect(a.session.current.erasures).toBeUndefined();
    expect(use(a, 'strike', 'C', 2).session.current.erasures).toEqual({ 'strike C 2': 1 });
  });

  test('keeps every game with guesses, and of lesser ones the latest in each slot', () => {
    const tableWith = (day, act) =>
      act(on(day, player({}, march(day), `day ${day}`)).start(idOf('ABBC'))).session.current;
    const cross = (you) => you.play({ type: 'cross', symbol: 'F' });
    const others = [
      tableWith(1, (you) => you.guess('AAAA')),
      tableWith(2, (you) => you.guess('BBBB')),
      tableWith(3, cross),
      tableWith(4, (you) => cross(cross(you))),
      tableWith(5, (you) => you),
      tableWith(6, (you) => you.play(GIVE_UP)),
      tableWith(7, (you) => you.play(GIVE_UP)),
    ];
    const merged = mergeSessions(player().session, withFields({ others }));
    expect(merged.others.map(({ game }) => game.started.slice(9, 10))).toEqual([
      '1',
      '2',
      '4',
      '7',
    ]);
  });

  test('remembers the help of a game that it drops, and spreads it to no other ending', () => {
    const helped = (day, code) =>
      player({}, march(day), `day ${day}`).start(idOf(code)).hint().session.current;
    const ours = player().play(GIVE_UP).session;
    const merged = mergeSessions(
      ours,
      withFields({ others: [helped(1, 'BBBB'), helped(2, 'CCCC')] }),
    );
    expect(merged.helped).toEqual([idOf('BBBB')]);
    expect(merged.current.game.assisted).toBe(false);
  });

  test('fills an empty slot with an untouched game, and keeps Ami’s games', () => {
    const [a, b] = two();
    b.deal({ type: 'new-game', board: boardOf('5x8') }).deal(HIDING);
    b.play({ type: 'give-clue', row: 0, guess: 'AAAAA' });
    a.deal({ type: 'new-game', board: boardOf('5x8') })
      .deal(HIDING)
      .deal({ type: 'daily', board: WBMIND });
    b.deal({ type: 'new-game', board: boardOf('wbmind-7') });
    sync(a, b);
    expect(tables(a).filter(({ game }) => game.board.symbols === 7)).toHaveLength(1);
    const amis = tables(a).filter(({ kind }) => kind === 'hiding');
    expect(amis.map(({ game }) => game.rows.length)).toEqual([1]);
  });

  test('records a game again only if it brings help to light', () => {
    const [a, b] = two(knownPlayer().start(idOf('ABBC')).hint());
    solve(a).session = { ...a.session, unrecorded: [] };
    sync(a, b);
    expect(a.session.unrecorded).toEqual([]);
  });

  test('keeps a miss of a puzzle, and makes none up', () => {
    const [a, b] = two(knownPlayer().deal({ type: 'puzzle', level: 1 }));
    sync(a, b);
    expect(a.session.current.missed).toBe(false);
    sync(a, b.guess(wrongAnswers(b)[0]));
    expect(a.session.current.missed).toBe(true);
  });

  test('agrees on the wrong answer that ended a climb', () => {
    const [a, b] = two(knownPlayer().deal({ type: 'climb' }));
    sync(a, b);
    expect(a.session.current).toMatchObject({ missed: false, wrongAnswer: undefined });
    const [first, second] = wrongAnswers(a);
    const behind = b.session;
    sync(a.guess(second), b.guess(first));
    expect([a, b].map(({ session }) => session.current.wrongAnswer)).toEqual([first, first]);
    expect(mergeSessions(behind, a.session).current).toMatchObject({
      missed: true,
      wrongAnswer: first,
    });
  });

  test('with the history closes the games and puzzles that have ended there', () => {
    const [a, b] = two(knownPlayer().guess('BBBB').deal({ type: 'puzzle', level: 1 }));
    a.deal({ type: 'lesson', technique: 'suppose' });
    solve(b).deal({ type: 'leave-table' }).play(GIVE_UP);
    const { unrecorded: games, unrecordedPuzzles: results } = b.session;
    const kindsIn = (session) => tablesOf(session).map(({ kind }) => kind);
    expect(kindsIn(closeRecorded(a.session, [], results))).toEqual(['lesson', 'guessing']);
    expect(kindsIn(closeRecorded(b.session, [], results))).toEqual(['guessing', 'puzzle']);
    expect(closeRecorded(a.session, games, []).others.at(-1).game.left).toBe('gave-up');
  });
});
