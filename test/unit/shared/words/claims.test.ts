// What a sentence literally says must be true. test/thorough checks thousands more.
import { expect, test } from 'vitest';
import { readCatalogue } from '../../../../build/catalogue.ts';
import { inEnglish } from '../../../../shared/base/catalogue.ts';
import { sentence } from '../../../../shared/base/sentence.ts';
import { parseRow } from '../../../../shared/rules/row-text.ts';
import { least } from '../../../../shared/rules/notes.ts';
import { squaresOfPegs, score } from '../../../../shared/rules/score.ts';
import { wrongNoteSentence } from '../../../../shared/words/coaching.ts';
import { allCodes, boardOf } from '../../../support/boards.ts';
import { copies, falseSentence } from '../../../support/claims.ts';
import { faultsInHints, faultsInProof, gamePosition } from '../../../support/proof-texts.ts';
import { seeded } from '../../../support/random.ts';

const LOCK = boardOf('bulls-and-cows', { positions: 3 });

function positionOf(size, text) {
  const board = size === 'lock' ? LOCK : boardOf(size);
  return { board, rows: text.split(' ').map((row) => parseRow(board, row)) };
}

/** Between them, their proofs use every message. A new message needs a position here. */
const POSITIONS = [
  ['5x5', 'CCCDA=2/1 CACBE=2/2 CEDAC=2/1 CCBDC=3/1'],
  ['4x6', 'DCAF=1/1 AFCC=1/1 CCBF=1/1 ECBA=1/1'],
  ['3x7', 'BBG=0/1 DDC=1/0 EDC=1/1 AFG=0/1 FFG=0/1'],
  ['6x3', 'CCBCBB=2/1 CBAAAC=3/3 CBAAAA=2/3'],
  ['4x6', 'CACF=1/1 CCBB=1/1 DCBE=2/0 BACE=2/0'],
  ['lock', '207=0/1 061=0/1 765=0/0 459=0/2'],
  ['3x4', 'CCC=1/0 CAD=1/0'],
  ['lock', '804=0/1 795=0/1 687=0/1 965=0/1 730=1/0'],
  ['4x5', 'DCAC=1/1 DCBE=0/3 ECCD=2/0'],
  ['4x6', 'FEEB=2/1 BBAF=1/0 CEFD=2/1'],
  ['6x2', 'BABBBB=3/2 ABBBAB=2/4'],
  ['6x3', 'BBBCCA=1/3 BCBBAB=2/1'],
  ['4x4', 'DACA=0/1 DACD=0/1'],
];

test('every message of a proof is read for its claim, and is true', () => {
  const printed = new Set();
  expect(POSITIONS.flatMap((each) => faultsInProof(positionOf(...each), printed))).toEqual([]);
  const ids = readCatalogue('en').match(/^(fact|reason|break|proof)-[\w-]+/gm);
  expect(ids.filter((id) => !printed.has(id))).toEqual([]);
});

test('the proofs and hints of games under way are true', () => {
  const random = seeded('claims');
  const positions = Array.from({ length: 200 }, () => gamePosition(random));
  expect(positions.flatMap((each) => faultsInProof(each))).toEqual([]);
  expect(positions.slice(0, 30).flatMap((each) => faultsInHints(each))).toEqual([]);
});

test.for([
  ['So the code has at least two Cs.', undefined],
  ['So the code has two Cs.', 'it is false of CCC'],
  ['So position 1 is C.', 'it is false of ACC'],
  ['So A is out.', 'it is false of ACC'],
  ['Row 1 has no blacks.', 'it is false'],
  ['So the code has a few Cs.', 'no claim is known for these words'],
])('the reader judges “%s”', ([text, fault]) => {
  const { board, rows } = positionOf('3x3', 'CCB=1/1');
  const known = ['ACC', 'CCC'];
  const lines = [{ text, rows: [] }];
  expect(falseSentence(board, rows, known, lines)).toBe(fault && `“${text}”: ${fault}`);
});

test('a wrong note is quoted as it was made', () => {
  expect(inEnglish(wrongNoteSentence(least('C', 2), true))).toContain('has at least two Cs,');
});

/** Words from a lesson, and what they claim of any code, row and clue. */
const LESSONS = [
  [
    'empty-row',
    'If the box is empty, none of that row’s letters is in the code.',
    (code, guess, { black, white }) =>
      black + white > 0 || [...guess].every((peg) => !code.includes(peg)),
  ],
  [
    'count-blacks',
    'in a row with no blacks, every letter is in the wrong place.',
    (code, guess, { black }) => black > 0 || [...guess].every((peg, i) => peg !== code[i]),
  ],
  [
    'count-squares',
    'The code has no match left for the others.',
    (code, guess) => {
      const squares = squaresOfPegs(code, guess, 'standard');
      const earners = [...guess].filter((_, i) => squares[i] !== 'blank');
      return [...guess].every(
        (peg, i) => squares[i] !== 'blank' || copies(code, peg) === copies(earners, peg),
      );
    },
  ],
  [
    'no-whites',
    'if a letter is in that row just once, it is either in its right place or out.',
    (code, guess, { white }) =>
      white > 0 ||
      [...guess].every(
        (peg, i) => copies(guess, peg) > 1 || code[i] === peg || !code.includes(peg),
      ),
  ],
];

test.for(LESSONS)('the lesson %s is true with repeats too', ([technique, words, claim]) => {
  expect(inEnglish(sentence(`lesson-${technique}`))).toContain(words);
  const codes = allCodes(boardOf('3x4'));
  const isFalseOf = (code) =>
    codes.some((guess) => !claim(code, guess, score(code, guess, 'standard')));
  expect(codes.filter(isFalseOf)).toEqual([]);
});
