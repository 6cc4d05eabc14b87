import { expect, test } from 'vitest';
import { sessionFormat } from '../../../../shared/formats/stored-session.ts';
import { formatRow } from '../../../../shared/rules/row-text.ts';
import { player } from '../../../support/world.ts';

const hiding = () => player().guess('BBBB').deal({ type: 'open-kind', kind: 'hiding' });
function give(game, guess, black, white, row = game.view.rows.length) {
  for (const count of [black, white]) game.play({ type: 'set-squares', count });
  return game.play({ type: 'give-clue', row, guess });
}
const given = (game) => game.view.rows.map(formatRow);

test('a clue is typed as digits or as squares, and one that cannot exist is refused', () => {
  const game = give(hiding(), 'AABC', 3, 1);
  expect([game.notice, given(game)]).toEqual([expect.stringContaining('cannot exist'), []]);
  game.play({ type: 'clear-clue' });
  for (const colour of ['white', 'black', 'white']) game.play({ type: 'add-square', colour });
  expect(given(game.play({ type: 'give-clue', row: 0, guess: 'AABC' }))).toEqual(['AABC=1/2']);
  expect(given(game.play({ type: 'give-clue', row: 0, guess: 'AABC' }))).toEqual(['AABC=1/2']);
});

test('the code finds the wrong clue, and correcting it keeps the later rows', () => {
  const game = give(give(hiding(), 'AABC', 1, 1), 'DDEE', 1, 2);
  expect(game.play({ type: 'name-code', code: 'feed' }).notice).toMatch(
    'Row 1 should be 0 black, 0 white',
  );
  expect(given(game.play({ type: 'give-clue', row: 0, guess: 'AABC' }))).toEqual([
    'AABC=0/0',
    'DDEE=1/2',
  ]);
  expect(() => game.play({ type: 'name-code', code: 'FEED' })).toThrow('Every clue is right');
});

test('it is saved and resumed, and costs the guessing game nothing', () => {
  const game = give(hiding(), 'AABC', 1, 1);
  expect(game.session).toMatchObject(
    JSON.parse(JSON.stringify(sessionFormat.parse(sessionFormat.format(game.session)))),
  );
  expect(() => game.play({ type: 'give-up' })).toThrow('when you guess');
  expect(game.deal({ type: 'leave-table' }).view.rows).toMatchObject([{ guess: 'BBBB' }]);
  expect(given(game.deal({ type: 'open-kind', kind: 'hiding' }))).toEqual(['AABC=1/1']);
  expect(game.deal({ type: 'next-game' }).session.unrecorded).toEqual([]);
});
