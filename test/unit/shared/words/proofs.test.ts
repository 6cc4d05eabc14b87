// The sentences of each technique, word for word. claims.test.ts checks their claims.
import { expect, test } from 'vitest';
import { parseRow } from '../../../../shared/rules/row-text.ts';
import { prove } from '../../../../shared/solver/proofs/proof.ts';
import { TECHNIQUES } from '../../../../shared/solver/proofs/techniques.ts';
import { linesOf, nudgeFor } from '../../../../shared/words/proofs.ts';
import { boardOf } from '../../../support/boards.ts';
import { textOf } from '../../../support/world.ts';

function told(board, text) {
  const rows = text.split(' ').map((row) => parseRow(board, row));
  return prove(board, rows).map((step) => {
    const lines = linesOf(board, rows, step);
    return { ...step, lines, text: lines.map(({ sentence }) => textOf(sentence)).join(' ') };
  });
}

/** A technique, a board, its rows, the number of a step, and what that step says. */
const GOLDEN = [
  [
    'add-rows',
    '3x4',
    'DCB=1/1 AAB=2/0 CCC=1/0',
    1,
    'Rows 2 and 3 share no letter and earn three squares, so D is out.',
  ],
  [
    'compare-rows',
    '3x4',
    'BDB=1/1 BDC=1/1',
    1,
    'Rows 1 and 2 differ only in position 3 and tie on blacks. So position 3 is not B or C.',
  ],
  [
    'compare-rows',
    '4x6',
    'BFED=0/2 AEEC=1/0 DEAD=0/2 ABBC=1/1',
    3,
    'Rows 2 and 4 match in positions 1 and 4, and tie on blacks. ' +
      'Row 2 has no black in the other positions. ' +
      'Then row 4 has none there either, so B is not in position 2 or 3.',
  ],
  [
    'compare-rows',
    '3x5',
    'CDA=1/1 CCD=1/0 BCD=2/0',
    1,
    'Rows 2 and 3 differ only in position 1 and row 3 has one more black. So position 1 is B.',
  ],
  [
    'compare-rows',
    '4x5',
    'EDAB=1/2 DDEB=3/0 EBEA=1/1',
    1,
    'Rows 1 and 2 match in positions 2 and 4, but row 2 leads by two on blacks. ' +
      'In the other positions, only two pegs of row 2 can be black. ' +
      'So positions 1 and 3 are D and E.',
  ],
  [
    'count-blacks',
    '4x5',
    'EDAB=1/2 DDEB=3/0 EBEA=1/1',
    2,
    'Position 3 gives row 3 its only black, so its other pegs are not black.',
  ],
  [
    'count-blacks',
    '4x5',
    'ABBA=0/3 EBBA=1/2',
    2,
    'Only one peg of row 2 can still earn its black, so position 1 is E.',
  ],
  [
    'count-blacks',
    '3x4',
    'CCA=1/1 CDD=0/2',
    1,
    'Row 2 has no blacks, so none of its pegs is in the right place.',
  ],
  [
    'count-squares',
    '3x4',
    'AAD=1/1 CDA=2/0',
    2,
    'Row 1’s two squares are taken by two As, so D is out.',
  ],
  [
    'count-squares',
    '3x4',
    'CCD=0/2 DCB=1/2',
    1,
    'Every peg of row 2 earned a square, so the code has B, C and D.',
  ],
  [
    'count-squares',
    '3x4',
    'ACC=2/0 BDA=1/1',
    1,
    'Without C, row 1 could earn only one square, so the code has C.',
  ],
  [
    'count-squares',
    '3x5',
    'CBB=2/0 ECC=1/0',
    1,
    'With two Cs, row 2 would earn at least two squares, so there is no second C.',
  ],
  ['empty-row', '3x4', 'AAB=0/0 CCB=0/0', 1, 'Row 1 earned no squares, so A and B are out.'],
  [
    'no-whites',
    '4x6',
    'DCDF=2/0 FAAF=0/2',
    2,
    'Row 1 has no whites and its F cannot be black, so F is out.',
  ],
  [
    'no-whites',
    '4x5',
    'ADCA=2/0 CEDA=3/0',
    2,
    'Row 2 has no whites and the code has E, so position 2 is E.',
  ],
  [
    'no-whites',
    '3x5',
    'CBB=2/0 ECC=1/0',
    2,
    'Row 2 has no whites and there is no second C to go elsewhere. ' +
      'So C is in position 2 or 3 or nowhere.',
  ],
  [
    'no-whites',
    '4x5',
    'DBEB=2/0 ADDB=0/1 CCDD=0/2',
    2,
    'Row 1 has no whites and only one of its Bs can be black. So there is no second B.',
  ],
  [
    'one-of',
    '3x5',
    'CCD=0/1 BEB=0/1 DBE=1/0',
    2,
    'By row 2, the code has exactly one of these: B and E. ' +
      'By row 3, the code has exactly one of these: D, B and E. ' +
      'Adding D to the list does not raise the count, so D is out.',
  ],
  [
    'one-of',
    '3x4',
    'ABB=0/1 AAA=1/0 BAD=1/1',
    2,
    'By row 1, the code has exactly one of these: A and B. ' +
      'By row 3, the code has exactly two of these: B, A and D. ' +
      'Adding D to the list raises the count by one, so the code has D.',
  ],
  [
    'one-of',
    '3x4',
    'ADC=0/2 BCA=0/1',
    1,
    'By row 2, the code has exactly one of these: B, C and A. ' +
      'By row 1, the code has exactly two of these: A, D and C. ' +
      'Swapping B for D raises the count by one, so the code has D, and B is out.',
  ],
  [
    'suppose',
    '4x5',
    'BDEE=1/1 DEED=1/2 EABD=2/1',
    2,
    'Suppose position 4 is not D. ' +
      'Only two pegs of row 3 can still earn its two blacks. ' +
      'So positions 1 and 2 are E and A. ' +
      'Then the code needs at least two Ds, but the notes allow only one. ' +
      'That cannot be, so position 4 is D.',
  ],
  [
    'suppose',
    '4x5',
    'EBBE=2/0 BEAC=1/0 EAEA=1/1',
    1,
    'Suppose the code has A. ' +
      'Row 2’s only square is taken by A, so B, C and E are out. ' +
      'Then no peg is left to give row 1 its two blacks. ' +
      'That cannot be, so A is out.',
  ],
  [
    'suppose',
    '4x6',
    'EBDB=1/0 BEFF=1/1 CFAA=0/3 DDBC=1/1',
    1,
    'Suppose the code has E. ' +
      'Row 1’s only square is taken by E, so B and D are out. ' +
      'Then row 4 could get only one square, from C, but it has two. ' +
      'That cannot be, so E is out.',
  ],
  [
    'suppose',
    '3x5',
    'DEA=2/0 CBE=0/2 DDB=1/0',
    1,
    'Suppose position 3 is B. ' +
      'Only two pegs of row 1 can still earn its two blacks. ' +
      'So positions 1 and 2 are D and E. ' +
      'Then row 3 would get two blacks from B and D, but it has only one. ' +
      'That cannot be, so position 3 is not B.',
  ],
  [
    'suppose',
    '4x5',
    'EEED=1/0 DDCA=1/1 CACC=1/0',
    1,
    'Suppose D is out. ' +
      'Only A and C can earn row 2’s two squares, so the code has A and C. ' +
      'Then row 3 would get two squares from A and C, but it has only one. ' +
      'That cannot be, so the code has D.',
  ],
  [
    'suppose',
    '4x6',
    'AEBB=2/0 FECA=1/1 EADD=1/1 DABA=1/1',
    1,
    'Suppose B is out. ' +
      'Only two pegs of row 1 can still earn its two blacks. ' +
      'So positions 1 and 2 are A and E. ' +
      'Then A and E would be in the code, and could not be black in row 3. ' +
      'So row 3 would get at least two whites, but it has only one. ' +
      'That cannot be, so the code has B.',
  ],
  [
    'suppose',
    '4x6',
    'DDCC=1/1 EDAB=1/2 FCFE=1/1 ADCD=1/1',
    1,
    'Suppose D is out. ' +
      'Only two Cs can earn row 1’s two squares, so the code has at least two Cs. ' +
      'Only A, B and E can earn row 2’s three squares, so the code has A, B and E. ' +
      'Then the code needs A, B, E and at least two Cs, but it has only four pegs. ' +
      'That cannot be, so the code has D.',
  ],
];

test.for(GOLDEN)('%s on %s, with %s', ([technique, size, rows, number, text]) => {
  expect(told(boardOf(size), rows)[number - 1]).toMatchObject({ technique, text });
});

test('every technique has golden sentences', () => {
  expect(new Set(GOLDEN.map(([technique]) => technique))).toEqual(new Set(TECHNIQUES));
});

test.for([
  [
    '4x6',
    'AABB=0/2 CCDD=2/0',
    'Rows 1 and 2 share no letter and earn four squares, so E and F are out.',
  ],
  [
    '6x10',
    'AABBCC=0/1 DDEEFF=1/1 GGHHII=2/1',
    'Rows 1, 2 and 3 share no letter and earn six squares, so J is out.',
  ],
])('on %s, %s opens by adding up the rows', ([size, rows, text]) => {
  expect(told(boardOf(size), rows)[0].text).toBe(text);
});

test('a lock of digits takes nine steps at most, and lists no codes', () => {
  const steps = told(
    boardOf('bulls-and-cows', { positions: 3 }),
    '408=0/2 730=0/1 024=1/1 491=0/1 642=1/0',
  );
  expect(steps.length).toBeLessThanOrEqual(9);
  expect(steps.map(({ technique }) => technique)).not.toContain('cases');
  expect(steps.at(-1).after.positions).toEqual(['0', '4', '5']);
});

test('the nudge names the technique and its rows, and the step lights the pegs that differ', () => {
  const [step] = told(boardOf('3x5'), 'CDA=1/1 CCD=1/0 BCD=2/0');
  expect(textOf(nudgeFor(step))).toBe(
    'Try “Compare rows” on rows 2 and 3. Hint again shows the step.',
  );
  expect(step.lines[0]).toMatchObject({ rows: [1, 2], pegs: [[0], [0]] });
});

test('nothing within a Suppose is written in the notes, but for its conclusion', () => {
  const [{ lines }] = told(boardOf('4x5'), 'EBBE=2/0 BEAC=1/0 EAEA=1/1');
  expect(lines.map(({ facts, supposed }) => [facts.length, supposed !== undefined])).toEqual([
    [0, true],
    [0, true],
    [0, true],
    [1, false],
  ]);
});
