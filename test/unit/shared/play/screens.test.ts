// What each kind of game shows, before and after its end.
import { describe, expect, test } from 'vitest';
import { kindOf } from '../../../../shared/play/kinds.ts';
import { allCodes, idOf } from '../../../support/boards.ts';
import { inWords, screenOf } from '../../../support/screen.ts';
import { knownPlayer } from '../../../support/world.ts';

const GIVE_UP = { type: 'give-up' };

const solve = (you) => you.guess(you.session.current.game.code);
function miss(you) {
  const { board, code, moves } = you.session.current.game;
  return you.guess(allCodes(board).find((each) => ![code, ...moves].includes(each)));
}
const shared = ({ session: { current }, world }) => inWords(kindOf(current).share(current, world));
const copied = ({ session: { current } }) => inWords(kindOf(current).idOf(current).copied);
const ending = (you) => inWords({ result: you.view.result, win: you.view.win });

describe('an ordinary game', () => {
  const game = (status?) => knownPlayer({ streakOf: () => status }).start(idOf('ABBC'));

  test('under way, and given up', () => {
    expect(screenOf(game())).toEqual({
      status: 'playing',
      screen: 'board',
      caption: { title: 'WBMind' },
      showsEmptyRows: true,
      review: { page: 'review', isOpen: false },
      canShare: true,
      nextLabel: 'new-game',
      isDaily: false,
    });
    expect(screenOf(game().play(GIVE_UP))).toEqual({
      status: 'gave-up',
      screen: 'board',
      caption: { title: 'WBMind' },
      result: 'Given up. The code was ABBC.',
      showsEmptyRows: true,
      review: { page: 'review', isOpen: true },
      canShare: true,
      nextLabel: 'new-game',
      isDaily: false,
    });
    expect(copied(game())).toBe('Copied the game ID, V2NF-J2GJ.');
  });

  test('says how its win counts', () => {
    expect(ending(solve(game()))).toEqual({
      result: 'Cracked in 1, unaided.',
      win: {
        rank: 'unaided',
        heading: 'Cracked in 1',
        badges: [{ kind: 'unaided', label: 'Unaided' }],
      },
    });
    expect(ending(solve(game().hint()))).toEqual({
      result: 'Cracked in 1, assisted.',
      win: {
        rank: 'plain',
        heading: 'Cracked in 1',
        badges: [{ kind: 'plain', label: 'Assisted' }],
      },
    });
    expect(ending(solve(game({ streak: 3, replayed: true })))).toEqual({
      result: 'Cracked in 1, as a replay.',
      win: { rank: 'plain', heading: 'Cracked in 1', badges: [{ kind: 'plain', label: 'Replay' }] },
    });
    expect(ending(solve(game({ streak: 2, replayed: false, record: 'time' })))).toEqual({
      result: 'Cracked in 1, unaided: a streak of 2. That is your fastest win yet.',
      win: {
        rank: 'milestone',
        heading: 'Cracked in 1',
        badges: [
          { kind: 'record', label: 'Fastest yet' },
          { kind: 'streak', label: '2 in a row' },
        ],
      },
    });
  });

  test('is the daily one only on its own date', () => {
    const you = knownPlayer({ streakOf: () => ({ streak: 3 }) }).deal({ type: 'daily' });
    expect(you.notice).toBe('Today’s game: the same code for everyone, and it counts once.');
    expect(screenOf(solve(you))).toEqual({
      status: 'won',
      screen: 'board',
      caption: { title: 'Daily WBMind', shortTitle: 'Daily', detail: '2026-05-17' },
      result: 'Cracked in 1, unaided: a daily streak of 3. The next daily comes at midnight.',
      showsEmptyRows: true,
      review: { page: 'review', isOpen: true },
      canShare: true,
      nextLabel: 'new-game',
      win: {
        rank: 'unaided',
        heading: 'Cracked in 1',
        badges: [
          { kind: 'unaided', label: 'Unaided' },
          { kind: 'streak', label: '3-day streak' },
        ],
        footnote: 'The next daily comes at midnight.',
      },
      isDaily: true,
    });
    expect(shared(you)[0]).toBe('Sidemind daily 2026-05-17 · WBMind A–F · 1/10');
    you.time = '2026-05-18T00:00:00.000+00:00';
    expect([you.view.isDaily, you.view.win.footnote]).toEqual([false, undefined]);
  });
});

test('practice has its own name, and cannot be shared', () => {
  const you = knownPlayer().deal({ type: 'practise', id: idOf('ABBC'), moves: [] });
  expect(screenOf(solve(you))).toEqual({
    status: 'won',
    screen: 'board',
    caption: { title: 'Practice WBMind', shortTitle: 'Practice' },
    result: 'Cracked in 1, in practice.',
    showsEmptyRows: true,
    review: { page: 'review', isOpen: true },
    canShare: false,
    nextLabel: 'new-game',
  });
});

test('the game in which the player hides the code has a screen of its own', () => {
  expect(screenOf(knownPlayer().deal({ type: 'open-kind', kind: 'hiding' }))).toEqual({
    screen: 'you-hide',
    caption: { title: 'WBMind' },
    status: 'playing',
    draft: { black: 0, white: 0 },
    correcting: null,
  });
});

describe('a lesson', () => {
  const lesson = (technique = 'empty-row') => knownPlayer().deal({ type: 'lesson', technique });

  test('has its text, and the first also says how to answer', () => {
    expect(screenOf(lesson())).toEqual({
      status: 'playing',
      screen: 'board',
      caption: { title: 'Lesson' },
      showsEmptyRows: false,
      review: { page: 'reasons', isOpen: true },
      canShare: false,
      nextLabel: 'lesson-go-on',
      lesson: {
        name: 'Empty row',
        text: 'The grey box beside a row is its clue. If the box is empty, none of that row’s letters is in the code.',
      },
      message: {
        sentence:
          'Which three letters hide under the ? marks? Click them on the right. A letter may repeat.',
        isSilent: true,
      },
      progress: 'Try freely',
      introduction:
        'A lesson: Empty row. The grey box beside a row is its clue. ' +
        'If the box is empty, none of that row’s letters is in the code. Name the one code that fits. ' +
        'Guess 1: ABA, 0 black, 0 white. Guess 2: DBD, 0 black, 0 white.',
    });
    expect(screenOf(lesson('suppose')).message).toEqual({
      sentence:
        'Just one code fits every row. Black: right place. White: in the code, but elsewhere.',
      isSilent: true,
    });
  });

  test('explains a wrong answer, and ends with the code', () => {
    expect(inWords(miss(lesson()).answer)).toEqual({
      notice: {
        sentence: 'With AAA, row 1 would get 2 black, 0 white. Try again.',
        rows: [0],
        offer: { type: 'reasons' },
      },
    });
    expect(screenOf(solve(lesson())).message).toEqual({
      sentence: 'Yes, the code is CCC. Enter goes on to the next step.',
    });
    expect(ending(lesson().play(GIVE_UP))).toEqual({
      result: 'The code was CCC. Enter goes on to the next step.',
    });
  });

  test('counts only the player’s own answer as a move', () => {
    const { current } = solve(lesson()).session;
    expect(kindOf(current).movesOf(current)).toEqual(['CCC']);
  });
});

describe('a puzzle', () => {
  const puzzle = (answers = {}, level = 1) => knownPlayer(answers).deal({ type: 'puzzle', level });

  test('under way, missed and solved', () => {
    expect(screenOf(puzzle())).toEqual({
      status: 'playing',
      screen: 'board',
      caption: { title: 'Puzzle', shortTitle: 'Level 1', detail: 'Level 1', marks: 0 },
      showsEmptyRows: false,
      review: { page: 'reasons', isOpen: false },
      canShare: true,
      nextLabel: 'next-puzzle',
      message: {
        sentence:
          'Just one code fits every row. Black: right place. White: in the code, but elsewhere.',
        isSilent: true,
      },
      progress: 'One try',
      introduction:
        'A puzzle: name the one code that fits. ' +
        'Guess 1: BBA, 0 black, 1 white. Guess 2: DAB, 2 black, 0 white. Guess 3: BBC, 0 black, 0 white.',
      puzzle: { level: 1 },
    });
    expect(screenOf(miss(puzzle()))).toMatchObject({
      progress: expect.stringContaining('count'),
      review: { isOpen: true },
    });
    expect(screenOf(solve(puzzle()))).toEqual({
      status: 'won',
      screen: 'board',
      caption: { title: 'Puzzle', shortTitle: 'Level 1', detail: 'Level 1', marks: 1 },
      result: 'Solved, unaided. You are at level 1, with 1 of 3 marks. Enter deals the next.',
      showsEmptyRows: false,
      review: { page: 'reasons', isOpen: true },
      canShare: true,
      nextLabel: 'next-puzzle',
      win: {
        rank: 'unaided',
        heading: 'Solved',
        badges: [{ kind: 'unaided', label: 'Unaided' }],
        marks: 1,
        footnote: '2 more to reach the next level.',
      },
      message: {
        sentence: 'Solved, unaided. You are at level 1, with 1 of 3 marks. Enter deals the next.',
      },
      progress: 'One try',
      puzzle: { level: 1 },
    });
    const { current } = solve(puzzle()).session;
    expect(kindOf(current).movesOf(current)).toEqual([current.game.code]);
  });

  test('says how its solve counts', () => {
    expect(ending(solve(puzzle().hint()))).toEqual({
      result: 'Solved, assisted. You are at level 1, with 0 of 3 marks. Enter deals the next.',
      win: { rank: 'plain', heading: 'Solved', badges: [{ kind: 'plain', label: 'Assisted' }] },
    });
    expect(ending(solve(puzzle({ isPuzzleReplay: () => true })))).toEqual({
      result: 'Solved, unaided. A replay does not count. Enter deals the next.',
      win: { rank: 'plain', heading: 'Solved', badges: [{ kind: 'plain', label: 'Replay' }] },
    });
    expect(ending(solve(puzzle({ levelReachedBy: () => 2 }))).result).toBe(
      'Solved, unaided. You have reached level 2. Enter deals the next.',
    );
  });

  test('shows no marks below the player’s level, and none to go at the top', () => {
    expect(puzzle({ rung: () => ({ level: 2, marks: 1 }) }).view.caption.marks).toBeUndefined();
    const atTop = solve(puzzle({ rung: () => ({ level: 12, marks: 1 }) }, 12));
    expect(atTop.view.win.footnote).toBeUndefined();
  });

  test('on a lock leaves its result to the lock’s own panel', () => {
    expect(solve(puzzle({}, 9)).view.message.isSilent).toBe(true);
  });

  test('is shared once it is over, and its ID at any time', () => {
    expect(() => shared(puzzle())).toThrow('inish');
    expect(shared(solve(puzzle()))).toEqual([
      'Sidemind puzzle · level 1 · Solved, unaided',
      'Puzzle ID: SJVEX-M070D',
    ]);
    expect(copied(puzzle())).toBe('Copied the puzzle’s ID, SJVEX-M070D.');
  });

  test('of the day has the streak, unless it is played late', () => {
    const daily = (date?) =>
      solve(knownPlayer({ dailyPuzzleStreak: () => 3 }).deal({ type: 'daily-puzzle', date }));
    const today = daily();
    expect(screenOf(today).caption).toEqual({
      title: 'Daily puzzle',
      shortTitle: 'Daily',
      detail: 'Level 9',
    });
    expect(ending(today)).toEqual({
      result: 'Solved, unaided. Your daily streak is 3. The next daily comes at midnight.',
      win: {
        rank: 'unaided',
        heading: 'Solved',
        badges: [
          { kind: 'unaided', label: 'Unaided' },
          { kind: 'streak', label: '3-day streak' },
        ],
        footnote: 'The next daily comes at midnight.',
      },
    });
    expect(daily('2026-05-11').session.unrecordedPuzzles[0].daily).toBeUndefined();
  });
});

describe('a climb', () => {
  const climb = (answers = {}) => knownPlayer(answers).deal({ type: 'climb' });

  test('begins with its rules, and has its score in the footer', () => {
    expect(climb().notice).toBe(
      'Each puzzle that you solve takes you higher. One miss ends the climb. You have one skip.',
    );
    expect(screenOf(climb())).toEqual({
      status: 'playing',
      screen: 'board',
      caption: { title: 'Climb', detail: 'Level 1' },
      showsEmptyRows: false,
      review: { page: 'reasons', isOpen: false },
      canShare: true,
      nextLabel: 'next-puzzle',
      message: {
        sentence:
          'Just one code fits every row. Black: right place. White: in the code, but elsewhere.',
        isSilent: true,
      },
      progress: 'Solved: 0',
      introduction:
        'A puzzle: name the one code that fits. ' +
        'Guess 1: BBA, 0 black, 1 white. Guess 2: DAB, 2 black, 0 white. Guess 3: BBC, 0 black, 0 white.',
      puzzle: { level: 1 },
      climb: { canSkip: true },
    });
  });

  test('goes on after a solve or a skip', () => {
    expect(screenOf(solve(climb({ levelReachedBy: () => 2 })))).toEqual({
      status: 'won',
      screen: 'board',
      caption: { title: 'Climb', detail: 'Level 1' },
      result: 'Solved, unaided. Your score is 1, and your best is 1.',
      showsEmptyRows: false,
      review: { page: 'reasons', isOpen: true },
      canShare: true,
      nextLabel: 'next-puzzle',
      win: {
        rank: 'unaided',
        heading: 'Solved',
        badges: [
          { kind: 'streak', label: 'Solved: 1' },
          { kind: 'plain', label: 'Best: 1' },
        ],
        footnote: 'You have reached level 2.',
      },
      message: { sentence: 'Enter deals the next.' },
      progress: 'Solved: 1',
      introduction: 'Solved, unaided. Your score is 1, and your best is 1.',
      puzzle: { level: 1 },
      climb: { canSkip: true },
    });
    expect(ending(climb().deal({ type: 'next-game' }))).toEqual({
      result: 'The code was DAD. Your score is 0, and your best is 0.',
      win: {
        rank: 'plain',
        heading: 'Skipped',
        badges: [
          { kind: 'plain', label: 'Solved: 0' },
          { kind: 'plain', label: 'Best: 0' },
        ],
      },
    });
  });

  test('ends with the row that a wrong answer contradicts, or with Give up', () => {
    expect(screenOf(miss(climb()))).toEqual({
      status: 'gave-up',
      screen: 'board',
      caption: { title: 'Climb', detail: 'Level 1' },
      result: 'The climb is over. Your score is 0, and your best is 0.',
      showsEmptyRows: false,
      review: { page: 'reasons', isOpen: true },
      canShare: true,
      nextLabel: 'climb-new',
      win: {
        rank: 'plain',
        heading: 'Climb over',
        badges: [
          { kind: 'plain', label: 'Solved: 0' },
          { kind: 'plain', label: 'Best: 0' },
        ],
      },
      message: {
        sentence: 'With AAA, row 1 would get 1 black, 0 white.',
        rows: [0],
        offer: { type: 'reasons' },
      },
      progress: 'Solved: 0',
      introduction: 'The climb is over. Your score is 0, and your best is 0.',
      puzzle: { level: 1 },
      climb: { canSkip: true },
    });
    expect(screenOf(climb().play(GIVE_UP)).message).toEqual({
      sentence: 'Enter starts a new climb.',
    });
  });

  test.each([
    [0, 1, 'plain'],
    [1, 1, 'plain'],
    [1, 2, 'record'],
  ])('after a best of %i, a score of %i is %s', (best, score, kind) => {
    const you = knownPlayer();
    // The same puzzles come again, which the history would take for replays.
    you.world.climbResults = () => you.session.unrecordedPuzzles ?? [];
    for (const solves of [best, score]) {
      you.deal({ type: 'climb' });
      for (let i = 0; i < solves; i++) solve(you).deal({ type: 'climb' });
      you.play(GIVE_UP);
    }
    expect(you.view.win.badges[1].kind).toBe(kind);
  });
});
