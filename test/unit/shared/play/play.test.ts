import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { sessionFormat } from '../../../../shared/formats/stored-session.ts';
import { notesOf } from '../../../../shared/play/pencil.ts';
import { underCoach } from '../../../../shared/play/move.ts';
import { statusOf } from '../../../../shared/rules/game.ts';
import { restingMessage } from '../../../../shared/words/messages.ts';
import { boardOf, idOf } from '../../../support/boards.ts';
import { player, textOf } from '../../../support/world.ts';

const wbmind = (settings?) => player(settings).start(idOf('ABBC'));
const masterbrain = () => player().start(idOf('3477', 'masterbrain'));

describe('entering a row', () => {
  test('typing moves on and stops at the last position; Backspace clears here, else before', () => {
    const game = wbmind().type('ABCDE');
    expect(game.row).toBe('ABC[E]');
    expect(game.play({ type: 'erase' }).row).toBe('ABC[_]');
    expect(game.play({ type: 'erase' }).row).toBe('AB[_]_');
    expect(() => game.type('G')).toThrow('uses A–F');
  });

  test('the cursor keys wrap round', () => {
    const game = wbmind();
    expect(game.play({ type: 'step', by: 1 }).row).toBe('[A]___');
    expect(game.play({ type: 'step', by: -1 }).row).toBe('[F]___');
    expect(game.play({ type: 'move-cursor', by: -1 }).play({ type: 'step', by: -1 }).row).toBe(
      'F__[F]',
    );
    expect(game.play({ type: 'step', by: 1 }).play({ type: 'move-cursor', by: 1 }).row).toBe(
      '[F]__A',
    );
  });

  test('WBMind: a second click steps the letter, or moves the position', () => {
    const game = wbmind();
    expect(game.play({ type: 'pick', symbol: 'C' }).row).toBe('[C]___');
    expect(game.play({ type: 'select', position: 0 }).row).toBe('[D]___');
    expect(game.play({ type: 'pick', symbol: 'D' }).row).toBe('D[_]__');
    expect(game.play({ type: 'select', position: 3 }).row).toBe('D__[_]');
    expect(wbmind({ advanceAfterPick: true }).play({ type: 'pick', symbol: 'C' }).row).toBe(
      'C[_]__',
    );
  });

  test('MasterBrain: a digit moves on, and a position only selects', () => {
    const game = masterbrain().play({ type: 'pick', symbol: '7' });
    expect(game.row).toBe('7[_]__');
    expect(
      game.play({ type: 'select', position: 0 }).play({ type: 'select', position: 0 }).row,
    ).toBe('[7]___');
  });

  test('a held position carries over, and typing passes it by', () => {
    const game = wbmind()
      .type('ACDE')
      .play({ type: 'hold', position: 0 })
      .play({ type: 'hold', position: 2 });
    expect(game.play({ type: 'submit' }).row).toBe('A[_]D_');
    expect(game.type('FB').row).toBe('AFD[B]');
    expect(game.play({ type: 'hold', position: 0 }).play({ type: 'submit' }).row).toBe('[_]_D_');
    expect(() => game.play({ type: 'hold' })).toThrow('Put a letter in position 1');
  });

  test('reuse walks back through the rows', () => {
    expect(() => wbmind().play({ type: 'reuse' })).toThrow('no earlier row');
    const game = wbmind().guess('AAAA', 'BBBB');
    expect([1, 2, 3].map(() => game.play({ type: 'reuse' }).row)).toEqual([
      '[B]BBB',
      '[A]AAA',
      '[B]BBB',
    ]);
    expect(game.play({ type: 'reuse', row: 0 }).row).toBe('[A]AAA');
    expect(game.play({ type: 'hold' }).play({ type: 'reuse', row: 0 }).row).toBe('A[A]AA');
  });
});

describe('notes and undo', () => {
  const noted = (game, tool, symbol, position = 0) =>
    game.play({ type: 'use-tool', tool, symbol, position });
  const notes = (game) => notesOf(game.view.entry, game.view.board);

  test('each tool makes its note, and takes it back', () => {
    const game = wbmind();
    const uses = [
      ['strike', 'A', 0],
      ['settle', 'B', 1],
      ['out', 'E'],
      ['in', 'C'],
    ];
    for (const use of uses) noted(game, ...use);
    expect(notes(game)).toMatchObject({
      positions: ['BCDF', 'B', 'ABCDF', 'ABCDF'],
      counts: { C: [1, 4], E: [0, 0] },
    });
    expect(game.session.current.game.assisted).toBe(false);
    for (const use of uses) noted(game, ...use);
    expect(notes(game)).toEqual(notes(wbmind()));
  });

  test('redo brings back what undo took, until the next edit or guess', () => {
    const game = wbmind().type('AB');
    const undo = () => game.play({ type: 'undo' });
    const redo = () => game.play({ type: 'redo' });
    undo();
    undo().play({ type: 'move-cursor', by: 1 });
    expect([redo().row, redo().row]).toEqual(['A[_]__', 'AB[_]_']);
    expect(redo).toThrow('nothing to redo');
    undo().type('CDEF');
    expect(redo).toThrow('nothing to redo');
    undo().play({ type: 'submit' });
    expect(redo).toThrow('nothing to redo');
  });

  test('clearing the notes keeps the row, and can be undone', () => {
    const game = wbmind().type('AB');
    for (const use of [
      ['strike', 'A'],
      ['out', 'E'],
      ['in', 'C'],
    ])
      noted(game, ...use);
    const before = notes(game);
    expect(notes(game.play({ type: 'clear-notes' }))).toEqual(notes(wbmind()));
    expect(game.row).toBe('AB[_]_');
    expect(notes(game.play({ type: 'undo' }))).toEqual(before);
  });

  test('undo takes back edits of the row and the notes, but never a guess', () => {
    const game = noted(wbmind(), 'strike', 'A')
      .guess('DDDD')
      .type('EF')
      .play({ type: 'reuse', row: 0 });
    expect([1, 2, 3].map(() => game.play({ type: 'undo' }).row)).toEqual([
      'EF[_]_',
      'E[_]__',
      '[_]___',
    ]);
    expect(notes(game.play({ type: 'undo' })).positions[0]).toBe('ABCDEF');
    expect(() => game.play({ type: 'undo' })).toThrow('A guess cannot be taken back');
    expect(game.view.rows).toHaveLength(1);
  });

  test('the habit of clicking a row of letters is met with one offer', () => {
    const game = wbmind();
    const offers = () =>
      [...'ABCD'].map((symbol) => game.play({ type: 'pick', symbol }).answer.notice?.offer?.type);
    expect(offers()).toEqual([undefined, 'advance', 'advance', 'advance']);
    game.play({ type: 'clear-row' });
    expect(offers().filter(Boolean)).toEqual([]);
  });

  test('a game saved by the first release opens with its crossed symbols', () => {
    const text = readFileSync(join(import.meta.dirname, '../../../fixtures/v1/games.json'), 'utf8');
    const stored = JSON.parse(text).current.entry;
    const { entry, game } = sessionFormat.parse(text).current;
    expect(stored.crossed).not.toEqual([]);
    for (const symbol of stored.crossed)
      expect(notesOf(entry, game.board).counts[symbol]).toEqual([0, 0]);
  });
});

describe('a game', () => {
  test('a refused guess costs no try and says why', () => {
    const game = wbmind().guess('ABCD');
    expect(game.row).toBe('[_]___');
    expect(() => game.guess('AB')).toThrow('Positions 3 and 4 are still empty');
    expect(() => game.guess('CD')).toThrow('already played ABCD, in row 1');
    expect(game.view.rows).toHaveLength(1);
    const bulls = player().start(idOf('1234', 'bulls-and-cows'));
    expect(bulls.type('55').notice).toMatch('5 is there twice');
    expect(() => bulls.guess('12')).toThrow('allows no repeats');
  });

  test('the last try can win or lose, and only then is the code in the view', () => {
    const seven = () => masterbrain().guess(...[0, 1, 2, 3, 4, 5, 6].map((digit) => `${digit}000`));
    expect(JSON.stringify(seven().view)).not.toContain('3477');
    expect(seven().guess('3477').view).toMatchObject({ status: 'won', code: '3477' });
    expect(seven().guess('3478').view).toMatchObject({ status: 'lost', code: '3477' });
    expect(wbmind().play({ type: 'give-up' }).view).toMatchObject({
      status: 'gave-up',
      code: 'ABBC',
    });
  });

  test('a finished game is queued for the history once, and takes no more moves', () => {
    const game = wbmind().guess('ABBC').play({ type: 'submit' });
    expect(() => game.play({ type: 'give-up' })).toThrow('over');
    expect(game.deal({ type: 'next-game' }).session.unrecorded.map(statusOf)).toEqual(['won']);
  });

  test('each board keeps its game; replacing one abandons it only if it had a guess', () => {
    const game = wbmind()
      .guess('AAAA')
      .type('BC')
      .deal({ type: 'open-board', board: boardOf('masterbrain') });
    expect(game.deal({ type: 'new-game' }).session.unrecorded).toEqual([]);
    expect(game.deal({ type: 'open-board', board: boardOf('wbmind') }).row).toBe('BC[_]_');
    expect(game.start(idOf('FFFF')).session.unrecorded.map(statusOf)).toEqual(['abandoned']);
  });

  test('the controls are taught during the first game only', () => {
    const game = wbmind().play({ type: 'pick', symbol: 'F' });
    const message = () =>
      textOf(restingMessage(game.view, game.settings, game.session.taught)?.sentence);
    expect(message()).toMatch('Click F again');
    game.play({ type: 'give-up' }).deal({ type: 'next-game' });
    expect(message()).toBeUndefined();
  });

  test('the coach holds back a ruled-out guess once, and makes the game assisted', () => {
    const game = wbmind({ coach: true }).guess('DDEE', 'ABCD');
    expect(game.notice).toMatch('Row 1 rules out ABCD');
    expect(game.answer.needsConfirmation).toBe(true);
    expect(game.play({ type: 'submit' }).view.rows).toHaveLength(1);
    expect(game.confirm({ type: 'submit' }).view.rows).toHaveLength(2);
    expect(game.session.current.game.assisted).toBe(true);
  });

  test('switching the coach on makes a game assisted only once it has a clue', () => {
    const isAssisted = (game, coach) => underCoach(game.session, { coach }).current.game.assisted;
    expect(isAssisted(wbmind(), true)).toBe(false);
    expect(isAssisted(wbmind().guess('DDEE'), true)).toBe(true);
    expect(isAssisted(wbmind().guess('DDEE'), false)).toBe(false);
  });

  test('the coach does not warn against a guess that a hint suggested', () => {
    const game = wbmind({ coach: true }).guess('DDEE').hint({ guess: 'ABCD' });
    expect(game.play({ type: 'submit' }).view.rows).toHaveLength(2);
  });
});
