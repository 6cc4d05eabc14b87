import { appendFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { ActiveClock } from '../../../../electron/app/active-clock.ts';
import { GameStore } from '../../../../electron/store/game-store.ts';
import { HistoryStore } from '../../../../electron/store/history-store.ts';
import { appendHistory, readHistory } from '../../../../electron/store/history.ts';
import { inEnglish } from '../../../../shared/base/catalogue.ts';
import { resultFormat } from '../../../../shared/formats/stored-result.ts';
import { sessionFormat } from '../../../../shared/formats/stored-session.ts';
import { comesLast } from '../../../../shared/history/tally.ts';
import { idOf } from '../../../support/boards.ts';
import { removeFolder, scratchFolder } from '../../../support/folders.ts';
import { madeUpGames } from '../../../support/history.ts';
import { player } from '../../../support/world.ts';

let home, troubles, stores;
const path = (name) => join(home, name);
const read = (name) => readFileSync(path(name), 'utf8');
function open() {
  stores.push(
    new GameStore(
      home,
      (trouble) => troubles.push(inEnglish(trouble)),
      new HistoryStore(home),
      () => {},
    ),
  );
  return stores.at(-1);
}
const won = () => player().start(idOf('ABBC')).guess('AAAA', 'ABBC').session;

beforeEach(() => {
  home = scratchFolder();
  troubles = [];
  stores = [];
});
afterEach(() => {
  for (const store of stores) store.flush();
  removeFolder(home);
});

test('a session comes back as it was saved, notes and holds included', () => {
  const { session } = player()
    .start(idOf('3477', 'masterbrain'))
    .guess('1234')
    .type('56')
    .play({ type: 'hold', position: 0 })
    .play({ type: 'cross', symbol: '9' })
    .play({ type: 'mark', tool: 'in', symbol: '3', position: 0 })
    .play({ type: 'mark', tool: 'strike', symbol: '1', position: 2 });
  open().saveNow(session);
  expect(open().load()).toEqual({
    ...session,
    current: { ...session.current, past: undefined, clicks: undefined },
  });
});

test('a crash on either side of the append leaves the game in the history once', () => {
  writeFileSync(path('games.json'), sessionFormat.format(won()));
  open().load();
  expect(sessionFormat.parse(read('games.json')).unrecorded).toHaveLength(1);
  expect(open().load().unrecorded).toEqual([]);
  expect(read('history.jsonl').trim().split('\n')).toHaveLength(1);
});

test('a history re-saved as UTF-16 still takes new games', () => {
  appendHistory(home, madeUpGames(1));
  writeFileSync(path('history.jsonl'), `\uFEFF${read('history.jsonl')}`, 'utf16le');
  open().saveNow(won());
  expect(readHistory(home)).toMatchObject({ games: { length: 2 }, skipped: 0 });
});

test('a line of history that was cut short costs only itself', () => {
  appendFileSync(path('history.jsonl'), '{"version":1,"id":"cut sh');
  open().saveNow(won());
  expect(readHistory(home)).toMatchObject({ games: [{ code: 'ABBC' }], skipped: 1 });
});

test.each([
  ['noise', () => 'not json'],
  ['an empty file', () => ''],
  ['an illegal move', (text) => text.replace('"AAAA"', '"AAAZ"')],
  ['a false outcome', (text) => text.replace('"won"', '"lost"')],
  ['a cursor off the board', (text) => text.replace('"cursor":0', '"cursor":4')],
])('%s is set aside, with a message', (_name, damage) => {
  const text = damage(sessionFormat.format(won()));
  writeFileSync(path('games.json'), text);
  expect(open().load()).toBeUndefined();
  expect(troubles).toEqual([expect.stringContaining('games.json was damaged')]);
  expect(readdirSync(home).map(read)).toEqual([text]);
});

test('files from a newer version are left untouched', () => {
  for (const name of ['games.json', 'history.jsonl']) writeFileSync(path(name), '{"version":2}\n');
  const store = open();
  store.load();
  expect(store.saveNow(won()).unrecorded).toHaveLength(1);
  expect(readdirSync(home).map(read)).toEqual(['{"version":2}\n', '{"version":2}\n']);
  expect([...new Set(troubles)]).toEqual([
    expect.stringContaining('newer'),
    expect.stringContaining('newer'),
  ]);
});

test('a newer file that arrives while the app runs is left untouched, with a message', () => {
  const store = open();
  store.saveNow(player().session);
  writeFileSync(path('games.json'), '{"version":2}');
  store.saveNow(player().guess('BBBB').session);
  expect([read('games.json'), troubles.at(-1)]).toEqual([
    '{"version":2}',
    expect.stringContaining('newer'),
  ]);
});

test('a corrected copy of a game corrects the figures that are at hand', async () => {
  const history = new HistoryStore(home);
  const [game] = madeUpGames(1);
  const tally = await history.tally();
  history.add([game], false);
  expect(history.tallyAtHand()).toBe(tally);
  expect(comesLast(tally, { ...game, finished: '2030-01-01T00:00:00.000+00:00' })).toBe(false);

  new HistoryStore(home).add([{ ...game, assisted: true }], false);
  expect(readHistory(home).games).toEqual([{ ...game, assisted: true }]);
});

test('a puzzle result is written once, and a copy with help corrects it', () => {
  const history = new HistoryStore(home);
  const result = resultFormat.parse(
    readFileSync(join(import.meta.dirname, '../../../fixtures/v1/puzzles.jsonl'), 'utf8'),
  );
  const solved = { ...result, outcome: 'solved' };
  history.addPuzzles([solved]);
  history.addPuzzles([solved]);
  expect(read('puzzles.jsonl')).toBe(resultFormat.format(solved));
  expect(history.puzzleTally().figures).toMatchObject({ played: 1, solved: 1, level: 3 });
  history.addPuzzles([{ ...solved, assisted: true }]);
  expect(history.puzzleTally().figures).toMatchObject({ played: 1, assisted: 1, level: 1 });
});

test('time counts only in use, and a long pause counts for a minute', () => {
  let now = 0;
  const clock = new ActiveClock(() => now);
  const after = (ms, inUse?) => {
    now += ms;
    return clock.take(inUse);
  };
  expect([after(500, true), after(2000), after(900_000), after(1000, false), after(5000)]).toEqual([
    0, 2000, 60_000, 1000, 0,
  ]);
});
