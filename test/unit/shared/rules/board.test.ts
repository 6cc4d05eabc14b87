import { describe, expect, test } from 'vitest';
import {
  boardRefusal,
  describeBoard,
  parseBoard,
  symbolNoun,
  WBMIND,
} from '../../../../shared/rules/board.ts';
import { parseCode, symbolRefusal } from '../../../../shared/rules/code.ts';
import { resultHeading } from '../../../../shared/rules/game.ts';
import { parseGameId } from '../../../../shared/rules/game-id.ts';
import { formatId } from '../../../../shared/rules/id-text.ts';
import {
  factsBeyond,
  is,
  isNot,
  isOut,
  least,
  most,
  openNotes,
} from '../../../../shared/rules/notes.ts';
import { parsePuzzleId, puzzleOf, shuffled } from '../../../../shared/rules/puzzle-id.ts';
import { combineRecords } from '../../../../shared/rules/records.ts';
import { parseRow } from '../../../../shared/rules/row-text.ts';
import { describeClue, rowSentence, squaresOfPegs } from '../../../../shared/rules/score.ts';
import { climbsIn } from '../../../../shared/rules/climbs.ts';
import { boardOf, idOf } from '../../../support/boards.ts';
import { givenUp, lost, march, solved, won } from '../../../support/records.ts';
import { textOf } from '../../../support/world.ts';

describe('a board', () => {
  test.each([
    ['wbmind-8', { clues: '1994' }, 'WBMind A–H, 1994 clues'],
    ['bulls-and-cows', {}, 'Bulls and Cows 0–9'],
    ['5x8', {}, 'Custom 5×8 A–H, 10 tries'],
    [' 5×8 ', { repeats: false }, 'Custom 5×8 A–H, 10 tries, no repeats'],
  ])('%s with %j is called %s', (name, changes, fullName) => {
    expect(describeBoard(boardOf(name, changes))).toBe(fullName);
  });

  test.each([
    [{ positions: 2 }, /3 to 6.*2/],
    [{ symbols: 11 }, /2 to 10.*11/],
    [{ tries: 4.5 }, /4 to 15.*4\.5/],
    [{ symbols: 3, repeats: false }, /4 positions/],
  ])('with %j is refused', (changes, cause) => {
    expect(textOf(boardRefusal({ ...WBMIND, ...changes }))).toMatch(cause);
  });

  test.each([
    ['12x8', '3 to 6'],
    ['a5x8', 'Use wbmind, wbmind-7, '],
    ['5x8a', 'There is no board'],
  ])('is not %s', (text, cause) => {
    expect(() => parseBoard(text)).toThrow(cause);
  });

  test('has letters or digits, one to a position', () => {
    expect([WBMIND, boardOf('masterbrain')].map(symbolNoun)).toEqual(['letter', 'digit']);
    expect(symbolRefusal(WBMIND, 'AB')).toBeDefined();
    expect(parseCode(boardOf('wbmind-10'), 'İİAB')).toBe('IIAB');
    expect(() => parseRow(WBMIND, 'AABC=1/20')).toThrow('not GUESS=CLUE');
  });
});

test('rows and endings are put into words', () => {
  const clue = { black: 2, white: 1 };
  expect(describeClue(clue)).toBe('2 black, 1 white');
  expect(textOf(rowSentence({ guess: 'ABCD', clue }, 1))).toBe('Guess 2: ABCD, 2 black, 1 white');
  expect(['won', 'lost'].map((status) => textOf(resultHeading(status, 4)))).toEqual([
    'Cracked in 4',
    'Out of tries',
  ]);
  expect(squaresOfPegs('ABBC', 'BBDD', '1994')).toEqual(['blank', 'black', 'blank', 'blank']);
});

test('the facts beyond some notes are each given once', () => {
  const before = { ...openNotes(boardOf('3x4')), positions: ['A', 'ABCD', 'ABCD'] };
  const counts = { A: [1, 3], B: [0, 2], C: [0, 3], D: [0, 0] };
  expect(factsBeyond(before, { positions: ['A', 'B', 'AC'], counts })).toEqual([
    is('B', 1),
    isNot('B', 2),
    least('A', 1),
    most('B', 2),
    most('D', 0),
  ]);
  expect([most('A', 0), least('A', 0)].map(isOut)).toEqual([true, false]);
});

describe('an ID', () => {
  const first = idOf('ABBC');
  const second = idOf('FACE');
  const undashed = (id) => id.replace('-', '');

  test.each([
    [`${first} and not ${undashed(second)}`, 'ABBC'],
    [`${undashed(first)} or rather ${undashed(second)}`, 'FACE'],
    [`${first}, well-done`, 'ABBC'],
  ])('in “%s” is that of %s', (text, code) => {
    expect(parseGameId(text).code).toBe(code);
  });

  test.each([`play x${first} now`, `play ${first}x now`, `${'. '.repeat(5000)}${first}`])(
    'is not found inside a longer word, or far into a long text: case %#',
    (text) => {
      expect(() => parseGameId(text)).toThrow('ID');
    },
  );

  test('of a game holds a legal board, and one of its codes', () => {
    const boards = Array.from({ length: 3000 }, (_, body) => {
      try {
        return [parseGameId(formatId(body, 8))];
      } catch {
        return [];
      }
    }).flat();
    expect(boards.length).toBeLessThan(100);
    expect(boards.filter(({ board }) => boardRefusal(board))).toEqual([]);
  });

  test('of a puzzle holds a level that exists, and rows that differ and leave a try', () => {
    expect(() => parsePuzzleId(formatId(12, 10))).toThrow('typo');
    expect(parsePuzzleId(puzzleOf(8, 1, 0b11111).id).guesses).toHaveLength(5);
    expect(() => parsePuzzleId(puzzleOf(8, 1, 0b111111).id)).toThrow('typo');
    const tiny = Array.from({ length: 200 }, (_, seed) => puzzleOf(1, seed, 0b111));
    const givenAway = tiny.find(({ code, guesses }) => guesses.includes(code));
    expect(() => parsePuzzleId(givenAway.id)).toThrow('typo');
  });

  test('of a shuffled puzzle is shuffled no further', () => {
    const once = shuffled(puzzleOf(8, 1, 0b111));
    expect(shuffled(once)).toEqual(once);
  });
});

test('a win is assisted if another copy had shown the code by then', () => {
  const isAssisted = (...copies) => combineRecords(copies).assisted;
  expect(isAssisted(won('a', 3, march(2)), lost('a', march(2)))).toBe(true);
  expect(isAssisted(won('a', 3, march(2)), lost('a', march(3)))).toBe(false);
  expect(isAssisted(lost('a', march(2)), givenUp('a', march(1)))).toBe(false);
});

test('the climb that was played last comes first', () => {
  const step = (id, day) => solved(day, march(day), { climb: { id, step: 0 } });
  const results = [step('old', 1), solved(9, march(9)), step('new', 2)];
  expect(climbsIn(results).map(({ id }) => id)).toEqual(['new', 'old']);
});
