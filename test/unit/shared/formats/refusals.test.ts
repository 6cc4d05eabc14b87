// A file that cannot be used is refused with its cause, and one that can is read whole.
import { describe, expect, test } from 'vitest';
import { parseEditedJson } from '../../../../shared/formats/edited-json.ts';
import { exportFormat, hasOnlyRecords } from '../../../../shared/formats/exchange.ts';
import { ignoreRulesFormat, tidyRule } from '../../../../shared/formats/ignore-rules.ts';
import { DEFAULT_PREFERENCES, mergePreferences } from '../../../../shared/formats/preferences.ts';
import { parseRecordLines, splitLines } from '../../../../shared/formats/record-lines.ts';
import { recordFormat } from '../../../../shared/formats/stored-record.ts';
import { loadResult, resultFormat } from '../../../../shared/formats/stored-result.ts';
import { isOlderSession, sessionFormat } from '../../../../shared/formats/stored-session.ts';
import {
  checkVersion,
  NewerVersionError,
  parseVersioned,
} from '../../../../shared/formats/versioned.ts';
import { storeGame } from '../../../../shared/play/stored-game.ts';
import { march, solved, won } from '../../../support/records.ts';
import { player, textOf } from '../../../support/world.ts';

const GAME = won('a', 2, march(1));
const RESULT = solved(1, march(1));
const exported = (fields) => JSON.stringify({ version: 1, games: [storeGame(GAME)], ...fields });

describe('a version', () => {
  test.each([
    [undefined, /no format version/],
    ['1', /"1"/],
    [0, /0/],
    [1.5, /1\.5/],
  ])('%j is unknown', (version, cause) => {
    expect(() => checkVersion(version, 2)).toThrow(cause);
    expect(() => checkVersion(version, 2)).not.toThrow(NewerVersionError);
  });

  test('that is newer is told apart from damage', () => {
    expect(() => checkVersion(3, 2)).toThrow(NewerVersionError);
    expect(() => checkVersion(3, 2)).toThrow(/3/);
    expect(() => parseEditedJson('{"version": 3}', 2)).toThrow(NewerVersionError);
    expect(() => parseVersioned('[1]', 2)).toThrow(/no format version/);
  });
});

describe('an export', () => {
  test('is read back, with its puzzles from either list', () => {
    const records = { games: [GAME], puzzles: [RESULT] };
    expect(exportFormat.parse(exportFormat.format(records))).toEqual(records);
    expect(exportFormat.parse(exported({ laterPuzzles: [RESULT] }))).toEqual(records);
    expect(exportFormat.format({ games: [], puzzles: [] })).toBe(
      '{\n "version": 1,\n "games": []\n}\n',
    );
  });

  test('may be long, and have any character where the parser takes its next slice', () => {
    const games = Array.from({ length: 700 }, (_, i) => ({
      ...GAME,
      id: `${'😀'.repeat(40)}${i}`,
    }));
    expect(exportFormat.parse(exportFormat.format({ games, puzzles: [] })).games).toEqual(games);
  });

  test('may have fields of another program’s, which a renewal would lose', () => {
    const extra = exported({ notes: [1, 2], owner: { name: 'x' } });
    expect(exportFormat.parse(extra)).toEqual({ games: [GAME], puzzles: [] });
    expect([extra, exported({ puzzles: [] })].map(hasOnlyRecords)).toEqual([false, true]);
  });

  test.each([
    [' \n', /empty/],
    ['{\0"', /UTF-8/],
    ['id,date,board\n', /CSV/],
    ['{"version":12,"tables":[]}', /unfinished/],
    ['{"version":1,"current":{}}', /unfinished/],
    [` ${exported({}).slice(0, -1)}`, /cut short/],
    ['{"version": 1, "other": {}', /cut short/],
    ['{"version": 1}', /games: is missing/],
    ['{"version": 1, "other": "games", "x": [["games", []]]}', /games: is missing/],
    ['{"games": []}', /no format version/],
    ['{"version": 2, "games": [7]}', /newer.*2/],
    [exported({ games: { a: 1 } }), /games.*not a list/],
    [exported({ games: [storeGame(GAME), {}] }), /game 2\b.*id/],
    [exported({ puzzles: [{}] }), /puzzle.* 1\b.*id/],
    [exported({ other: [[[[[[[[]]]]]]]] }), /8/],
    [exported({ other: 'x'.repeat(200_000) }), /100,?000/],
    ['{\r\n"version": 1,\r"games": [\n],\n\n}', /comma.*line 4/],
    ['{\n"version": 1,\n,"games": []}', /comma.*line 2/],
    ['{\n"version": 1,\n"games" []}', /mistake on line 3/],
    ['{\n"version": 1,\n"games": [],\nx}', /mistake on line 4/],
    [`${exportFormat.format({ games: [], puzzles: [] })}Sent from my phone`, /mistake on line 5/],
  ])('refuses text number %#', (text, cause) => {
    expect(() => exportFormat.parse(text)).toThrow(cause);
  });

  test('may be nested eight deep', () => {
    expect(exportFormat.parse(exported({ other: [[[[[[[]]]]]]] })).games).toEqual([GAME]);
  });
});

describe('lines of records', () => {
  const game = recordFormat.format(GAME);
  const result = resultFormat.format(RESULT).replace('"puzzle":', '"puzzle"  :');
  const newer = '{"version":9}\r\n';

  test('are split at any line end, without the blank ones', () => {
    expect(splitLines('a\r\n \nb\rc\n')).toEqual(['a', 'b', 'c']);
  });

  test('count one by one, and the first that is unreadable is named', () => {
    const read = parseRecordLines(`${game} \r${newer}${result}{"version":1}\n{\n`);
    expect(read).toMatchObject({ games: [GAME], puzzles: [RESULT], skipped: 3, newer: 1 });
    expect(textOf(read.mistake)).toMatch(/ine 5\b.*id/);
    expect(parseRecordLines(game + newer)).toEqual({
      games: [GAME],
      puzzles: [],
      skipped: 1,
      newer: 1,
    });
  });

  test('must begin near the start of the file', () => {
    expect(parseRecordLines('other\n'.repeat(3000) + game)).toBeUndefined();
  });
});

test.each([
  [{ code: 'ABCZ' }, /“Z”/],
  [{ moves: ['ABC', 'ABCD'] }, /“ABC”/],
  [{ moves: ['BBBB', 'BBBB', 'ABCD'] }, /break the rules/],
  [{ moves: ['ABCD', 'BBBB'], outcome: 'gave-up' }, /break the rules/],
  [
    { board: { ...GAME.board, tries: 4 }, moves: ['AAAA', 'BBBB', 'CCCC', 'DDDD', 'ABCD'] },
    /break the rules/,
  ],
  [{ board: { ...GAME.board, tries: 99 } }, /board.*99/],
  [{ outcome: 'lost' }, /lost/],
  [{ moves: [], outcome: 'playing' }, /finished/],
])('a game with %j is refused', (changes, cause) => {
  const line = JSON.stringify({ version: 1, ...storeGame(GAME), ...changes });
  expect(() => recordFormat.parse(line)).toThrow(cause);
});

test.each([
  [{ puzzle: '00000-00001' }, /00000-00001/],
  [{ puzzle: RESULT.puzzle.replace('0', 'O').replace('1', 'I') }, /ID/],
  [{ level: 7 }, /1.*7|7.*1/],
])('a puzzle’s result with %j is refused', (changes, cause) => {
  expect(() => loadResult({ ...RESULT, ...changes })).toThrow(cause);
});

describe('games.json', () => {
  const stored = (you) => JSON.parse(sessionFormat.format(you.session));

  test('needs an ordinary game', () => {
    const file = stored(player().deal({ type: 'puzzle', level: 1 }));
    const text = JSON.stringify({ ...file, tables: file.tables.slice(0, 1) });
    expect(() => sessionFormat.parse(text)).toThrow('no game that can be played');
  });

  test('keeps the games that have ended, and the results that wait', () => {
    const session = { ...player().session, ended: [GAME], unrecordedPuzzles: [RESULT] };
    expect(sessionFormat.parse(sessionFormat.format(session))).toEqual(session);
    expect(sessionFormat.parse(sessionFormat.format(player().session))).toEqual(player().session);
  });

  test.each([
    [{}, ['guessing', 'hiding', 'lesson']],
    [{ otherKindInFront: true }, ['hiding', 'guessing', 'lesson']],
    [{ laterKindInFront: true }, ['lesson', 'guessing', 'hiding']],
  ])('of version 1 with %j has its tables in the order %j', (flags, kinds) => {
    const you = player().deal({ type: 'open-kind', kind: 'hiding' });
    const [lesson, hiding, current] = stored(
      you.deal({ type: 'lesson', technique: 'suppose' }),
    ).tables;
    const lists = { current, others: [], otherKinds: [hiding], laterKinds: [lesson] };
    const text = JSON.stringify({
      version: 1,
      ...lists,
      laterPuzzles: [RESULT],
      taught: true,
      ...flags,
    });
    const session = sessionFormat.parse(text);
    expect([session.current, ...session.others].map(({ kind }) => kind)).toEqual(kinds);
    expect(session.unrecordedPuzzles).toEqual([RESULT]);
    expect([text, sessionFormat.format(session)].map(isOlderSession)).toEqual([true, false]);
  });
});

describe('a file that is edited by hand', () => {
  test.each([
    [' \n', /empty/],
    ['[1]', /no format version/],
    ['[1 2]', /mistake on line 1/],
    [`{}${' '.repeat(199_999)}`, /more than 200000 characters/],
    ['['.repeat(150_000), /nested too deeply/],
  ])('is refused if nothing of it can be read: case %#', (text, cause) => {
    expect(() => parseEditedJson(text, 1)).toThrow(cause);
  });

  test('keeps a rule that is a short text, with single spaces', () => {
    const longest = 'x'.repeat(200);
    expect([' a  b ', longest, `${longest}x`, 7].map(tidyRule)).toEqual(['a b', longest, '', '']);
    expect(() => ignoreRulesFormat.parse('{"version":1,"rules":"a"}')).toThrow(/rules.*not a list/);
    expect(() => ignoreRulesFormat.parse('{"version":1 "rules":"a"}')).toThrow(/line 1/);
  });
});

test('merged settings are the other computer’s, except those changed here and the place', () => {
  const mistake = { id: 'json-cut-short' };
  const withSettings = (changes, more = {}) => ({
    ...DEFAULT_PREFERENCES,
    settings: { ...DEFAULT_PREFERENCES.settings, ...changes },
    ...more,
  });
  const place = { x: 1, y: 2 };
  const seen = withSettings({ size: 125 });
  const theirs = withSettings({ theme: 'dark', size: 200 }, { mistake });
  expect(
    mergePreferences(withSettings({ size: 125, coach: true }, { place }), theirs, seen),
  ).toEqual(withSettings({ theme: 'dark', size: 200, coach: true }, { place }));
  expect(mergePreferences(seen, theirs, seen)).toEqual(theirs);
});
