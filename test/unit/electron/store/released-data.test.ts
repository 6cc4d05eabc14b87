// What each released Sidemind stored opens whole.
import { createHash } from 'node:crypto';
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, describe, expect, test } from 'vitest';
import { EstimateStore } from '../../../../electron/store/estimate-store.ts';
import { prepareExport } from '../../../../electron/store/export.ts';
import { readIgnoreRules } from '../../../../electron/store/ignore-rules.ts';
import { PreferencesStore } from '../../../../electron/store/preferences-store.ts';
import { useDataFolder } from '../../../support/stores.ts';
import { sidemind } from '../cli/built-command.ts';

const FIXTURES = join(import.meta.dirname, '../../../fixtures');
const sample = (...path) => readFileSync(join(FIXTURES, ...path), 'utf8');
const data = useDataFolder();
const byId = (a, b) => a.id.localeCompare(b.id);

/** Each release's folder, what fac5978 printed for it, and the kind of the table in front. */
describe.each([
  ['v1', 'earlier-folders/stats-of-v1.json', 'guessing'],
  ['eb5084b', 'earlier-folders/stats-of-eb5084b.json', 'hiding'],
  ['fac5978', 'stats.json', 'puzzle'],
])('the folder in fixtures/%s', (release, stats, frontKind) => {
  const stored = (name) => JSON.parse(sample(release, name));
  beforeEach(() => cpSync(join(FIXTURES, release), data.folder, { recursive: true }));

  test('gives every figure', () => {
    const { stdout, stderr } = sidemind(['stats', '--json'], { SIDEMIND_HOME: data.folder });
    expect(JSON.parse(stdout)).toMatchObject(JSON.parse(sample('fac5978', stats)));
    expect(stderr).toBe('');
  });

  test('keeps every game and note in version 2, and the old file beside it', () => {
    const store = data.openGames();
    store.saveNow(store.load());
    const {
      version: _,
      current,
      others,
      otherKinds = [],
      laterKinds = [],
      ...rest
    } = stored('games.json');
    const { otherKindInFront: __, laterKindInFront: ___, ...lists } = rest;
    const tables = [current, ...others, ...otherKinds, ...laterKinds];

    const saved = JSON.parse(data.read('games.json'));
    expect(saved).toMatchObject({ ...lists, version: 2 });
    const idOf = (table) => table.id ?? table.game.id;
    const inOrder = (list) => list.map((table) => ({ id: idOf(table), table })).sort(byId);
    expect(inOrder(saved.tables)).toMatchObject(inOrder(tables));
    expect(saved.tables[0].kind).toBe(frontKind);

    data.openGames().saveNow(data.openGames().load());
    const backups = readdirSync(data.folder).filter((name) => name.startsWith('games.json.'));
    expect(backups.map(data.read)).toEqual([sample(release, 'games.json')]);
    expect(data.troubles).toEqual([]);
  });

  test('is not changed to version 2 until the old file has been kept', () => {
    const store = data.openGames();
    store.saveNow(store.load());
    const backup = readdirSync(data.folder).find((name) => name.startsWith('games.json.'));
    rmSync(data.path(backup));
    mkdirSync(data.path(`${backup}.sidemind-tmp`));
    data.write('games.json', sample(release, 'games.json'));
    const again = data.openGames();
    again.saveNow(again.load());
    expect(data.read('games.json')).toBe(sample(release, 'games.json'));
  });

  test('keeps every setting', () => {
    const { settings, place } = stored('settings.json');
    expect(new PreferencesStore(data.folder, data.report, () => {})).toMatchObject({
      settings,
      place,
    });
    expect(data.troubles).toEqual([]);
  });

  test('keeps every estimate, and takes their hashes out of the data folder', () => {
    const { commands } = stored('durations.json');
    const store = new EstimateStore(data.folder, data.report);
    for (const { hash, runsMs } of commands) expect(store.runsOf(hash).runsMs).toEqual(runsMs);
    expect(readdirSync(data.folder)).not.toContain('durations.json');
    expect(data.troubles).toEqual([]);
  });

  test('has an export that imports whole', () => {
    for (const name of ['history.jsonl', 'puzzles.jsonl', 'games.json']) rmSync(data.path(name));
    data.import(data.path('export.json'));
    const { games, puzzles = [], laterPuzzles = [] } = stored('export.json');
    const exported = JSON.parse(prepareExport(data.folder, 'json').text);
    expect(exported.games).toEqual(games);
    expect(exported.puzzles ?? []).toEqual([...puzzles, ...laterPuzzles]);
  });
});

describe('the folder of fac5978 also', () => {
  beforeEach(() => cpSync(join(FIXTURES, 'fac5978'), data.folder, { recursive: true }));

  test('keeps its rules', () => {
    expect(readIgnoreRules(data.folder)).toEqual({ rules: ['npm run dev', 'tail -f'] });
  });

  test('has exports that can be renewed', () => {
    expect(data.export(data.path('export.json'))).toBe('Exported 4 games and 7 puzzles.');
    data.export(data.path('export.csv'), 'csv');
    expect(data.read('export.csv')).toBe(sample('fac5978', 'export.csv'));
  });

  test('has estimates that still belong to their commands', () => {
    const hashOf = (value) => createHash('sha256').update(JSON.stringify(value)).digest('hex');
    const commands = [
      ['/tmp', 'sleep 3'],
      ['/tmp', 'sleep', '2'],
      { folder: '/tmp', name: 'Deploy' },
    ];
    const store = new EstimateStore(data.folder);
    expect(commands.map((each) => store.runsOf(hashOf(each)).runsMs)).toEqual([
      [3001],
      [2001, 2002],
      [1669],
    ]);
  });
});
