// A data folder or an export may be shared with an older release, or with a later one.
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import {
  exportHistory,
  importHistory,
  prepareExport,
} from '../../../../electron/store/exchange.ts';
import { readHistory, readPuzzleTally } from '../../../../electron/store/history.ts';
import { inEnglish } from '../../../../shared/base/catalogue.ts';
import { durationsFormat, mergeDurations, withRun } from '../../../../shared/formats/durations.ts';
import { exportFormat } from '../../../../shared/formats/exchange.ts';
import { preferencesFormat } from '../../../../shared/formats/preferences.ts';
import { recordFormat } from '../../../../shared/formats/stored-record.ts';
import { resultFormat } from '../../../../shared/formats/stored-result.ts';
import { sessionFormat } from '../../../../shared/formats/stored-session.ts';
import { formatId } from '../../../../shared/rules/id-text.ts';
import * as old from '../../../fixtures/eb5084b/readers.js';
import { removeFolder, scratchFolder } from '../../../support/folders.ts';

const FIXTURES = join(import.meta.dirname, '../../../fixtures');
const sample = (path) => readFileSync(join(FIXTURES, path), 'utf8');
const linesOf = (text) => text.trim().split('\n');
const line = (record) => `${JSON.stringify({ version: 1, ...record })}\n`;

let home;
beforeEach(() => {
  home = scratchFolder();
});
afterEach(() => removeFolder(home));

describe.each(['v1', 'eb5084b'])('after loading the samples in %s', (folder) => {
  test.each([
    ['games.json', sessionFormat, old.sessionFormat],
    ['settings.json', preferencesFormat, old.preferencesFormat],
    ['durations.json', durationsFormat, old.durationsFormat],
    ['export.json', exportFormat, old.exportFormat],
    ['history.jsonl', recordFormat, old.recordFormat],
    ['puzzles.jsonl', resultFormat, old.resultFormat],
  ])('our %s opens whole in eb5084b', (name, ours, theirs) => {
    const text = sample(`${folder}/${name}`);
    for (const part of name.endsWith('.jsonl') ? linesOf(text) : [text]) {
      const written = ours.format(ours.parse(part));
      expect(theirs.parse(written)).toEqual(theirs.parse(part));
    }
  });
});

test('our export of its data folder is the one that eb5084b wrote', () => {
  cpSync(join(FIXTURES, 'eb5084b'), home, { recursive: true });
  expect(prepareExport(home, 'json').text).toBe(sample('eb5084b/export.json'));
});

describe('from a later release', () => {
  const { games, puzzles } = JSON.parse(sample('v1/puzzles/export.json'));
  const game = { ...games[0], rating: 1500, board: { ...games[0].board, skin: 'oak' } };
  const result = { ...puzzles[0], hints: [1, 2] };
  const laterGames = [
    { ...game, id: 'a', origin: 'duel' },
    { ...game, id: 'b', outcome: 'timed-out' },
    { ...game, id: 'c', board: { ...game.board, layout: 'colours' }, code: 'RGBY' },
    { ...game, id: 'd', board: { ...game.board, clues: 'exact' } },
    { kind: 'relay', id: 'e', legs: [] },
  ];
  const laterPuzzles = [
    { ...result, id: 'f', puzzle: formatId(12_345 * 32 + 15, 10), level: 16 },
    { ...result, id: 'g', outcome: 'timed-out' },
  ];
  const badges = [{ name: 'first' }, 'star', 'star'];
  const sorted = { version: 1, games: [game], laterGames, puzzles: [result], laterPuzzles };

  const importText = (folder, text) => inEnglish(importHistory(folder, 'in', Buffer.from(text)));
  const exported = (folder) => prepareExport(folder, 'json').text;

  test('records and lists are left out of the figures, and survive import and export', () => {
    const text = JSON.stringify({
      version: 1,
      games: [game, ...laterGames],
      puzzles: [result, ...laterPuzzles],
      badges,
    });
    expect(importText(home, text)).toBe(
      'Imported 1 game and 1 puzzle. 10 records from a newer Sidemind are kept, but not counted.',
    );
    importText(home, text);
    expect(readHistory(home)).toMatchObject({ games: [{ id: game.id }], skipped: 5, newer: 5 });
    expect(readPuzzleTally(home).figures.played).toBe(1);
    expect(linesOf(readFileSync(join(home, 'history.jsonl'), 'utf8'))).toHaveLength(6);
    expect(JSON.parse(exported(home))).toEqual({ ...sorted, badges });

    const second = join(home, 'second');
    mkdirSync(second);
    importText(second, exported(home));
    expect(exported(second)).toBe(exported(home));
    expect(old.exportFormat.parse(exported(home))).toMatchObject({
      games: [{ id: game.id }],
      puzzles: [{ id: result.id }],
    });
  });

  test('lines of history are exported, and told apart from damage', () => {
    writeFileSync(join(home, 'history.jsonl'), `${[game, ...laterGames].map(line).join('')}{"cut`);
    writeFileSync(join(home, 'puzzles.jsonl'), [result, ...laterPuzzles].map(line).join(''));
    expect(inEnglish(exportHistory(home, join(home, 'out.json'), 'json'))).toBe(
      'Exported 1 game and 1 puzzle. 1 line of the history could not be read. ' +
        '7 records from a newer Sidemind are kept, but not counted.',
    );
    expect(JSON.parse(exported(home))).toEqual(sorted);
    expect(inEnglish(exportHistory(home, join(home, 'out.csv'), 'csv'))).toContain(
      '5 games from a newer Sidemind are left out',
    );
  });

  test('fields outlast a round trip through eb5084b, which drops them', () => {
    importText(home, JSON.stringify(sorted));
    importText(home, old.exportFormat.format(old.exportFormat.parse(exported(home))));
    expect(JSON.parse(exported(home))).toEqual(sorted);
  });

  test('a record cannot set the version of its line', () => {
    const records = [game, ...laterGames].map((record) => ({ ...record, version: 2 }));
    importText(home, JSON.stringify({ version: 1, games: records }));
    expect(readFileSync(join(home, 'history.jsonl'), 'utf8')).not.toContain('"version":2');
  });

  test('a level that we can play and eb5084b cannot is exported where it looks past it', () => {
    const high = { ...result, id: 'high', puzzle: '61AQK-R9787', level: 9 };
    const text = exportFormat.format({ games: [], puzzles: [result, high] });
    expect(JSON.parse(text).laterPuzzles).toEqual([high]);
    expect(old.exportFormat.parse(text).puzzles).toMatchObject([{ id: result.id }]);
  });

  // It refuses 100,000 characters in a row that hold no record of its own, whatever they are.
  test('eb5084b looks past 400 such results, and refuses an export with 600', () => {
    const exportWith = (count) => {
      const high = { ...puzzles[0], puzzle: '61AQK-R9787', level: 9 };
      const ids = Array.from({ length: count }, (_, i) => String(i).padStart(36, '0'));
      return exportFormat.format({ games: [], puzzles: ids.map((id) => ({ ...high, id })) });
    };
    expect(old.exportFormat.parse(exportWith(400)).puzzles).toEqual([]);
    expect(() => old.exportFormat.parse(exportWith(600))).toThrow('characters that are no game');
  });

  test('durations keep their unknown fields and entries through a run and a merge', () => {
    const hash = 'a'.repeat(64);
    const entry = { kind: 'download', host: 'example' };
    const commands = [{ hash, runsMs: [5], failures: 2 }, entry];
    const theirs = durationsFormat.parse(line({ commands, since: 'May' }));
    const merged = mergeDurations({ commands: [{ hash, runsMs: [7] }] }, theirs);
    const text = durationsFormat.format(withRun(mergeDurations(merged, theirs), hash, 9));
    expect(JSON.parse(text)).toEqual({
      version: 1,
      since: 'May',
      commands: [{ hash, runsMs: [9, 7], failures: 2 }],
      laterCommands: [entry],
    });
    expect(old.durationsFormat.parse(text)).toEqual({ commands: [{ hash, runsMs: [9, 7] }] });
  });
});
