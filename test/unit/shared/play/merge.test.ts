import { expect, test } from 'vitest';
import { mergeSessions } from '../../../../shared/play/merge.ts';
import { tablesOf } from '../../../../shared/play/session.ts';
import { statusOf } from '../../../../shared/rules/game.ts';
import { idOf } from '../../../support/boards.ts';
import { player } from '../../../support/world.ts';

const begun = () => player().start(idOf('ABBC')).guess('AAAA');
const guesses = (session) => tablesOf(session).map(({ game }) => game.moves.join(' '));

test('of one game, the copy that has gone further stands', () => {
  const [behind, ahead] = [begun().session, begun().guess('BBBB').session];
  for (const merged of [mergeSessions(behind, ahead), mergeSessions(ahead, behind)])
    expect(guesses(merged)).toEqual(['AAAA BBBB']);
});

test('copies that have parted ways are both kept, and New game reaches the other', () => {
  const [game, theirs] = [begun().guess('BBBB'), begun().guess('CCCC').session];
  game.session = mergeSessions(mergeSessions(game.session, theirs), theirs);
  expect(guesses(game.session)).toEqual(['AAAA BBBB', 'AAAA CCCC']);
  game
    .deal({ type: 'open-preset', family: 'masterbrain' })
    .deal({ type: 'open-preset', family: 'wbmind' });
  game.guess('ABBC').deal({ type: 'next-game' });
  expect(guesses(game.session)).toEqual(['AAAA CCCC', '']);
  expect(game.session.unrecorded.map(statusOf)).toEqual(['won']);
});

test('their game on another board takes the place of one that we have not begun', () => {
  const ours = player()
    .deal({ type: 'open-preset', family: 'masterbrain' })
    .deal({ type: 'open-preset', family: 'wbmind' });
  const theirs = player()
    .deal({ type: 'next-game' })
    .start(idOf('3477', 'masterbrain'))
    .guess('1234');
  ours.session = mergeSessions(ours.session, theirs.session);
  expect(ours.deal({ type: 'open-preset', family: 'masterbrain' }).view.rows).toMatchObject([
    { guess: '1234' },
  ]);
});
