// Two computers have played while apart, and the sync tool has kept both of their files.
import { mkdirSync, readdirSync, rmSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { HistoryStore } from '../../../../electron/store/history-store.ts';
import { gameJournal, readGames, readResults } from '../../../../electron/store/history.ts';
import { recordFormat } from '../../../../shared/formats/stored-record.ts';
import { resultFormat } from '../../../../shared/formats/stored-result.ts';
import { sessionFormat } from '../../../../shared/formats/stored-session.ts';
import { tablesOf } from '../../../../shared/play/session.ts';
import { isOver } from '../../../../shared/play/table.ts';
import { idOf } from '../../../support/boards.ts';
import { madeUpGames } from '../../../support/history.ts';
import { useDataFolder } from '../../../support/stores.ts';
import { player } from '../../../support/world.ts';

const data = useDataFolder();
const games = madeUpGames(3);
const lines = (...indexes) => indexes.map((index) => recordFormat.format(games[index])).join('');
const computer = (name) => player({}, undefined, name);
const openMoves = (session) =>
  tablesOf(session)
    .filter((table) => !isOver(table))
    .map(({ game }) => game.moves.join());

test.each([
  'history.sync-conflict-20270104-101500-ABCDEFG.jsonl',
  "history (Kim's conflicted copy 2027-01-04).jsonl",
  'history-LAPTOP.jsonl',
  'history 2.jsonl',
  'history.jsonl.conflict1',
  'Copy of History.jsonl',
])('the games in %s count, each once', (name) => {
  data.write('history.jsonl', `${lines(0, 1)}damaged\n`);
  data.write(name, `${lines(0, 2)}damaged\n`);
  expect(readGames(data.folder)).toEqual({ records: games, skipped: 1, newer: 0 });
});

test('a file that only has such a name changes no figure', () => {
  data.write('history.jsonl', lines(0));
  data.write('history.jsonl.gz', gzipSync(lines(1)));
  data.write('.syncthing.history.jsonl.tmp', lines(1).slice(0, 50));
  data.write('history.json', '{"version":1,"games":[]}');
  mkdirSync(data.path('history.jsonl.d'));
  expect(readGames(data.folder)).toEqual({ records: [games[0]], skipped: 0, newer: 0 });
});

test('the app takes a copy’s records in, so that they outlast the copy', () => {
  const you = player().deal({ type: 'puzzle', level: 1 }).play({ type: 'give-up' });
  data.write('history 2.jsonl', lines(1));
  data.write('puzzles 2.jsonl', resultFormat.format(you.session.unrecordedPuzzles[0]));
  gameJournal(data.folder).takeInCopies();
  expect(new HistoryStore(data.folder).puzzleTally().figures.gaveUp).toBe(1);
  for (const name of ['history', 'puzzles']) {
    expect(data.read(`${name}.jsonl`)).toBe(data.read(`${name} 2.jsonl`));
  }
});

test('a copy of games.json gives its unfinished games and its waiting results', () => {
  const theirs = computer('theirs').start(idOf('ABBC')).guess('ABBC');
  theirs.deal({ type: 'puzzle', level: 1 }).play({ type: 'give-up' });
  const text = sessionFormat.format(theirs.start(idOf('FEED')).guess('CCCC').session);
  const store = data.openGames();
  const ours = store.saveNow(computer('ours').start(idOf('CAFE')).guess('AAAA').session);
  data.write('games (conflicted copy).json', text);
  expect(readGames(data.folder).records).toMatchObject([{ code: 'ABBC' }]);
  expect(readResults(data.folder).records).toMatchObject([{ outcome: 'gave-up' }]);

  expect(openMoves(store.catchUp(ours))).toEqual(['AAAA', 'CCCC']);
  store.flush();
  expect(openMoves(data.openGames().load())).toEqual(['AAAA', 'CCCC']);
  expect(data.read('history.jsonl').trim().split('\n')).toHaveLength(1);
  expect(data.read('games (conflicted copy).json')).toBe(text);
});

test.each([
  ['games 2.json', 'games.json'],
  ['games.json', 'games 2.json'],
])('an old %s reopens no game or puzzle, however long ago they ended', (oldName, newName) => {
  const you = player().start(idOf('ABBC')).guess('CCCC').deal({ type: 'puzzle', level: 1 });
  const old = sessionFormat.format(you.play({ type: 'cross', symbol: 'A' }).session);
  you.play({ type: 'give-up' }).deal({ type: 'leave-table' }).guess('ABBC');
  const store = data.openGames();
  store.saveNow(you.session);
  store.flush();
  // This session has forgotten those endings.
  data.write(
    newName,
    sessionFormat.format(computer('later').start(idOf('FEED')).guess('EEEE').session),
  );
  data.write(oldName, old);
  expect(openMoves(data.openGames().load())).toEqual(['EEEE']);
});

test('a game that counts for nothing does not come back from a copy once it is dropped', () => {
  const you = player().deal({ type: 'practise', id: idOf('ABBC'), moves: ['DDDD'] });
  data.write('games 2.json', sessionFormat.format(you.session));
  const store = data.openGames();
  you.session = store.load();
  expect(openMoves(you.session)).toContain('DDDD');
  store.saveNow(you.deal({ type: 'practise', id: idOf('ABBC'), moves: ['EEEE'] }).session);
  expect(openMoves(data.openGames().load())).not.toContain('DDDD');
});

test('a copy that cannot be read is named and left, and counts once it is whole', () => {
  const text = sessionFormat.format(computer('theirs').start(idOf('FEED')).guess('CCCC').session);
  const store = data.openGames();
  const ours = store.saveNow(player().session);
  data.write('games 2.json', text.slice(0, 40));
  expect(store.catchUp(store.catchUp(ours))).toBe(ours);
  expect(data.troubles).toEqual([
    expect.stringContaining('The games in games 2.json are not used'),
  ]);
  expect(readdirSync(data.folder)).toEqual(['games 2.json', 'games.json']);
  rmSync(data.path('games 2.json'));
  data.write('games 2.json', text);
  expect(openMoves(store.catchUp(ours))).toContain('CCCC');
});
