// What every kind of game must do, and what games.json does with a kind that it does not know.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { sessionFormat } from '../../../../shared/formats/stored-session.ts';
import { KINDS } from '../../../../shared/play/kinds.ts';
import { mergeSessions } from '../../../../shared/play/merge.ts';
import { tablesOf } from '../../../../shared/play/session.ts';
import * as released from '../../../fixtures/eb5084b/readers.js';
import { idOf } from '../../../support/boards.ts';
import { player, viewOf } from '../../../support/world.ts';

const sample = readFileSync(
  new URL('../../../fixtures/v1/puzzles/games.json', import.meta.url),
  'utf8',
);
const startable = Object.keys(KINDS).filter((name) => KINDS[name].start);
const idsIn = (session) => tablesOf(session).map(({ game }) => game.id);

test.for(startable)('a game of %s is saved, resumed, and harmless to Sidemind 1.0', (kind) => {
  const you = player().start(idOf('CAFE')).guess('AABB').deal({ type: 'open-kind', kind });
  const { view } = you;
  const saved = sessionFormat.format(you.session);
  expect(viewOf(sessionFormat.parse(saved))).toEqual(view);
  expect(tablesOf(released.sessionFormat.parse(saved))).toContainEqual(
    expect.objectContaining({ game: expect.objectContaining({ moves: ['AABB'] }) }),
  );
  expect(you.deal({ type: 'leave-table' }).deal({ type: 'open-kind', kind }).view).toEqual(view);
});

test.for(startable)('a game of %s waits while another board is played', (kind) => {
  const you = player().deal({ type: 'open-kind', kind });
  const { id } = you.view;
  for (const family of ['masterbrain', 'wbmind']) {
    you.deal({ type: 'open-preset', family }).deal({ type: 'open-kind', kind });
  }
  expect(you.view.id).toBe(id);
});

test('Sidemind 1.0 opens its own games after we have played on and saved them', () => {
  const you = player();
  you.session = sessionFormat.parse(sample);
  you.play({ type: 'cross', symbol: 'A' }).play({ type: 'cross', symbol: 'A' }).hint();
  you.deal({ type: 'puzzle', level: 8 }).deal({ type: 'new-game' });
  const reopened = released.sessionFormat.parse(sessionFormat.format(you.session));
  expect(idsIn(reopened).sort()).toEqual(idsIn(you.session).sort());
});

test('what a later release has added comes through a load, a merge, a move and a save', () => {
  const later = JSON.parse(sample);
  const race = { kind: 'race', laps: [1, 2] };
  const futurePuzzle = { ...later.otherKinds[0], puzzle: 'ZZZZZ-ZZZZZ-Z' };
  later.otherKinds.push(race, futurePuzzle);
  later.others.push(race);
  later.laterKinds = [race];
  const futureResult = { ...later.unrecordedPuzzles[0], outcome: 'raced' };
  later.unrecordedPuzzles.push(futureResult);
  later.trophies = ['cup'];
  later.otherKinds[0].mood = 'calm';
  later.otherKinds[0].entry.doodle = 7;

  const you = player();
  const loaded = sessionFormat.parse(JSON.stringify(later));
  expect(idsIn(loaded)).toEqual(idsIn(sessionFormat.parse(sample)));
  you.session = mergeSessions(loaded, sessionFormat.parse(sample));
  const saved = JSON.parse(sessionFormat.format(you.type('A').session));
  expect(saved).toMatchObject({ others: [race], laterKinds: [race], trophies: ['cup'] });
  expect(saved.otherKinds[0]).toMatchObject({ mood: 'calm', entry: { doodle: 7 } });
  expect(saved.otherKinds.slice(-2)).toEqual([race, futurePuzzle]);
  expect(saved.unrecordedPuzzles.at(-1)).toEqual(futureResult);
});
