import { readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import {
  exportHistory,
  importHistory,
  prepareExport,
} from '../../../../electron/store/exchange.ts';
import { appendHistory, readHistory } from '../../../../electron/store/history.ts';
import { inEnglish } from '../../../../shared/base/catalogue.ts';
import { Refusal } from '../../../../shared/base/refusal.ts';
import { exportFormat, formatCsv } from '../../../../shared/formats/exchange.ts';
import { recordFormat } from '../../../../shared/formats/stored-record.ts';
import { boardOf } from '../../../support/boards.ts';
import { removeFolder, scratchFolder } from '../../../support/folders.ts';
import { madeUpGames } from '../../../support/history.ts';

const games = madeUpGames(6);
const text = exportFormat.format({ games });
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

let home, file;
beforeEach(() => {
  home = scratchFolder();
  file = join(home, 'export.json');
});
afterEach(() => removeFolder(home));

test('an import merges, and a second one changes nothing', () => {
  appendHistory(home, games.slice(0, 2));
  writeFileSync(file, text);
  expect(inEnglish(importHistory(home, file))).toBe('Imported 4 games; 2 already here.');
  expect(inEnglish(importHistory(home, file))).toBe('Imported 0 games; 6 already here.');
  exportHistory(home, file, 'json');
  expect(readFileSync(file, 'utf8')).toBe(text);
  expect(() => exportHistory(home, join(home, 'history.jsonl'), 'json')).toThrow('own files');
});

test.each([
  ['a byte-order mark and CRLF', `\uFEFF${text.replaceAll('\n', '\r\n')}`],
  ['UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
  ['times respelt', text.replaceAll('.000+01:00', '+0100').replace(/(\d)T(\d)/g, '$1 $2')],
  ['tabs', JSON.stringify(JSON.parse(text), null, '\t')],
])('a file re-saved with %s gives the same games', (_name, saved) => {
  writeFileSync(file, saved);
  importHistory(home, file);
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
  [games.map(recordFormat.format).join(''), 'it is a history file'],
  [withResult({ puzzle: 'D55C5-40D1Z' }), 'puzzle 1: the puzzle ID “D55C5-40D1Z” fails its check'],
  [withResult({ puzzle: 'D55C5-4OD1Y' }), 'fails its check'],
  [withResult({ level: 8 }), '“D55C5-40D1Y” is a puzzle of level 2, not 8'],
  [withResult({ level: 9 }), 'is a puzzle of level 2, not 9'],
  [withResult({ finished: '2026-02-31T12:00:00Z' }), 'there is no date “2026-02-31”'],
  [withResult({ outcome: 'timed-out', level: 3 }), 'level 2, not 3'],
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
  [withGame({ origin: 'duel', code: 'ZZZZ' }), '“Z” is not on this board'],
  [withGame({ origin: 'duel', outcome: 'lost' }), 'its moves do not end in “lost”'],
  [withGame({ origin: 'duel', outcome: 'playing' }), 'it is not finished'],
  [JSON.stringify({ version: 1, games: [], puzzles: result }), 'puzzles: is not a list'],
  [`{"version":1,"games":[],"other":[${'0,'.repeat(200_000)}0]}`, 'more than 200,000 items'],
  ['{\n"version": 1,\n"games": [],\n}', '(there is a comma too many on line 3)'],
  [text.replace(/\}\n \]/, '},\n ]'), `too many on line ${text.split('\n').length - 3})`],
  ['{\r\n"version": 1\r\n"games": []\r\n}', '(there is a mistake on line 3)'],
  ["{\n'version': 1}", '(there is a mistake on line 2)'],
  ['{\n"version": 1,\n"games": []\n};', '(there is a mistake on line 4)'],
  ['{"version":1,"games":[],"other":{}', '(it is cut short)'],
])('wrong file %#, is refused with its cause and changes nothing', (content, cause) => {
  writeFileSync(file, content);
  expect(() => importHistory(home, file)).toThrow(cause);
  expect(() => importHistory(home, file)).toThrow(Refusal);
  expect(readdirSync(home)).toEqual(['export.json']);
});

test.each(['2024-02-29T23:59:59.999+14:00', '2026-12-31T00:00:00.000-12:00'])(
  '%s is a real time',
  (started) => {
    writeFileSync(file, withGame({ started }));
    importHistory(home, file);
    expect(readHistory(home).games).toMatchObject([{ started }]);
  },
);

test.each(['code', 'outcome', 'origin', 'assisted', 'started', 'activeMs', 'board'])(
  'a refusal quotes only a short, printable piece of a wrong %s',
  (field) => {
    writeFileSync(file, withGame({ [field]: `\x1b[2J${'x'.repeat(50_000)}` }));
    expect(() => importHistory(home, file)).toThrow(/^(?!.*x{25})\P{Cc}{30,160}$/u);
  },
);

test('a copy that shows help updates a game and a puzzle, and help is never undone', () => {
  const imported = (assisted) => {
    const contents = { games: [{ ...games[0], assisted }], puzzles: [{ ...result, assisted }] };
    writeFileSync(file, exportFormat.format(contents));
    return inEnglish(importHistory(home, file));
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
  writeFileSync(file, exportFormat.format({ games: madeUpGames(1200) }));
  expect(inEnglish(importHistory(home, file))).toBe('Imported 1,200 games.');
  expect(inEnglish(importHistory(home, file))).toBe('Imported 0 games; 1200 already here.');
});

test('a history from a newer version is named as the obstacle, and left alone', () => {
  const history = join(home, 'history.jsonl');
  writeFileSync(history, '{"version":2}\n');
  writeFileSync(file, text);
  expect(() => importHistory(home, file)).toThrow(/history\.jsonl: it is from a newer/);
  expect(readFileSync(history, 'utf8')).toBe('{"version":2}\n');
});

test('a file over 100 MB is refused', () => {
  writeFileSync(file, text);
  truncateSync(file, 100e6 + 1);
  expect(() => importHistory(home, file)).toThrow('larger than 100 MB');
});

test('a mistyped data folder cannot empty a backup', () => {
  writeFileSync(file, text);
  expect(() => exportHistory(join(home, 'nosuch'), file, 'json')).toThrow(
    /no data folder .*nosuch/,
  );
  expect(() => exportHistory(home, file, 'json')).toThrow('there are no games in');
  expect(readFileSync(file, 'utf8')).toBe(text);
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
