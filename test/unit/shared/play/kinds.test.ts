// What every kind of game must do.
import { expect, test } from 'vitest';
import { sessionFormat } from '../../../../shared/formats/stored-session.ts';
import { KINDS } from '../../../../shared/play/kinds.ts';
import { boardOf, idOf } from '../../../support/boards.ts';
import { player, viewOf } from '../../../support/world.ts';

const startable = Object.keys(KINDS).filter((name) => KINDS[name].start);

test.for(startable)('a game of %s is saved and resumed', (kind) => {
  const you = player().start(idOf('CAFE')).guess('AABB').deal({ type: 'open-kind', kind });
  const { view } = you;
  const saved = sessionFormat.format(you.session);
  expect(viewOf(sessionFormat.parse(saved))).toEqual(view);
  expect(you.deal({ type: 'leave-table' }).deal({ type: 'open-kind', kind }).view).toEqual(view);
});

test.for(startable)('a game of %s waits while another board is played', (kind) => {
  const you = player().deal({ type: 'open-kind', kind });
  const { id } = you.view;
  for (const family of ['masterbrain', 'wbmind']) {
    you.deal({ type: 'open-board', board: boardOf(family) }).deal({ type: 'open-kind', kind });
  }
  expect(you.view.id).toBe(id);
});
