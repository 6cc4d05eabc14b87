// A puzzle as people paste it gives the same rows as a clean one, or a refusal that names the row.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Notation } from '../../../../shared/notation/notation.ts';
import { cluesOf, inRow, splitRows } from '../../../../shared/notation/rows.ts';
import { parseSymbols } from '../../../../shared/notation/symbols.ts';
import { WBMIND } from '../../../../shared/rules/board.ts';

function read(words, symbolText = '1-6') {
  const symbols = parseSymbols(symbolText);
  const rows = splitRows([words].flat(), symbols);
  const notation = new Notation(WBMIND, symbolText, rows[0].guess);
  return cluesOf(rows, symbols).map(
    ({ black, white }, i) =>
      `${notation.write(inRow(i, () => notation.read(rows[i].guess)))}=${black}/${white}`,
  );
}

test.for([
  '1) 1234: 0/2\n2) 5612: 1/1',
  '1. 1234 = 0/2\r2. 5612 = 1/1',
  '#1 1234 -> 0/2\r\n#2 5612 → 1/1',
  'Guess 1: 1234, 0 black, 2 white\nGuess 2: 5612, 1 black, 1 white',
  'Versuch 1: 1 2 3 4: 0:2\nVersuch 2: 5 6 1 2: 1:1',
  '\ufeffMy puzzle\n\n1234\t0\t2\n\t\t\n5612\t1\t1\n3\t\t\nWhat is the code?',
  'No;Guess;Black;White\n1;1234;0;2\n2;5612;1;1\n;;;',
  '"1";"1234";"0";"2"\n"2";"5612";"1";"1"',
  'Guess,White,Black\n"1,2,3,4",2,0\n"5,6,1,2",1,1',
  '| # | Guess | Clue |\n|--:|:---|---|\n| 1 | `1234` | 0/2 |\n| 2 | **5612** | 1/1 |',
  '| Guess | Wrong place | Right place |\n| 1 2 3 4 | 2 | 0 |\n| 5 6 1 2 | 1 | 1 |',
  '- 1234 - 2 cows\n- 5612 - Black: 1, White: 1',
  '1 1234 0A2B\n2 5612 1A1B',
  '[1, 2, 3, 4] (0, 2)\n[5, 6, 1, 2] (1, 1)',
  ['1) 1234: 0/2', '2) 5612: 1/1'].join('\u2028'),
])('%j', (text) => {
  expect(read(text)).toEqual(['1234=0/2', '5612=1/1']);
});

test.for([
  [['1) 1234: 0/2', '2) 5612: 1/1']],
  ['1) 1234=0/2 2) 5612=1/1'.split(' ')],
  ['1. 1234: 0/2 2. 5612: 1/1'.split(' ')],
])('the arguments %j', ([words]) => {
  expect(read(words)).toEqual(['1234=0/2', '5612=1/1']);
});

test.for([
  ['1234 0/2\n5617 1/1', 'Row 2: “7” is not one of the symbols'],
  ['O234 0/2\n5612 1/1', 'Row 1: “O” is not one of the symbols'],
  ['1234 0//2\n5612 1/1', 'Row 1: “0//2” is not a clue'],
  ['1234 0/2\n5612', 'Row 2: “5612” is not GUESS=CLUE'],
  ['1234 0/2\n561 1/1', 'Row 2: '],
  ['1\t1\t2\t3\t4\t0\t2', 'Row 1: It is not clear where the code ends'],
  ['1234: 1/1\n5612: 2B', 'Row 2: “2B” counts bulls in some games and cows in others'],
  ['The clue is white, then black\n1234 2/0', 'Row 1: A line above names the whites first'],
  ['Nothing here', 'is not GUESS=CLUE'],
])('%j is refused', ([text, cause]) => {
  expect(() => read(text)).toThrow(cause);
});

describe('a random game', () => {
  const ALPHABETS = ['1-6', '0-9', 'A-H', 'RGBYWK', 'Red,Blue,Black,White', '🔴🟢🔵🟡'];
  const CLUES = [
    (black, white) => `${black}/${white}`,
    (black, white) => `(${black}, ${white})`,
    (black, white) => `${black}-${white}`,
    (black, white) => `${black}b${white}w`,
    (black, white) => `${black}A${white}B`,
    (black, white) => `+${black}-${white}`,
    (black, white) => `${white} cows and ${black} bulls`,
    (black, white) => `Black: ${black}, White: ${white}`,
    (black, white) => 'B'.repeat(black) + 'W'.repeat(white) || '-',
    (black, white) => '●'.repeat(black) + '○'.repeat(white) || 'none',
  ];
  const CODES = [
    (symbols) => symbols.join(symbols[0].length > 2 ? ',' : ''),
    (symbols) => symbols.join(' '),
    (symbols) => `[${symbols.join(', ')}]`,
  ];
  const ROWS = ['C=K', 'C = K', 'C: K', 'C -> K', 'C\tK', 'C;K', '| C | K |'];
  const LABELS = ['N) ', 'N. ', '#N ', 'Guess N: ', '(N) ', '* '];
  const OTHER_LINES = ['', ' ', ';;', '|---|---|', 'Guess\tClue', 'Puzzle of the day', 'Day 5'];

  const games = fc
    .record({
      alphabet: fc.constantFrom(...ALPHABETS),
      positions: fc.integer({ min: 3, max: 6 }),
      clue: fc.constantFrom(...CLUES),
      code: fc.constantFrom(...CODES),
      form: fc.constantFrom(...ROWS),
    })
    .chain(({ alphabet, positions, clue, code, form }) => {
      const symbol = fc.constantFrom(...parseSymbols(alphabet));
      const guess = fc.array(symbol, { minLength: positions, maxLength: positions });
      const row = fc.tuple(guess, fc.nat(2), fc.nat(1));
      return fc.array(row, { minLength: 1, maxLength: 5 }).map((rows) => ({
        alphabet,
        clean: rows.map(([symbols, black, white]) => `${CODES[0](symbols)}=${black}/${white}`),
        lines: rows.map(([symbols, black, white]) =>
          form.replace(/[CK]/g, (part) => (part === 'C' ? code(symbols) : clue(black, white))),
        ),
      }));
    });

  test('is read back from every notation', () => {
    const readsBack = fc.property(games, ({ alphabet, lines, clean }) => {
      expect(read(lines.join('\n'), alphabet)).toEqual(clean);
    });
    fc.assert(readsBack);
  });

  test('is not changed by labels, a header, empty rows or other line ends', () => {
    const extras = [LABELS, OTHER_LINES, ['\n', '\r\n', '\r']].map((all) =>
      fc.constantFrom(...all),
    );
    const isUnchanged = fc.property(games, ...extras, (game, label, other, end) => {
      const labelled = game.lines.map((line, i) => label.replace('N', i + 1) + line);
      const text = [other, ...labelled.flatMap((line) => [line, other])].join(end);
      expect(read(text, game.alphabet)).toEqual(game.clean);
    });
    fc.assert(isUnchanged);
  });
});
