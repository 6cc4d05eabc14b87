// Codes, clues and rows as people post them.
import { describe, expect, test } from 'vitest';
import { parseBoard, WBMIND } from '../../../../shared/rules/board.ts';
import { parseClue } from '../../../../shared/notation/clue.ts';
import { parseSymbols } from '../../../../shared/notation/symbols.ts';
import { likelySymbols, Notation } from '../../../../shared/notation/notation.ts';
import { splitCodes, splitRows } from '../../../../shared/notation/rows.ts';

const LETTERS = [...'ABCDEF'];
const COLOURS = 'Red,Blue,Green,Yellow';

function reread(symbols, code) {
  const notation = new Notation(WBMIND, symbols, code);
  return notation.write(notation.read(code));
}

function rowsOf(words, symbols) {
  return splitRows(words, parseSymbols(symbols)).map(({ guess, clue }) => {
    const { black, white } = parseClue(clue);
    return `${reread(symbols, guess)}=${black}/${white}`;
  });
}

describe('clues', () => {
  test.for([
    ['1 Black 0 White', 1, 0],
    ['0 bulls 1 cow', 0, 1],
    ['2 whites, 1 black', 1, 2],
    ['2 COWS', 0, 2],
    ['1bull', 1, 0],
    ['(one black peg and two white pegs).', 1, 2],
    ['no bulls, 3 cows', 0, 3],
    ['White: 2, Black: 1', 1, 2],
    ['B1 W2', 1, 2],
    ['black white white', 1, 2],
    ['none', 0, 0],
    ['"1/2",', 1, 2],
    ['۱/۲', 1, 2],
    ['\u200f١، ٢', 1, 2],
    ['३ black', 3, 0],
    ['２ white', 0, 2],
    ['⚫⚪⚪', 1, 2],
    ['+2-1', 2, 1],
    ['−1 +2', 2, 1],
    ['+-', 1, 1],
    ['+--.', 1, 2],
    ['-1', 0, 1],
    ['+2', 2, 0],
    ['1-2', 1, 2],
    ['-', 0, 0],
    ['BW--', 1, 1],
    ['➖➖➖➖', 0, 0],
  ])('%s', ([text, black, white]) => {
    expect(parseClue(text)).toEqual({ black, white });
  });

  test.for([
    ['1 black 2 bulls', 'counts the blacks twice'],
    ['black 1 white', 'each colour needs one number'],
    ['1 2 black white', 'each colour needs one number'],
    ['bulls', 'each colour needs one number'],
    ['2', 'does not say which colour'],
    ['1 red 2 white', 'is not a clue'],
    ['-1 black', 'is not a clue'],
    ['--', 'Write 0/0 or 0/2.'],
    ['-...', 'Write 0/0 or 0/1.'],
    ['12 black', 'is not a clue'],
  ])('%s is refused', ([text, cause]) => {
    expect(() => parseClue(text)).toThrow(cause);
  });
});

describe('--symbols', () => {
  test.for([
    ['1-6', '1 2 3 4 5 6'],
    ['1..6', '1 2 3 4 5 6'],
    ['[0–3]', '0 1 2 3'],
    ['8-10', '8 9 10'],
    ['A-H', 'A B C D E F G H'],
    ['a-c, x', 'a b c x'],
    ['[1,2,3]', '1 2 3'],
    ['{123}', '1 2 3'],
    ['cat,dog', 'cat dog'],
    ['+-*', '+ - *'],
  ])('%s is %s', ([typed, symbols]) => {
    expect(parseSymbols(typed)).toEqual(symbols.split(' '));
  });

  test.for([
    ['6-1', 'not a range of 2 to 10'],
    ['A-Z', 'not a range of 2 to 10'],
    ['A-Cx', 'Put commas between them'],
  ])('%s is refused', ([typed, cause]) => {
    expect(() => parseSymbols(typed)).toThrow(cause);
  });
});

describe('codes', () => {
  test.for([
    ['123456', '[2, 2, 1, 5]', '2215'],
    ['123456', "('2', '2', '1', '5')", '2215'],
    ['123456', '2-2-1-5', '2215'],
    ['123456', '۲،۲،۱،۵', '2215'],
    ['۱۲۳۴۵۶', '2215', '۲۲۱۵'],
    ['[0, 1, 2, 3, 4, 5, 6, 7, 8, 9]', '[0, 4, 2]', '042'],
    [COLOURS, 'red, RED, Yellow, blue', 'Red,Red,Yellow,Blue'],
    [COLOURS, '["Red", "Green", "Blue"]', 'Red,Green,Blue'],
    [COLOURS, 'red-green-blue', 'Red,Green,Blue'],
    [COLOURS, 'RedGreenBlue', 'Red,Green,Blue'],
    ["['Red', 'Blue', 'Green']", 'red green blue', 'Red,Green,Blue'],
    ['Red Blue Green', 'red green blue', 'Red,Green,Blue'],
    ['Light Blue, Blue, Red', 'light blue blue red', 'Light Blue,Blue,Red'],
    ['1,2,3,4,5,6,7,8,9,10', '10 1 ۱۰ 2', '10,1,10,2'],
    ['İnci,Mavi,Mor', 'İnci mavi inci', 'İnci,Mavi,İnci'],
    ['cat,dog,hen', 'dog,dog,cat', 'dog,dog,cat'],
    // In these, each character is a symbol.
    ['R,G,B', 'r,g,b', 'RGB'],
    ['()[]', '[()]', '[()]'],
    ['ab-', 'a-b-a', 'a-b-a'],
  ])('in %s, %s is %s', ([symbols, typed, written]) => {
    expect(reread(symbols, typed)).toBe(written);
  });

  test('a preset reads them too', () => {
    expect(new Notation(parseBoard('masterbrain')).read('[٢, ٢, ١, ٥]')).toBe('2215');
  });

  test.for([
    [COLOURS, 'Red Bleu Red', '“Bleu” is not one of the symbols Red,Blue,Green,Yellow.'],
    ['Red,Blue,red', 'Red,Red,Red', '--symbols has “red” twice'],
    ['1,2,11,12', '1112', 'more than one way'],
    ['123456', '22-5', '“-” is not one of the symbols'],
  ])('in %s, %s is refused', ([symbols, typed, cause]) => {
    expect(() => reread(symbols, typed)).toThrow(cause);
  });

  test('sentences, JSON and refusals use the names', () => {
    const notation = new Notation({ ...WBMIND, repeats: false }, COLOURS);
    const code = notation.read('yellow red green blue');
    expect(notation.write(`${code[0]} is in ${code}.`)).toBe('Yellow is in Yellow,Red,Green,Blue.');
    expect(JSON.parse(notation.writeJson({ code, [code[1]]: 1 }))).toEqual({
      code: 'Yellow,Red,Green,Blue',
      Red: 1,
    });
    expect(() => notation.read('red red green blue')).toThrow('Red is there twice');
  });

  test('symbols are suggested from the codes', () => {
    expect(likelySymbols(['[۲, ۲, ۱, ۵]'])[0]).toBe('123456');
    expect(likelySymbols(['Red,Blue,Red', 'Green,Red,Red'])).toContain('Red,Blue,Green');
  });
});

describe('words that a shell has split', () => {
  test.for([
    '2215=1 0 1234=0 1',
    '2215=1, 0 1234=0, 1',
    '[2, 2, 1, 5]=1 Black 0 White [1, 2, 3, 4]=0 bulls 1 cow',
    '2 2 1 5 = 1 black 1 2 3 4 = 1 white',
    '2215 = black 1, 1234 => white 1',
    '2215: 1b 1234 -> 1w',
  ])('%s', (line) => {
    const rows = ['2215=1/0', '1234=0/1'];
    expect(rowsOf(line.split(' '), '123456')).toEqual(rows);
  });

  test('several rows in one word', () => {
    for (const text of [
      '2215 = 1 black\r\n\r\n1234 = 1 white\n',
      '2215: 1 black\n1234: white: 1',
      '2215=1 black; 1234=1 white',
    ]) {
      expect(rowsOf([text], '123456')).toEqual(['2215=1/0', '1234=0/1']);
    }
  });

  test('a name that is also a colour of a clue goes to the code that needs it', () => {
    const words = 'Black White Red=1 black White Red Red=black 1 white 1 Red Red Black=0'.split(
      ' ',
    );
    expect(rowsOf(words, 'Black,White,Red')).toEqual([
      'Black,White,Red=1/0',
      'White,Red,Red=1/1',
      'Red,Red,Black=0/0',
    ]);
  });

  test.for([
    ['ABC ABD=1/0', '“ABC” is not GUESS=CLUE'],
    ['AABC=1/0 ABCD', '“ABCD” is not GUESS=CLUE'],
    ['AABC=B BBBB', '“BBBB” is not GUESS=CLUE'],
    ['AABC=1/0 ABCD ABCE=1/1', '“ABCD” is not GUESS=CLUE'],
    ['AABC=1=2', 'is not GUESS=CLUE'],
  ])('%s is refused', ([line, cause]) => {
    expect(() => splitRows(line.split(' '), LETTERS)).toThrow(cause);
  });

  test('two codes', () => {
    expect(splitCodes('[1, 2, 3] [3, 2, 1]'.split(' '), [...'123'])).toEqual([
      '[1, 2, 3]',
      '[3, 2, 1]',
    ]);
    expect(splitCodes(['Red,Red,Blue', 'red', 'blue', 'red'], parseSymbols(COLOURS))).toEqual([
      'Red,Red,Blue',
      'red blue red',
    ]);
    expect(() => splitCodes(['ABCD', 'ABCD', 'ABCD'], LETTERS)).toThrow(
      'not two codes of one length',
    );
  });
});
