import {
  appendFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ActiveClock } from '../../../../electron/app/active-clock.ts';
import { HistoryStore } from '../../../../electron/store/history-store.ts';
import { readGames } from '../../../../electron/store/history.ts';
import { PreferencesStore } from '../../../../electron/store/preferences-store.ts';
import { localFolder } from '../../../../electron/system/folders.ts';
import { resultFormat } from '../../../../shared/formats/stored-result.ts';
import { sessionFormat } from '../../../../shared/formats/stored-session.ts';
import { comesLast } from '../../../../shared/history/tally.ts';
import { idOf } from '../../../support/boards.ts';
import { appendHistory, madeUpGames, readHistory } from '../../../support/history.ts';
import { useDataFolder } from '../../../support/stores.ts';
import { player } from '../../../support/world.ts';

const data = useDataFolder();
const { path, read, openGames: open } = data;
const won = () => player().start(idOf('ABBC')).guess('AAAA', 'ABBC').session;

test('a session comes back as it was saved, notes and holds included', () => {
  const { session } = player()
    .start(idOf('3477', 'masterbrain'))
    .guess('1234')
    .type('56')
    .play({ type: 'hold', position: 0 })
    .play({ type: 'cross', symbol: '9' })
    .play({ type: 'use-tool', tool: 'in', symbol: '3', position: 0 })
    .play({ type: 'use-tool', tool: 'strike', symbol: '1', position: 2 });
  open().saveNow(session);
  expect(open().load()).toEqual({
    ...session,
    current: { ...session.current, undoable: undefined, clicks: undefined },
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
  appendHistory(data.folder, madeUpGames(1));
  writeFileSync(path('history.jsonl'), `\uFEFF${read('history.jsonl')}`, 'utf16le');
  open().saveNow(won());
  expect(readHistory(data.folder)).toMatchObject({ games: { length: 2 }, skipped: 0 });
});

test('a line of history that was cut short costs only itself', () => {
  appendFileSync(path('history.jsonl'), '{"version":1,"id":"cut sh');
  open().saveNow(won());
  expect(readHistory(data.folder)).toMatchObject({ games: [{ code: 'ABBC' }], skipped: 1 });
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
  expect(data.troubles).toEqual([expect.stringContaining('games.json was damaged')]);
  expect(readdirSync(data.folder).map(read)).toEqual([text]);
});

test('a file or a line of a newer version is left untouched, and nothing of ours is lost', () => {
  data.write('games.json', '{"version":3}\n');
  data.write('history.jsonl', '{"version":2}\n');
  const store = open();
  store.load();
  const session = won();
  store.saveNow(session);
  store.flush();
  expect(read('games.json')).toBe('{"version":3}\n');
  expect(read('history.jsonl')).toMatch(/^\{"version":2\}\n.*ABBC/);
  expect(readHistory(data.folder)).toMatchObject({ games: { length: 1 }, skipped: 1, newer: 1 });
  expect([...new Set(data.troubles)]).toEqual([expect.stringContaining('newer')]);
  expect(open().load().current.game).toEqual(session.current.game);
});

/** A folder in a file's place stops every write to it, even root's. */
function block(...paths) {
  for (const each of paths) mkdirSync(each, { recursive: true });
  return () => paths.forEach((each) => rmSync(each, { recursive: true }));
}

test('what the data folder cannot take waits in the local folder, and comes back', () => {
  const store = open();
  store.saveNow(player({}, undefined, 'old').guess('DDDD').session);
  const unblock = block(path('games.json.sidemind-tmp'), path('history.jsonl'));
  const session = store.saveNow(won());
  expect(store.hasUnsavedPlay).toBe(false);

  unblock();
  expect(readGames(data.folder).records).toMatchObject([{ code: 'ABBC' }]);
  const next = open();
  const loaded = next.load();
  expect(loaded.current.game).toEqual(session.current.game);
  expect(loaded.others.map(({ game }) => game.moves)).toContainEqual(['DDDD']);
  next.flush();
  expect(readHistory(data.folder).games).toMatchObject([{ code: 'ABBC' }]);
  expect(readdirSync(localFolder(data.folder))).toEqual([]);
});

test('waiting games of a newer version stay in the local folder, with a message', () => {
  const spare = join(localFolder(data.folder), 'unsaved-games.json');
  mkdirSync(localFolder(data.folder), { recursive: true });
  writeFileSync(spare, '{"version":3}');
  const store = open();
  store.load();
  store.saveNow(won());
  expect(readFileSync(spare, 'utf8')).toBe('{"version":3}');
  expect(data.troubles).toEqual([expect.stringContaining('from a newer Sidemind')]);
});

test('a move that neither folder can take is known to be unsaved, until one can', () => {
  const spare = join(localFolder(data.folder), 'unsaved-games.json.sidemind-tmp');
  const unblock = block(path('games.json.sidemind-tmp'), spare);
  const store = open();
  store.saveNow(won());
  expect(store.hasUnsavedPlay).toBe(true);
  unblock();
  store.flush();
  expect(store.hasUnsavedPlay).toBe(false);
});

test('settings with a mistake stay to be mended, and are kept when a setting changes', () => {
  const typed = '{"version":1,\n"settings":{"theme":"dark",\n"size":12}}';
  data.write('settings.json', typed);
  const store = new PreferencesStore(data.folder, data.report, () => {});
  expect(data.troubles).toEqual([
    'settings.json: “size” cannot be 12. Whatever can be read is used.',
  ]);
  store.setPlace({ x: 1, y: 2 });
  store.flush();
  expect(readdirSync(data.folder).map(read)).toEqual([typed]);

  store.changeSettings({ coach: true });
  store.flush();
  const [saved, kept] = readdirSync(data.folder).sort().map(read);
  expect(JSON.parse(saved).settings).toMatchObject({ theme: 'dark', size: 100, coach: true });
  expect(kept).toBe(typed);
});

test('a mistake that is mended while the app runs takes effect', () => {
  const withTheme = (theme) => JSON.stringify({ version: 1, settings: { theme } });
  data.write('settings.json', withTheme('dark'));
  const store = new PreferencesStore(data.folder, data.report, () => {});
  for (const theme of ['ligth', 'light']) {
    rmSync(path('settings.json'));
    data.write('settings.json', withTheme(theme));
    store.catchUp();
    store.flush();
  }
  expect(data.troubles).toEqual([expect.stringContaining('“theme” cannot be "ligth"')]);
  expect(store.settings.theme).toBe('light');
  expect(readdirSync(data.folder)).toEqual(['settings.json']);
});

test('a newer file that arrives while the app runs is left untouched, with a message', () => {
  const store = open();
  store.saveNow(player().session);
  writeFileSync(path('games.json'), '{"version":3}');
  store.saveNow(player().guess('BBBB').session);
  expect([read('games.json'), data.troubles.at(-1)]).toEqual([
    '{"version":3}',
    expect.stringContaining('newer'),
  ]);
});

test('a corrected copy of a game corrects the figures that are at hand', async () => {
  const history = new HistoryStore(data.folder);
  const [game] = madeUpGames(1);
  const tally = await history.tally();
  history.add([game], false);
  expect(history.tallyAtHand()).toBe(tally);
  expect(comesLast(tally, { ...game, finished: '2030-01-01T00:00:00.000+00:00' })).toBe(false);

  new HistoryStore(data.folder).add([{ ...game, assisted: true }], false);
  expect(readHistory(data.folder).games).toEqual([{ ...game, assisted: true }]);
});

test('a puzzle result is written once, and a copy with help corrects it', () => {
  const history = new HistoryStore(data.folder);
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
