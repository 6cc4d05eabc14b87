import { expect, test } from 'vitest';
import { sessionFormat } from '../../../../shared/formats/stored-session.ts';
import { mergeSessions } from '../../../../shared/play/merge.ts';
import { formatGameId } from '../../../../shared/rules/game-id.ts';
import { idOf } from '../../../support/boards.ts';
import { player, textOf } from '../../../support/world.ts';

const isAssisted = (you) => you.session.current.game.assisted;

test('a puzzle that had hints is assisted when its ID brings it back, even after a restart', () => {
  const you = player().deal({ type: 'puzzle', level: 1 }).hint();
  const { id, code } = you.session.current.puzzle;
  expect(isAssisted(you.deal({ type: 'next-game' }))).toBe(false);
  you.session = sessionFormat.parse(sessionFormat.format(you.session));
  you.start(id).guess(code);
  expect(textOf(you.view.result)).toMatch(
    'Solved, assisted. You are at level 1, with 0 of 3 marks.',
  );
});

test('and when it comes back on another computer', () => {
  const here = player().deal({ type: 'puzzle', level: 1 }).hint();
  const { id } = here.session.current.puzzle;
  const there = player({}, here.time, 'there');
  there.session = mergeSessions(there.session, here.deal({ type: 'next-game' }).session);
  expect(isAssisted(there.start(id))).toBe(true);
});

test('a game left after a hint and before any guess is assisted when its ID brings it back', () => {
  const you = player().start(idOf('CAFE')).hint();
  expect(isAssisted(you.start(idOf('FEED')))).toBe(false);
  expect(isAssisted(you.start(idOf('CAFE')))).toBe(true);
});

test('hints on the daily code, played by its ID, make the daily game assisted', () => {
  const you = player().deal({ type: 'daily' });
  you.start(formatGameId(you.session.current.game)).guess('AAAA').hint();
  expect(isAssisted(you.deal({ type: 'daily' }))).toBe(true);
});

test('a random code that happens to match a helped one is not assisted', () => {
  const you = player();
  you.world.randomBelow = () => 0;
  you.start(idOf('AAAA')).hint().deal({ type: 'next-game' });
  expect(you.session.current.game).toMatchObject({ code: 'AAAA', assisted: false });
});
