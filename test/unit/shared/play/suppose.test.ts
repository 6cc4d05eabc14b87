import { expect, test } from 'vitest';
import { loadBoardTable, storeBoardTable } from '../../../../shared/play/board-kind.ts';
import { notesOf } from '../../../../shared/play/pencil.ts';
import { asIfKept } from '../../../../shared/play/suppose.ts';
import { idOf } from '../../../support/boards.ts';
import { player, sync } from '../../../support/world.ts';

const begun = () => player().start(idOf('ABBC')).guess('AAAA');
const supposing = (you = begun()) => you.play({ type: 'suppose' });
const firm = ({ view }) => notesOf(view.entry, view.board);
const shown = ({ view }) => notesOf(asIfKept(view.entry, view.board), view.board);
const stored = (you) => JSON.parse(JSON.stringify(storeBoardTable(you.session.current)));

/** Each note is a tool, a symbol and perhaps a position: "settle A 2". */
function noted(you, ...pencilled) {
  for (const [tool, symbol, position = 0] of pencilled.map((note) => note.split(' '))) {
    you.play({ type: 'use-tool', tool, symbol, position: Number(position) });
  }
  return you;
}

test.each([
  [['least-2 B'], [2, 4]],
  [['most-1 B'], [0, 1]],
  [['exactly-2 B'], [2, 2]],
  [
    ['in B', 'most-2 B'],
    [1, 2],
  ],
  [
    ['in B', 'most-2 B', 'most-2 B'],
    [1, 4],
  ],
  [
    ['exactly-2 B', 'exactly-2 B'],
    [0, 4],
  ],
  [
    ['out B', 'least-2 B'],
    [2, 4],
  ],
  [
    ['most-1 B', 'exactly-2 B'],
    [2, 2],
  ],
  [
    ['least-3 B', 'most-1 B'],
    [1, 1],
  ],
])('the counts %j leave %j', (pencilled, range) => {
  expect(firm(noted(begun(), ...pencilled)).counts.B).toEqual(range);
});

test('dropping a Suppose leaves the firm notes; keeping it makes its own firm; both undo', () => {
  const you = noted(begun(), 'out F');
  const before = firm(you);
  noted(supposing(you), 'settle A 1', 'least-2 B').play({ type: 'cross', symbol: 'E' });
  const during = shown(you);
  expect(during).toMatchObject({ positions: ['ABCD', 'A', 'ABCD', 'ABCD'], counts: { B: [2, 4] } });
  expect(firm(you)).toEqual(before);
  expect(shown(you.play({ type: 'drop-supposed' }))).toEqual(before);
  expect(shown(you.play({ type: 'undo' }))).toEqual(during);
  expect(firm(you.play({ type: 'keep-supposed' }))).toEqual(during);
  expect(firm(you.play({ type: 'undo' }))).toEqual(before);
  expect(you.play({ type: 'clear-notes' }).view.entry.supposed).toBeUndefined();
  expect(you.session.current.game.assisted).toBe(false);
});

test.each([
  [['settle A 1', 'out C'], 'A is not in position 2.'],
  [['strike A 1'], 'Position 2 is A.'],
  [['out A'], 'The code has at least 1 of A.'],
  [['in A'], 'A is not in the code.'],
  [['least-2 A'], 'The code has at most 1 of A.'],
  [['most-1 A'], 'The code has at least 2 of A.'],
  [['exactly-1 B'], 'The code has at least 2 of B.'],
  [['settle A 1', 'out C', 'settle D 1'], 'D is not in position 2.'],
  [['out C', 'in A', 'out C'], 'A is not in the code.'],
])('dropping %j offers: %s', (pencilled, opposite) => {
  const you = noted(supposing(noted(begun(), 'in B')), ...pencilled);
  expect(you.play({ type: 'drop-supposed' }).notice).toContain(opposite);
  // Once it is noted, the same thing cannot be supposed again.
  supposing(you.play({ type: 'note', fact: you.answer.notice.offer.fact }));
  expect(() => noted(you, ...pencilled)).toThrow(`You noted this before you supposed: ${opposite}`);
});

test('nothing is offered where the opposite is no single note', () => {
  for (const pencilled of [[], ['exactly-2 A']]) {
    const you = noted(supposing(), ...pencilled).play({ type: 'drop-supposed' });
    expect(you.notice).toBe('The dashed notes are rubbed out.');
    expect(you.answer.notice.offer).toBeUndefined();
  }
});

test('a Suppose outlasts a guess and is saved, and one that is off the board is refused', () => {
  const you = noted(supposing(), 'settle A 1', 'most-1 B').guess('BBBB');
  const data = stored(you);
  expect(data.entry.supposed).toHaveLength(2);
  expect(loadBoardTable(data).entry).toEqual(you.view.entry);
  data.entry.supposed[0].position = 4;
  expect(() => loadBoardTable(data)).toThrow('does not fit its board');
});

test('two computers share a Suppose, and what one drops does not come back', () => {
  const a = noted(supposing(), 'settle A 1');
  const b = begun();
  sync(a, b);
  sync(noted(a, 'out E'), noted(b, 'out D'));
  expect(a.view.entry.supposed.map(({ symbol }) => symbol)).toEqual(['A', 'D', 'E']);
  expect(b.view.entry.supposed).toEqual(a.view.entry.supposed);
  sync(noted(a, 'out D'), b);
  expect(b.view.entry.supposed).toHaveLength(2);
  sync(noted(supposing(a.play({ type: 'drop-supposed' })), 'in C'), b);
  expect(b.view.entry.supposed).toEqual([{ tool: 'in', symbol: 'C', position: 0 }]);
  sync(a, b.play({ type: 'keep-supposed' }));
  expect(a.view.entry.supposed).toBeUndefined();
  expect(firm(a).counts.C).toEqual([1, 4]);
});

test.each(['drop-supposed', 'keep-supposed'])(
  'what one computer adds to a Suppose outlives the other’s %s',
  (type) => {
    const a = noted(supposing(), 'settle A 1');
    const b = begun();
    sync(a, b);
    sync(a.play({ type }), noted(b, 'out F'));
    expect(a.view.entry.supposed.map(({ symbol }) => symbol)).toEqual(['A', 'F']);
    expect(b.view.entry.supposed).toEqual(a.view.entry.supposed);
    sync(a.play({ type }), b);
    expect(b.view.entry.supposed).toBeUndefined();
  },
);
