import { statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { appendHistory, madeUpGames } from '../../support/history.ts';
import { useDataFolder } from '../../support/stores.ts';

const data = useDataFolder();

test('import takes an export of 260,000 games', () => {
  const file = data.path('export.json');
  appendHistory(data.folder, madeUpGames(260_000));
  data.export(file);
  expect(statSync(file).size).toBeGreaterThan(100e6);
  expect(data.import(file)).toBe('Imported 0 games; 260000 already here.');
});
