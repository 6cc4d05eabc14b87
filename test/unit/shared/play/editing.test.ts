// The edges of editing a row and its notes.
import { describe, expect, test } from 'vitest';
import { warning } from '../../../../shared/play/answer.ts';
import { loadBoardTable, storeBoardTable } from '../../../../shared/play/board-kind.ts';
import { addActiveTime } from '../../../../shared/play/move.ts';
import { countToolsFor, notesOf } from '../../../../shared/play/pencil.ts';
import { is, isNot, least, most } from '../../../../shared/rules/notes.ts';
import { boardOf, idOf } from '../../../support/boards.ts';
import { player } from '../../../support/world.ts';

const game = (settings = {}) => player(settings).start(idOf('ABBC'));
const notes = ({ view }) => notesOf(view.entry, view.board);

/** Each stroke is a tool, a symbol and perhaps a position: "settle A 2". */
function noted(you, ...strokes) {
  for (const [tool, symbol, position = 0] of strokes.map((each) => each.split(' '))) {
    you.play({ type: 'use-tool', tool, symbol, position: Number(position) });
  }
  return you;
}
const supposed = ({ view }) =>
  view.entry.supposed.map(({ tool, symbol, position }) => `${tool} ${symbol} ${position}`);

describe('the row', () => {
  test('takes a dropped peg, and loses one that is dragged off, with its hold', () => {
    const you = game().type('ABC');
    you.play({ type: 'hold', position: 0 }).play({ type: 'hold', position: 1 });
    expect(you.play({ type: 'drop', symbol: 'F', position: 1 }).row).toBe('A[F]C_');
    expect(you.view.entry.held).toEqual([0, 1]);
    expect(you.play({ type: 'remove', position: 1 }).row).toBe('A[_]C_');
    expect(you.view.entry.held).toEqual([0]);
  });

  test('is erased back to its first position, and no further', () => {
    const you = game().type('A').play({ type: 'erase' });
    expect(you.row).toBe('[_]___');
    expect(you.play({ type: 'erase' }).row).toBe('[_]___');
  });

  test('has no fifth position', () => {
    expect(() => game().play({ type: 'select', position: 4 })).toThrow('4 positions');
  });

  test('is held back after two keys that are not on the board, but not after one', () => {
    const typed = (strays) => game().type('FACE').play({ type: 'submit', strays });
    expect(typed(1).view.rows).toHaveLength(1);
    expect(typed(2).view.rows).toHaveLength(0);
    expect(typed(2).notice).toMatch(/2 keys.*FACE/);
  });

  test('with the coach on, names the row that rules it out', () => {
    expect(game({ coach: true }).guess('FFFF', 'FACE').answer.notice.rows).toEqual([0]);
  });

  test('gets the code that the notes have settled, if it is empty, and Undo takes that back', () => {
    const settled = (...more) => noted(game(), 'settle A 0', 'settle B 1', 'settle B 2', ...more);
    const you = settled('settle C 3').play({ type: 'submit' });
    expect([you.row, you.view.rows]).toEqual(['[A]BBC', []]);
    expect(you.play({ type: 'undo' }).row).toBe('[_]___');
    expect(notes(you.play({ type: 'undo' })).positions[3]).toBe('ABCDEF');
    expect(() => settled().play({ type: 'submit' })).toThrow('empty');
    expect(() => settled('settle C 3').type('F').play({ type: 'submit' })).toThrow('empty');
  });

  test('remembers 200 edits, and redoes them in order', () => {
    const you = game();
    for (let i = 0; i < 201; i++) you.play({ type: 'step', by: 1 });
    for (let i = 0; i < 200; i++) you.play({ type: 'undo' });
    expect(() => you.play({ type: 'undo' })).toThrow('undo');
    you.play({ type: 'redo' }).play({ type: 'redo' }).play({ type: 'undo' });
    expect(you.play({ type: 'undo' }).row).toBe('[A]___');
  });
});

describe('notes', () => {
  test('offer only the counts that say something on the board', () => {
    expect(countToolsFor(boardOf('bulls-and-cows'))).toEqual([]);
    expect(countToolsFor(boardOf('3x4')).at(-1)).toBe('most-2');
    expect(() => noted(player().start(idOf('ABC', '3x4')), 'least-3 A')).toThrow('board');
  });

  test('take back just the limit that a count had set', () => {
    expect(noted(game(), 'least-1 A', 'most-2 A', 'least-1 A').view.entry.counts).toEqual({
      A: [0, 2],
    });
    expect(noted(game(), 'most-2 A', 'most-2 A').view.entry.counts).toEqual({});
    expect(noted(game(), 'settle A 1', 'settle A 1').view.entry.struck).toEqual(['', '', '', '']);
  });

  test('cannot strike a symbol that is out', () => {
    expect(() => noted(game(), 'out A', 'strike A 1')).toThrow('A is noted as out');
  });

  test('of one position are cleared, and during a Suppose only its own', () => {
    const clear = { type: 'clear-position-notes', position: 1 };
    const you = noted(game(), 'strike A 0', 'strike A 1');
    noted(you.play({ type: 'suppose' }), 'settle B 1', 'strike C 2', 'in D').play(clear);
    expect([supposed(you), you.view.entry.struck[1]]).toEqual([['strike C 2', 'in D 0'], 'A']);
    expect(supposed(you.play({ ...clear, position: 0 }))).toEqual(['strike C 2', 'in D 0']);
    expect(you.play({ type: 'drop-supposed' }).play(clear).view.entry.struck).toEqual([
      'A',
      '',
      '',
      '',
    ]);
  });
});

describe('a Suppose', () => {
  const supposing = (you = game()) => you.play({ type: 'suppose' });

  test.each([
    ['settle A 1', 'settle B 1', true],
    ['settle A 1', 'settle A 2', false],
    ['settle A 1', 'strike B 1', false],
    ['strike B 1', 'settle A 1', false],
    ['strike A 1', 'settle A 1', true],
    ['strike A 1', 'strike A 2', false],
    ['strike A 0', 'out A 0', false],
    ['in A 0', 'out A 0', true],
    ['in A 0', 'out B 0', false],
    ['least-2 A 0', 'most-2 A 0', false],
    ['least-2 A 0', 'most-1 A 0', true],
    ['least-1 A 0', 'least-2 A 0', true],
    ['most-1 A 0', 'most-2 A 0', true],
  ])('with %s and then %s keeps only the second: %s', (first, second, isReplaced) => {
    const expected = isReplaced ? [second, 'in F 0'] : [first, 'in F 0', second];
    expect(supposed(noted(supposing(), first, 'in F', second))).toEqual(expected);
  });

  test('cannot go against a firm note', () => {
    expect(() => noted(supposing(noted(game(), 'out A')), 'in A')).toThrow('A is not in the code');
  });

  test('becomes firm when it is kept, and says so', () => {
    const you = noted(supposing(), 'strike A 1', 'most-1 B');
    expect(you.notice).toBeUndefined();
    you.play({ type: 'keep-supposed' });
    expect([notes(you).positions[1], notes(you).counts.B]).toEqual(['BCDEF', [0, 1]]);
    expect(you.notice).toBe('The dashed notes are now firm.');
    expect(you.play({ type: 'keep-supposed' }).notice).toBeUndefined();
    expect(you.play({ type: 'drop-supposed' }).notice).toBeUndefined();
  });

  test('offers the opposite of its first note when it is dropped', () => {
    const you = noted(supposing(), 'strike A 1').play({ type: 'drop-supposed' });
    expect(you.answer.notice.offer).toEqual({ type: 'note', fact: is('A', 1) });
  });
});

describe('a hint', () => {
  test.each([
    ['settle F 1', is('F', 1)],
    ['strike B 1', isNot('B', 1)],
    ['out B', most('B', 0)],
    ['least-3 B', least('B', 3)],
  ])('rubs out the wrong note %s, and no other', (stroke, erase) => {
    const others = ['strike E 0', 'in A'];
    expect(notes(noted(game(), stroke, ...others).hint({ erase }))).toEqual(
      notes(noted(game(), ...others)),
    );
  });

  test.each([isNot('A', 4), least('A', 5), is('Z', 0)])('cannot note %j', (fact) => {
    expect(() => game().hint({ note: [fact] })).toThrow('board');
  });

  test('can note as many copies as there are positions', () => {
    expect(notes(game().hint({ note: [least('A', 4)] })).counts.A).toEqual([4, 4]);
  });

  test.each([{ game: 'another' }, { rows: 1 }])('that was for %j is dropped', (stale) => {
    expect(game().hint(stale).session.current.game.assisted).toBe(false);
  });
});

test.each([
  { row: [null, null, null] },
  { row: ['A', null, null, 'Z'] },
  { struck: ['', '', ''] },
  { cursor: 4 },
  { held: [0, 4] },
  { counts: { A: [2, 1] } },
  { counts: { A: [1, 5] } },
])('a stored entry with %j is refused', (changes) => {
  const stored = storeBoardTable(game().session.current);
  const entry = { ...stored.entry, counts: { A: [4, 4] } };
  expect(loadBoardTable({ ...stored, entry }).entry).toEqual(entry);
  expect(() => loadBoardTable({ ...stored, entry: { ...entry, ...changes } })).toThrow('not fit');
});

test('time counts only while a game is being played', () => {
  const activeMs = (you) => addActiveTime(addActiveTime(you.session, 5), 7).current.game.activeMs;
  expect(activeMs(game())).toBe(12);
  expect(activeMs(game().guess('ABBC'))).toBe(0);
  expect(activeMs(player().deal({ type: 'open-kind', kind: 'hiding' }))).toBeUndefined();
});

test('a warning asks for confirmation', () => {
  const sentence = { id: 'warn-give-up' };
  expect(warning(sentence)).toEqual({ notice: { sentence }, needsConfirmation: true });
});

describe('a clue for Ami', () => {
  const hiding = (board = 'wbmind', changes = {}) =>
    player()
      .deal({ type: 'new-game', board: boardOf(board, changes) })
      .deal({ type: 'open-kind', kind: 'hiding' });
  const digit = (count, colour?) => ({ type: 'set-squares', count, colour });
  const give = (you, row, guess, black) =>
    you.play(digit(black, 'black')).play({ type: 'give-clue', row, guess });

  test('is typed as blacks, then whites, then blacks again', () => {
    expect(hiding().play(digit(1)).play(digit(2)).play(digit(0)).view.draft).toEqual({
      black: 0,
      white: 2,
    });
    expect(hiding().play(digit(1, 'white')).play(digit(2)).view.draft).toEqual({
      black: 2,
      white: 1,
    });
    const cleared = hiding().play(digit(1)).play({ type: 'clear-clue' });
    expect(cleared.view.draft).toEqual({ black: 0, white: 0 });
    expect(cleared.play(digit(3)).view.draft).toEqual({ black: 3, white: 0 });
  });

  test('wraps round after a full box', () => {
    const you = hiding().play(digit(3));
    const add = () => you.play({ type: 'add-square', colour: 'black' }).view.draft.black;
    expect([add(), add()]).toEqual([4, 0]);
  });

  test('can be corrected, and all blacks end the game there', () => {
    const you = give(give(hiding(), 0, 'AAAA', 1), 1, 'BBBB', 2);
    const choose = (row) => you.play({ type: 'correct-row', row }).view;
    expect(choose(0)).toMatchObject({ correcting: 0, draft: { black: 1 } });
    expect(choose(0)).toMatchObject({ correcting: null, draft: { black: 0 } });
    expect(choose(2).correcting).toBeNull();
    choose(0);
    expect(give(you, 0, 'AAAA', 0).view.rows).toHaveLength(2);
    choose(0);
    expect(give(you, 0, 'AAAA', 4).view.rows).toHaveLength(1);
    expect(you.play({ type: 'restart' }).view.rows).toEqual([]);
  });

  test('is not taken after the last try, or at another game', () => {
    const you = hiding('wbmind', { tries: 4 });
    for (const [row, symbol] of [...'ABCDE'].entries()) give(you, row, symbol.repeat(4), 0);
    expect(you.view.rows).toHaveLength(4);
    expect(game().play(digit(1)).session).toEqual(game().session);
  });
});
