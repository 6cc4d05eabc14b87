import { readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { beforeEach, describe, expect, test } from 'vitest';
import { formatCsv } from '../../../../electron/store/csv.ts';
import { planExport, prepareExport } from '../../../../electron/store/export.ts';
import { formatLocalTime } from '../../../../shared/base/calendar.ts';
import { Refusal } from '../../../../shared/base/refusal.ts';
import { exportFormat } from '../../../../shared/formats/exchange.ts';
import { recordFormat } from '../../../../shared/formats/stored-record.ts';
import { sessionFormat } from '../../../../shared/formats/stored-session.ts';
import { boardOf } from '../../../support/boards.ts';
import { appendHistory, madeUpGames, readHistory } from '../../../support/history.ts';
import { useDataFolder } from '../../../support/stores.ts';
import { player } from '../../../support/world.ts';

const games = madeUpGames(6);
const text = exportFormat.format({ games, puzzles: [] });
const result = {
  id: 'attempt',
  puzzle: 'D55C5-40D1Y',
  level: 2,
  outcome: 'solved',
  assisted: false,
  finished: '2026-05-17T12:00:00.000+00:00',
  activeMs: 0,
};
const withResult = (changes) =>
  JSON.stringify({ version: 1, games: [], puzzles: [{ ...result, ...changes }] });
const withGame = (changes) =>
  JSON.stringify({ version: 1, games: [{ ...JSON.parse(text).games[0], ...changes }] });

const data = useDataFolder();
let home, file;
beforeEach(() => {
  home = data.folder;
  file = data.path('export.json');
});

test('an import merges, and a second one changes nothing', () => {
  appendHistory(home, games.slice(0, 2));
  writeFileSync(file, text);
  expect(data.import(file)).toBe('Imported 4 games; 2 already here.');
  expect(data.import(file)).toBe('Imported 0 games; 6 already here.');
  data.export(file, 'json');
  expect(readFileSync(file, 'utf8')).toBe(text);
  expect(() => data.export(data.path('history.jsonl'), 'json')).toThrow('own files');
});

test.each([
  ['a byte-order mark and CRLF', `\uFEFF${text.replaceAll('\n', '\r\n')}`],
  ['UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
  ['times respelt', text.replaceAll('.000+01:00', '+0100').replace(/(\d)T(\d)/g, '$1 $2')],
  ['tabs', JSON.stringify(JSON.parse(text), null, '\t')],
])('a file re-saved with %s gives the same games', (_name, saved) => {
  writeFileSync(file, saved);
  data.import(file);
  expect(readHistory(home).games).toEqual(games);
});

test.each([
  ['', 'it is empty'],
  [Buffer.from(text, 'utf16le'), 'nor UTF-16 with a byte-order mark'],
  [text.slice(0, -30), 'not valid JSON'],
  ['{"name":"other"}', 'no format version'],
  ['{"version":1}', 'games: is missing'],
  [text.replace('"version": 1', '"version": 2'), 'newer Sidemind'],
  [
    text.replace(`"code": "${games[5].code}"`, '"code": "ZZZZ"'),
    'game 6: “Z” is not on this board',
  ],
  [formatCsv(games), 'only JSON can be imported'],
  [sessionFormat.format(player().session), 'it holds unfinished games'],
  [withResult({ puzzle: 'D55C5-40D1Z' }), 'puzzle 1: the puzzle ID “D55C5-40D1Z” fails its check'],
  [withResult({ puzzle: 'D55C5-4OD1Y' }), 'fails its check'],
  [withResult({ level: 8 }), '“D55C5-40D1Y” is a puzzle of level 2, not 8'],
  [withResult({ level: 9 }), 'is a puzzle of level 2, not 9'],
  [withResult({ finished: '2026-02-31T12:00:00Z' }), 'there is no date “2026-02-31”'],
  [withResult({ outcome: 'timed-out' }), '“timed-out” is not one of solved, missed, gave-up'],
  [withGame({ started: '2026-02-29T12:00:00.000+01:00' }), 'there is no date “2026-02-29”'],
  [withGame({ started: '2026-13-01T12:00:00.000+01:00' }), 'there is no date'],
  [withGame({ finished: '2026-04-31T12:00:00.000+01:00' }), 'there is no date'],
  [withGame({ started: '2026-05-17T24:61:00.000+01:00' }), 'no time of day “24:61:00”'],
  [withGame({ started: '2026-05-17T24:00:00.000+01:00' }), 'no time of day'],
  [withGame({ started: '2026-05-17T12:00:00.000+14:01' }), 'no UTC offset “+14:01”'],
  [withGame({ started: '2026-05-17T12:00:00.000-01:60' }), 'no UTC offset'],
  [withGame({ finished: '' }), 'is not a time'],
  [withGame({ origin: ' id ' }), 'origin: “id” has spaces around it'],
  [withGame({ outcome: 'Won!' }), 'outcome: “Won!” is not one of'],
  [withGame({ code: 'ZZZZ' }), '“Z” is not on this board'],
  [withGame({ outcome: 'lost' }), 'its moves do not end in “lost”'],
  [withGame({ outcome: 'playing' }), 'it is not finished'],
  [JSON.stringify({ version: 1, games: [], puzzles: result }), 'puzzles: is not a list'],
  [`{"version":1,"games":[],"other":[${'0,'.repeat(200_000)}0]}`, 'characters that are no game'],
  ['{\n"version": 1,\n"games": [],\n}', '(there is a comma too many on line 3)'],
  [text.replace(/\}\n \]/, '},\n ]'), `too many on line ${text.split('\n').length - 3})`],
  ['{\r\n"version": 1\r\n"games": []\r\n}', '(there is a mistake on line 3)'],
  ["{\n'version': 1}", '(there is a mistake on line 2)'],
  ['{\n"version": 1,\n"games": []\n};', '(there is a mistake on line 4)'],
  ['{"version":1,"games":[],"other":{}', '(it is cut short)'],
])('wrong file %#, is refused with its cause and changes nothing', (content, cause) => {
  writeFileSync(file, content);
  expect(() => data.import(file)).toThrow(cause);
  expect(() => data.import(file)).toThrow(Refusal);
  expect(readdirSync(home)).toEqual(['export.json']);
});

test.each(['2024-02-29T23:59:59.999+14:00', '2026-12-31T00:00:00.000-12:00'])(
  '%s is a real time',
  (started) => {
    writeFileSync(file, withGame({ started }));
    data.import(file);
    expect(readHistory(home).games).toMatchObject([{ started }]);
  },
);

test.each(['code', 'outcome', 'origin', 'assisted', 'started', 'activeMs', 'board'])(
  'a refusal quotes only a short, printable piece of a wrong %s',
  (field) => {
    writeFileSync(file, withGame({ [field]: `\x1b[2J${'x'.repeat(50_000)}` }));
    expect(() => data.import(file)).toThrow(/^(?!.*x{25})\P{Cc}{30,160}$/u);
  },
);

test('a copy that shows help updates a game and a puzzle, and help is never undone', () => {
  const imported = (assisted) => {
    const contents = { games: [{ ...games[0], assisted }], puzzles: [{ ...result, assisted }] };
    writeFileSync(file, exportFormat.format(contents));
    return data.import(file);
  };
  expect(imported(false)).toBe('Imported 1 game and 1 puzzle.');
  expect(imported(true)).toBe('Imported 0 games; 2 updated.');
  expect(imported(false)).toBe('Imported 0 games; 2 already here.');
  expect(JSON.parse(prepareExport(home, 'json').text)).toMatchObject({
    games: [{ assisted: true }],
    puzzles: [{ assisted: true }],
  });
});

test('counts read as they always have', () => {
  writeFileSync(file, exportFormat.format({ games: madeUpGames(1200), puzzles: [] }));
  expect(data.import(file)).toBe('Imported 1,200 games.');
  expect(data.import(file)).toBe('Imported 0 games; 1200 already here.');
});

test.each(['\n', '\r\n', '\r'])(
  'a rescued history is imported, with %j between its lines',
  (end) => {
    const lines = [...games.map(recordFormat.format), '{"version":2}\n', '{"version":1,"id":"cut'];
    writeFileSync(
      file,
      `\uFEFF${['first line lost"}\n', ...lines].join('').replaceAll('\n', end)}`,
    );
    expect(data.import(file)).toContain(
      'Imported 6 games. 2 lines of the history could not be read. ' +
        '1 record from a newer Sidemind is left out. Line 1: it is not valid JSON',
    );
    expect(readHistory(home)).toEqual({ games, skipped: 0, newer: 0 });
  },
);

test('a rescued list of puzzle results is imported', () => {
  writeFileSync(file, JSON.stringify({ version: 1, ...result }));
  expect(data.import(file)).toBe('Imported 0 games and 1 puzzle.');
  expect(JSON.parse(data.read('puzzles.jsonl'))).toEqual({ version: 1, ...result });
});

test('of many differing copies of one game, the one that counts is the first to end', () => {
  const at = (minute) => formatLocalTime(Date.UTC(2025, 0, 1, 0, minute), 0);
  const copies = Array.from({ length: 5000 }, (_, i) => ({ ...games[0], finished: at(5000 - i) }));
  writeFileSync(file, exportFormat.format({ games: copies, puzzles: [] }));
  expect(data.import(file)).toBe('Imported 1 game; 4999 already here.');
  expect(readHistory(home).games).toEqual([copies.at(-1)]);
});

test('a file over 500 MB is refused', () => {
  writeFileSync(file, text);
  truncateSync(file, 500e6 + 1);
  expect(() => data.import(file)).toThrow('larger than 500 MB');
});

test('a mistyped data folder cannot empty a backup', () => {
  writeFileSync(file, text);
  expect(() => planExport(data.path('nosuch'), file, 'json')).toThrow(/no data folder .*nosuch/);
  expect(() => data.export(file)).toThrow('6 records in it would be lost');
  expect(readFileSync(file, 'utf8')).toBe(text);
});

describe('an export over a file that is there', () => {
  beforeEach(() => appendHistory(home, games.slice(0, 2)));
  const jsonOf = (...list) => exportFormat.format({ games: list, puzzles: [] });

  test.each([
    ['json', text, '4 records in it would be lost. Import it first'],
    ['json', withResult({}), '1 record in it would be lost'],
    ['json', jsonOf({ ...games[0], assisted: true }), '1 record in it would be lost'],
    ['csv', formatCsv(games), '4 records in it would be lost. Import their JSON export first'],
    ['json', 'My notes', 'it is not a JSON export'],
    ['json', text.slice(0, -30), 'it is not a JSON export'],
    ['json', '{"version":2,"games":[]}', 'it is not a JSON export'],
    ['json', recordFormat.format(games[0]), 'it is not a JSON export'],
    ['json', '{"version":1,"games":[],"players":["Kim"]}', 'it is not a JSON export'],
    ['csv', `${formatCsv([games[0]]).trimEnd()},my note`, 'it is not a CSV export'],
    ['csv', formatCsv([{ ...games[0], assisted: true }]), '1 record in it would be lost'],
    ['csv', 'name,amount\r\nrent,900\r\n', 'it is not a CSV export'],
    ['csv', jsonOf(games[0]), 'it is not a CSV export'],
  ])('is refused in case %#, unless it is forced', (format, old, cause) => {
    writeFileSync(file, old);
    expect(() => data.export(file, format)).toThrow(cause);
    expect(readFileSync(file, 'utf8')).toBe(old);
    expect(data.export(file, format, { force: true })).toBe('Exported 2 games.');
  });

  test.each([
    ['json', ''],
    ['json', jsonOf(games[0])],
    ['json', jsonOf({ ...games[0], finished: '2030-01-01T00:00:00.000+00:00' })],
    ['csv', formatCsv([games[0]])],
    ['csv', formatCsv([games[0]]).replaceAll(',', ';').replaceAll('\r', '')],
  ])('just works in case %#', (format, old) => {
    writeFileSync(file, old);
    data.export(file, format);
    expect(readFileSync(file, 'utf8')).toBe(prepareExport(home, format).text);
  });

  test.each(['history.jsonl', 'history 2.jsonl'])('cannot be forced on %s', (name) => {
    data.write('history 2.jsonl', recordFormat.format(games[3]));
    expect(() => data.export(data.path(name), 'json', { force: true })).toThrow('own files');
  });
});

test('in a spreadsheet, text stays text', () => {
  const game = {
    ...games[0],
    id: '=1+"2"',
    board: boardOf('masterbrain'),
    code: '0012',
    moves: ['0012'],
    left: null,
  };
  expect(formatCsv([game]).split('\r\n')[1]).toMatch(
    /^"'=1\+""2""",2024-01-01,MasterBrain 0–9,4,10,8,true,standard,0 0 1 2,won,1,0 0 1 2,/,
  );
});
