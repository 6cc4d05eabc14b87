import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import {
  exportHistory,
  importHistory,
  prepareExport,
} from '../../../../electron/store/exchange.ts';
import { appendHistory, readHistory } from '../../../../electron/store/history.ts';
import { exportFormat, formatCsv } from '../../../../shared/formats/exchange.ts';
import { recordFormat } from '../../../../shared/formats/formats.ts';
import { boardOf } from '../../../support/boards.ts';
import { removeFolder, scratchFolder } from '../../../support/folders.ts';
import { madeUpGames } from '../../../support/history.ts';

const games = madeUpGames(6);
const text = exportFormat.format({ games });
let home, file;
beforeEach(() => {
  home = scratchFolder();
  file = join(home, 'export.json');
});
afterEach(() => removeFolder(home));

test('an import merges, and a second one changes nothing', () => {
  appendHistory(home, games.slice(0, 2));
  writeFileSync(file, text);
  expect(importHistory(home, file)).toBe('Imported 4 games; 2 already here.');
  expect(importHistory(home, file)).toBe('Imported 0 games; 6 already here.');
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
])('wrong file %#, is refused with its cause and changes nothing', (content, cause) => {
  writeFileSync(file, content);
  expect(() => importHistory(home, file)).toThrow(cause);
  expect(readHistory(home).games).toEqual([]);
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

test('an export warns when it is more than import takes', () => {
  const [game] = madeUpGames(1);
  const long = {
    ...game,
    board: boardOf('6x10', { tries: 15 }),
    code: 'JJJJJJ',
    left: 'gave-up',
    moves: [...'ABCDEFGHI'].map((letter) => letter.repeat(6)),
  };
  appendHistory(
    home,
    Array.from({ length: 140_000 }, (_, i) => ({ ...long, id: `${'€'.repeat(90)}${i}` })),
  );
  expect(prepareExport(home, 'json').warnings).toEqual([
    expect.stringContaining('more than import takes'),
  ]);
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
