import { expect, test } from 'vitest';
import { sessionFormat } from '../../../../shared/formats/stored-session.ts';
import { rowsOf } from '../../../../shared/rules/game.ts';
import { rowRulingOut } from '../../../../shared/rules/score.ts';
import { allCodes, boardOf, idOf } from '../../../support/boards.ts';
import { player, viewOf } from '../../../support/world.ts';

const retry = (you, id, moves) => you.deal({ type: 'practise', id, moves, replaces: 'FFFF' });

test.each(['standard', '1994'])('with %s clues, any other code that fits may be dealt', (clues) => {
  const board = boardOf('wbmind', { clues });
  const moves = ['AABC', 'DEBB'];
  const rows = rowsOf({ board, code: 'CFBC', moves });
  const others = allCodes(board).filter(
    (code) => code !== 'CFBC' && rowRulingOut(code, rows, clues) === undefined,
  );
  const you = player();
  const dealt = others.map((_, draw) => {
    you.world.randomBelow = (limit) => draw % limit;
    retry(you, idOf('CFBC', 'wbmind', { clues }), moves);
    return you.session.current.game.code;
  });
  expect(dealt).toEqual(others);
  expect(you.view).toMatchObject({ rows, code: null, retried: { row: 2, guess: 'FFFF' } });
  expect(you.notice).toBe('This is a new code that fits the same clues. Practice does not count.');
});

test('the first row is tried again with a new code', () => {
  const you = retry(player(), idOf('CFBC'), []);
  expect(you.session.current.game.code).not.toBe('CFBC');
  expect(you.notice).toBe('This is a new code. Practice does not count.');
});

test('the code stays only when no other fits, and the player is told', () => {
  const you = retry(player(), idOf('AAAA'), ['BCDE', 'BBFF']);
  expect(you.session.current.game.code).toBe('AAAA');
  expect(you.notice).toMatch('The code is the same, as no other fits the clues.');
});

test('a finished position, or an earlier guess that is no code, is refused', () => {
  expect(() => retry(player(), idOf('CFBC'), ['CFBC'])).toThrow('This game is over.');
  const move = { type: 'practise', id: idOf('CFBC'), moves: [], replaces: 'ZZZZ' };
  expect(() => player().deal(move)).toThrow('Z');
});

test('the earlier guess is saved', () => {
  const you = retry(player(), idOf('CFBC'), ['AABC']);
  const saved = sessionFormat.format(you.session);
  expect(viewOf(sessionFormat.parse(saved))).toEqual(you.view);
});
