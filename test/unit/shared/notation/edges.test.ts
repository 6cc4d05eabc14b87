// Each rule of the grammar, just inside and just outside its limits.
import { describe, expect, test } from 'vitest';
import { parseClue } from '../../../../shared/notation/clue.ts';
import { isHeading, rowsInLine, withoutLabel } from '../../../../shared/notation/line.ts';
import { likelySymbols, Notation } from '../../../../shared/notation/notation.ts';
import { cluesOf, splitCodes, splitRows } from '../../../../shared/notation/rows.ts';
import {
  charactersIn,
  charactersOf,
  indexOfSymbol,
  namesOf,
  parseSymbols,
  symbolsIn,
} from '../../../../shared/notation/symbols.ts';
import { WBMIND } from '../../../../shared/rules/board.ts';

const DIGITS = [...'123456'];
const LETTERS = [...'ABCDEF'];
const COLOURS = [...'RGBYWK'];
const NAMES = ['Red', 'Blue', 'Black'];

describe('a clue', () => {
  test.for([
    ['none black, one white', 0, 1],
    ['black(1)white(2)', 1, 2],
    ['(one)(black)', 1, 0],
    ['black-1 white-2', 1, 2],
    ['(1)(2)', 1, 2],
    ['1/2.', 1, 2],
    ['1b2w.', 1, 2],
    ['1b, 2w', 1, 2],
    ['B, W, W', 1, 2],
    ['..', 0, 0],
    ['--B', 1, 0],
  ])('%s', ([text, black, white]) => {
    expect(parseClue(text)).toEqual({ black, white });
  });

  test.for([
    '1 blackish',
    '1 nonblack',
    '1 black 1 whitish',
    '1 black 1 offwhite',
    '1 black 1 club',
    'b 1',
    'b c',
    'one',
    'almost none',
    'no ne',
    '.5 black',
    '1.b',
    '12',
    'x1',
    '1x',
  ])('%s is in no notation', (text) => {
    expect(() => parseClue(text)).toThrow(`“${text}” is not a clue. Write 2/1`);
  });

  test.for(['black whites', '1 black white 2'])('%s lacks a number for each colour', (text) => {
    expect(() => parseClue(text)).toThrow('each colour needs one number');
  });
});

describe('a lone 2B', () => {
  const whitesOf = (symbols, ...clues) =>
    cluesOf(
      clues.map((clue) => ({ clue })),
      symbols,
    ).map(({ white }) => white);

  test('is two whites beside a clue with an A, and else two blacks among letters', () => {
    expect(whitesOf(DIGITS, '2B', '1A')).toEqual([2, 0]);
    expect(whitesOf(LETTERS, '2B', '1 black')).toEqual([0, 0]);
    expect(whitesOf(['1', 'A'], '2B')).toEqual([0]);
    expect(whitesOf(['1', 'a1'], '2B')).toEqual([0]);
    expect(whitesOf(['1', '1a'], '2B')).toEqual([0]);
  });

  test('is refused among numbers, with both spellings', () => {
    expect(() => whitesOf(['9', '10'], '2B')).toThrow(
      'Write 2/0 for bulls (blacks), or 0/2 for cows',
    );
  });
});

describe('a label', () => {
  test.for([
    ['|  1234 0/2  |', DIGITS, '1234 0/2'],
    ['| | 1) 1234 0/2 |', DIGITS, '1234 0/2'],
    ['1234 0/2;', DIGITS, '1234 0/2'],
    ['\u200f1234\u200b 0/2', DIGITS, '1234 0/2'],
    ['3', DIGITS, ''],
    ['12', DIGITS, ''],
    ['A', LETTERS, 'A'],
    ['1 123 0/2', DIGITS, '123 0/2'],
    ['1 2 3 4 = 0/2', DIGITS, '1 2 3 4 = 0/2'],
    ['1 A B C D = 0/2', LETTERS, 'A B C D = 0/2'],
    ['1 A 1 B = 0/2', [...'1AB'], '1 A 1 B = 0/2'],
    ['1 = 0/2', LETTERS, '1 = 0/2'],
    ['* + - = 0/2', [...'*+-'], '* + - = 0/2'],
  ])('is taken off %j', ([line, symbols, rest]) => {
    expect(withoutLabel(line, symbols)).toBe(rest);
  });
});

test.for([
  ['1 2', DIGITS, false],
  ['Red Blue and more', ['Red', 'Blue', 'RedBlue'], false],
  ['A puzzle', LETTERS, true],
  ['Puzzle 123', DIGITS, true],
  ['7 tries', DIGITS, true],
  ['(789) what', DIGITS, false],
  ['xyz=9 or so', DIGITS, false],
  ['xyz ->  9 or so', DIGITS, false],
  ['black = right place', DIGITS, true],
])('whether %j is a heading', ([line, symbols, isOne]) => {
  expect(isHeading(line, symbols)).toBe(isOne);
});

describe('a line', () => {
  const read = (line, symbols) =>
    rowsInLine(line, symbols).map(({ guess, clue }) => `${guess} is ${clue}`);

  test.for([
    ['A B C D 1/2', LETTERS, ['A B C D is 1/2']],
    ['A,  B,  C  1 black', LETTERS, ['A,  B,  C is 1 black']],
    ['A\tB\tC\t1\t2', LETTERS, ['A B C is 1 2']],
    ['A B C BBW', LETTERS, ['A B C is BBW']],
    ['R B W 1/2', COLOURS, ['R B W is 1/2']],
    ['Red Blue Red 1/2', NAMES, ['Red Blue Red is 1/2']],
    ['1234  -  1/2', DIGITS, ['1234 is  1/2']],
    ['1234 - 1/2', DIGITS, ['1234 is 1/2']],
    ['1234 - 0', DIGITS, ['1234 is 0']],
    ['1234 - +', DIGITS, ['1234 is - +']],
    ['[1 2 3](1 2)', DIGITS, ['[1 2 3] is (1 2)']],
    ['1234  | =  | 1/2', DIGITS, ['1234 is 1/2']],
    ['R G B: Black: 1', COLOURS, ['R G B is Black: 1']],
    ['AABC=BBB', LETTERS, ['AABC is BBB']],
    ['123=1 2 4,5, 6=0', DIGITS, ['123 is 1 2', '4,5, 6 is 0']],
    ['1234=0 1 234=0', DIGITS, ['1234 is 0 1', '234 is 0']],
    ['1234=0 1 2 34=0', DIGITS, ['1234 is 0 1 2', '34 is 0']],
    ['123=1 2 3=0', DIGITS, ['123 is 1 2', '3 is 0']],
  ])('%j has its rows', ([line, symbols, rows]) => {
    expect(read(line, symbols)).toEqual(rows);
  });

  test.for([
    ['A B C D', LETTERS],
    ['1 2 3 black', DIGITS],
    ['R G B  W W', COLOURS],
    ['R G B W B W', [...'RGB']],
  ])('%j does not show where its code ends', ([line, symbols]) => {
    expect(() => read(line, symbols)).toThrow('not clear where the code ends');
  });

  test('with no clue between two codes is quoted that far', () => {
    expect(() => read('AABC=ABCD=1/2', LETTERS)).toThrow('“AABC=ABCD=” is not GUESS=CLUE');
  });
});

describe('a pasted text', () => {
  const guesses = (...words) => splitRows(words, DIGITS).map(({ guess }) => guess);
  const orderUnder = (...headings) =>
    splitRows([[...headings, '1234 1/2'].join('\n')], DIGITS)[0].whitesFirst;

  test('may come as one argument for each line, or for each word', () => {
    expect(guesses('1234 1/2', ' 5612  1 black')).toEqual(['1234', '5612']);
    expect(guesses('1 2 3 4', '=', '1 black')).toEqual(['1 2 3 4']);
    expect(guesses('1 2 3 4', '= 1 black')).toEqual(['1 2 3 4']);
    expect(guesses('1234 =', '1 black')).toEqual(['1234']);
    expect(guesses()).toEqual([]);
  });

  test('is refused if it has no row, or a line of over 2,000 characters', () => {
    expect(() => guesses(' no', 'rows ')).toThrow('“no rows” is not');
    expect(guesses('1234 1/2'.padEnd(2000))).toEqual(['1234']);
    expect(() => guesses('1234 1/2'.padEnd(2001))).toThrow('is too long');
  });

  test.for([
    [['Guess;"W";"B"'], 'columns'],
    [['Guess;White;Black', 'Good luck'], 'columns'],
    [['Guess;White;Black', 'Guess;Black;White'], undefined],
    [['Guess;White;Black', 'Black is good'], 'columns'],
    [['Guess;White;Black', 'White is less so'], 'columns'],
    [['Only blacks count'], undefined],
    [['White;Black'], undefined],
    [['Whites, blacks'], 'prose'],
    [['whites/blacks'], 'prose'],
    [['Guess, then the white ones, black'], 'prose'],
    [['Guess;White;Black', 'Black then white'], undefined],
  ])('under %j has its whites first: %s', ([headings, order]) => {
    expect(orderUnder(...headings)).toBe(order);
  });

  test('is told both spellings if prose has the whites first', () => {
    expect(() => cluesOf([{ clue: '1/2', whitesFirst: 'prose' }], DIGITS)).toThrow(
      'Write 1b2w or 1w2b.',
    );
  });

  test('of two words is two codes, whatever their lengths', () => {
    expect(splitCodes(['123', '12345'], DIGITS)).toEqual(['123', '12345']);
    expect(() => splitCodes(['1', '2', '3'], DIGITS)).toThrow('“1 2 3” is not two codes');
  });
});

describe('symbols', () => {
  test.for([
    [' 1-2 ', '1 2'],
    ['10-12', '10 11 12'],
    ['(123)', '1 2 3'],
    ['(12)3', '( 1 2 ) 3'],
    ['1(23)', '1 ( 2 3 )'],
    ['"ab"', '" a b "'],
    ['abc,', 'a b c'],
    ['+-1', '+ - 1'],
    ['1-+', '1 - +'],
    ['a、b', 'a b'],
    ['cat,,dog,', 'cat dog'],
  ])('%j are %s', ([typed, symbols]) => {
    expect(parseSymbols(typed)).toEqual(symbols.split(' '));
  });

  test.for([
    ['xA-C', 'Put commas between them'],
    ['1-A', 'not a range'],
    ['A-1', 'not a range'],
  ])('%j are refused', ([typed, cause]) => {
    expect(() => parseSymbols(typed)).toThrow(cause);
  });

  test('keep an apostrophe inside a name, and single spaces', () => {
    expect(namesOf("'cat’s  eye', o'9, (a)(b)")).toEqual(['cat’s eye', "o'9", 'a b']);
  });

  test('are read from the first thousand characters only', () => {
    expect(charactersOf('a'.repeat(1001))).toHaveLength(1000);
    expect(namesOf('a,'.repeat(501))).toHaveLength(500);
    expect(parseSymbols(`${' '.repeat(1000)}ab`)).toEqual([]);
  });

  test.for([
    ['1/2/3', '123'],
    ['1-2', '1-2'],
    ['1-2-3-', '1-2-3-'],
    ['1-234', '1-234'],
  ])('in %s are %s', ([typed, characters]) => {
    expect(charactersIn(typed).join('')).toBe(characters);
  });

  test('match exactly before they match in another case', () => {
    expect(['a', 'A', 'b'].map((typed) => indexOfSymbol(typed, [...'aAB']))).toEqual([0, 1, 2]);
  });

  test('that are names may be joined by dashes, and have them inside', () => {
    expect(symbolsIn('red -- off-white', ['Red', 'Off-White'])).toEqual(['red', 'off-white']);
    expect(symbolsIn('redred', ['Red', 'Darkred'])).toEqual(['red', 'red']);
  });

  test.for([
    ['a=b', undefined, 'cannot be “=”'],
    [`a,${'b'.repeat(33)}`, undefined, 'too long to be a symbol'],
    ['a,A,bc', undefined, '“A” twice'],
    ['a,bc', 'x', '“x” is not one of the symbols'],
    ['1-10', 'x', '“x” is not one of the symbols'],
    ['0,1-10', 'x,1,2', 'not 11'],
  ])('%s with the code %s are refused', ([symbols, sample, cause]) => {
    expect(() => new Notation(WBMIND, symbols, sample)).toThrow(cause);
  });

  test('get one stand-in each, and a board without them is written as it is', () => {
    expect(new Notation(WBMIND, `a,${'b'.repeat(32)}`).board.alphabet).toHaveLength(2);
    expect(new Notation(WBMIND).write('ABCD \ue000')).toBe('ABCD \ue000');
  });

  test('are suggested from the usual sets that have them all, or else as they were used', () => {
    expect(likelySymbols(['abg', 'bah'])).toEqual(['ABCDEFGH', 'ABCDEFGHIJ', 'ABGH', 'abg,bah']);
  });
});
